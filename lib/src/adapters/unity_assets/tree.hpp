#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/files/messages.hpp"
#include "cotween/adapters/unity_assets.hpp"

namespace cotween::detail::unity_assets {

using files::error;
using files::excerpt;
using files::Fault;

/// One YAML document. Its values are in the order of the text, so each is followed by all that it holds.
struct Tree {
  enum class Kind : std::uint8_t { scalar, mapping, sequence };

  struct Entry {
    std::uint32_t start;  ///< In `letters`: its key, then its text.
    std::uint32_t key_size;
    std::uint32_t text_size;
    std::uint32_t end;  ///< The index after all that it holds.
    std::uint32_t line;
    Kind kind;
  };

  std::vector<Entry> entries;
  std::string letters;
  std::string anchor;  ///< Of the root.
};

/// A value in a tree, or none. One that is none, or of another kind, has no text and holds nothing.
/// It is also the iterator over its siblings.
class Value {
 public:
  Value() = default;
  Value(const Tree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

  explicit operator bool() const { return tree_ != nullptr; }
  [[nodiscard]] bool is(Tree::Kind kind) const { return tree_ != nullptr && entry().kind == kind; }
  [[nodiscard]] std::size_t line() const { return tree_ ? entry().line : 0; }

  /// Its key in its mapping. Empty in a sequence.
  [[nodiscard]] std::string_view key() const { return tree_ ? letters(0, entry().key_size) : ""; }
  [[nodiscard]] std::string_view text() const { return tree_ ? letters(entry().key_size, entry().text_size) : ""; }

  /// The first member with this key.
  [[nodiscard]] Value operator[](std::string_view name) const {
    for (const Value member : *this) {
      if (member.key() == name) return member;
    }
    return {};
  }

  /// The first value that it holds.
  [[nodiscard]] Value front() const { return begin() == end() ? Value() : begin(); }

  [[nodiscard]] Value begin() const { return tree_ ? Value(*tree_, index_ + 1) : Value(); }
  [[nodiscard]] Value end() const { return tree_ ? Value(*tree_, entry().end) : Value(); }
  Value operator*() const { return *this; }
  Value& operator++() { return *this = end(); }
  bool operator==(const Value&) const = default;

 private:
  [[nodiscard]] const Tree::Entry& entry() const { return tree_->entries[index_]; }
  [[nodiscard]] std::string_view letters(std::size_t skip, std::size_t size) const {
    return {tree_->letters.data() + entry().start + skip, size};
  }

  const Tree* tree_ = nullptr;
  std::uint32_t index_ = 0;
};

/// Parses standard YAML, and hands over each document in turn, until there is a fault. Refuses aliases, with which a
/// small file can stand for a huge one.
Fault for_each_document(std::string_view yaml, const UnityAssetLimits& limits,
                        const std::function<Fault(const Tree&)>& use);

}  // namespace cotween::detail::unity_assets
