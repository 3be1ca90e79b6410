#pragma once

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

#include "task/node.hpp"

namespace cotween::detail {

/// A range of addresses.
struct Extent {
  std::uintptr_t begin = 0;
  std::size_t size = 0;

  [[nodiscard]] std::uintptr_t end() const { return begin + size; }
  [[nodiscard]] bool overlaps(const Extent& other) const { return begin < other.end() && other.begin < end(); }
};

template <class F>
concept ExtentSource = std::is_invocable_r_v<Extent, const F&, NodeId>;

/// Finds the tweens that write a piece of memory. It is a chained hash table that stores only links, and asks
/// `extent_of` for the rest. A claim of up to 2^n bytes is filed under its address over 2^n, so that a search looks at
/// one or two chains for each size in use.
template <ExtentSource ExtentOf>
class Claims {
 public:
  explicit Claims(ExtentOf extent_of) : extent_of_(extent_of) {}

  void add(NodeId id, const Extent& extent) {
    if (id >= next_.size()) {
      next_.reserve(id + id / 8 + 256);
      next_.resize(next_.capacity());
    }
    if (count_ == chains_.size()) grow();
    ++count_;
    const unsigned level = level_of(extent);
    levels_ |= std::uint64_t{1} << level;
    if (extent.begin >> level != (extent.end() - 1) >> level) straddling_ |= std::uint64_t{1} << level;
    link(id, extent);
  }

  void remove(NodeId id, const Extent& extent) {
    NodeId* link = &chains_[chain_of(extent)];
    while (*link != id) link = &next_[*link];
    *link = next_[id];
    if (--count_ == 0) levels_ = straddling_ = 0;
  }

  /// Calls `visit(id)` once for each claim that overlaps `extent`, in an order that depends on addresses.
  template <std::invocable<NodeId> Visit>
  void each_overlap(const Extent& extent, Visit visit) const {
    for (std::uint64_t levels = levels_; levels != 0; levels &= levels - 1) {
      const auto level = static_cast<unsigned>(std::countr_zero(levels));
      const std::uintptr_t first = (extent.begin >> level) - (straddling_ >> level & 1U);
      for (std::uintptr_t cell = first; cell <= (extent.end() - 1) >> level; ++cell) {
        for (NodeId id = chains_[chain_of(cell, level)]; id != 0; id = next_[id]) {
          const Extent other = extent_of_(id);
          if (other.overlaps(extent) && level_of(other) == level && other.begin >> level == cell) visit(id);
        }
      }
    }
  }

 private:
  static unsigned level_of(const Extent& extent) {
    return std::max(static_cast<unsigned>(std::bit_width(extent.size - 1)), 2U);
  }

  /// Neighbours in memory get neighbouring chains, so that a loop over an array stays in the cache.
  [[nodiscard]] std::size_t chain_of(std::uintptr_t cell, unsigned level) const {
    const std::uint64_t scattered = (std::uint64_t{cell >> 8U} * 64 + level) * 0x9e3779b97f4a7c15U >> 32U;
    return static_cast<std::size_t>(scattered + cell) & (chains_.size() - 1);
  }
  [[nodiscard]] std::size_t chain_of(const Extent& extent) const {
    return chain_of(extent.begin >> level_of(extent), level_of(extent));
  }

  void link(NodeId id, const Extent& extent) { next_[id] = std::exchange(chains_[chain_of(extent)], id); }

  void grow() {
    const std::vector<NodeId> old = std::exchange(chains_, std::vector<NodeId>(std::max<std::size_t>(count_ * 2, 64)));
    for (NodeId id : old) {
      while (id != 0) {
        const NodeId moved = std::exchange(id, next_[id]);
        link(moved, extent_of_(moved));
      }
    }
  }

  ExtentOf extent_of_;
  std::vector<NodeId> chains_;
  std::vector<NodeId> next_;  ///< By node.
  std::size_t count_ = 0;
  std::uint64_t levels_ = 0;      ///< Bit n: there may be claims of up to 2^n bytes.
  std::uint64_t straddling_ = 0;  ///< Bit n: one of those may reach into the next cell.
};

}  // namespace cotween::detail
