#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/assert.hpp"
#include "cotween/tween/target.hpp"
#include "task/hints.hpp"

namespace cotween::detail {

struct AddressRange {
  std::uintptr_t begin = 0;
  std::size_t size = 0;
  bool is_key = false;  ///< Keys are apart from all memory.

  [[nodiscard]] static AddressRange of(const Target& target) {
    return {reinterpret_cast<std::uintptr_t>(target.address), target.size, target.is_key};
  }
  [[nodiscard]] std::uintptr_t end() const { return begin + size; }
  [[nodiscard]] bool overlaps(const AddressRange& other) const {
    return begin < other.end() && other.begin < end() && is_key == other.is_key;
  }
};

/// Where `part`, which lies in `value`, is once that has moved to `address`.
[[nodiscard]] inline void* moved_with(void* part, const Target& value, void* address) {
  return static_cast<char*>(address) + (static_cast<char*>(part) - static_cast<char*>(value.address));
}

template <class F>
concept RangeSource = std::is_invocable_r_v<AddressRange, const F&, std::uint32_t>;

/// Whether many entries may share an address. Removing one of those in constant time takes a second link.
enum class Sharing : std::uint8_t { none, many };

/// Finds the entries that cover a piece of memory. Each has a small id above zero. It is a chained hash table that
/// stores only links, and asks `range_of` for the rest. An entry of up to 2^n bytes is filed under its address over
/// 2^n, so that a search looks at one or two chains for each size in use.
template <RangeSource RangeOf, Sharing Shared>
class AddressIndex {
  using Id = std::uint32_t;

 public:
  explicit AddressIndex(RangeOf range_of) : range_of_(range_of) {}

  [[nodiscard]] bool empty() const { return count_ == 0; }

  void add(Id id, const AddressRange& range) {
    if (id >= next_.size()) {
      next_.reserve(id + id / 8 + 256);
      next_.resize(next_.capacity());
      if constexpr (Shared == Sharing::many) previous_.resize(next_.size());
    }
    if (count_ == chains_.size()) grow();
    ++count_;
    const unsigned level = level_of(range);
    levels_ |= std::uint64_t{1} << level;
    if (range.begin >> level != (range.end() - 1) >> level) straddling_ |= std::uint64_t{1} << level;
    link(id, range);
  }

  /// For an entry that is about to be removed.
  void prefetch_links(Id id, const AddressRange& range) const {
    prefetch(&chains_[chain_of(range)]);
    prefetch(&next_[id]);
  }

  void remove(Id id, const AddressRange& range) {
    Id* link = &chains_[chain_of(range)];
    if constexpr (Shared == Sharing::many) {
      if (*link != id) link = &next_[previous_[id]];
      previous_[next_[id]] = previous_[id];
    }
    for (; *link != id; link = &next_[*link]) COTWEEN_ASSERT(*link != 0);
    *link = next_[id];
    if (--count_ == 0) levels_ = straddling_ = 0;
  }

  /// Calls `visit(id)` once for each entry that overlaps `range`, in an order that depends on addresses. It may remove
  /// the entry that it is given.
  template <std::invocable<Id> Visit>
  void each_overlap(const AddressRange& range, Visit visit) const {
    for (std::uint64_t levels = levels_; levels != 0; levels &= levels - 1) {
      const auto level = static_cast<unsigned>(std::countr_zero(levels));
      const std::uintptr_t first = (range.begin >> level) - (straddling_ >> level & 1U);
      for (std::uintptr_t cell = first; cell <= (range.end() - 1) >> level; ++cell) {
        for (Id id = chains_[chain_of(cell, level)]; id != 0; id = next_[id]) {
          const AddressRange other = range_of_(id);
          if (other.overlaps(range) && level_of(other) == level && other.begin >> level == cell) visit(id);
        }
      }
    }
  }

 private:
  static unsigned level_of(const AddressRange& range) {
    return std::max(static_cast<unsigned>(std::bit_width(range.size - 1)), 2U);
  }

  /// Neighbours in memory get neighbouring chains, so that a loop over an array stays in the cache.
  [[nodiscard]] std::size_t chain_of(std::uintptr_t cell, unsigned level) const {
    const std::uint64_t scattered = (std::uint64_t{cell >> 8U} * 64 + level) * 0x9e3779b97f4a7c15U >> 32U;
    return static_cast<std::size_t>(scattered + cell) & (chains_.size() - 1);
  }
  [[nodiscard]] std::size_t chain_of(const AddressRange& range) const {
    return chain_of(range.begin >> level_of(range), level_of(range));
  }

  void link(Id id, const AddressRange& range) {
    next_[id] = std::exchange(chains_[chain_of(range)], id);
    if constexpr (Shared == Sharing::many) previous_[next_[id]] = id;
  }

  void grow() {
    const std::vector<Id> old = std::exchange(chains_, std::vector<Id>(std::max<std::size_t>(count_ * 2, 64)));
    for (Id id : old) {
      while (id != 0) {
        const Id moved = std::exchange(id, next_[id]);
        link(moved, range_of_(moved));
      }
    }
  }

  RangeOf range_of_;
  std::vector<Id> chains_;
  std::vector<Id> next_;      ///< By id.
  std::vector<Id> previous_;  ///< By id. It means nothing for the first of a chain.
  std::size_t count_ = 0;
  std::uint64_t levels_ = 0;      ///< Bit n: there may be entries of up to 2^n bytes.
  std::uint64_t straddling_ = 0;  ///< Bit n: one of those may reach into the next cell.
};

}  // namespace cotween::detail
