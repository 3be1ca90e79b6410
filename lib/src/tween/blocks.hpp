#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "core/assert.hpp"
#include "tween/shape.hpp"

namespace cotween::detail {

/// Names a lane: its block's number times `most_lanes`, plus its place there.
using Ticket = std::uint32_t;

/// The blocks of one shape. All but the last are full.
struct BlockGroup {
  explicit BlockGroup(const Shape& of) : shape(of), layout(of) {}

  Shape shape;
  Layout layout;
  std::vector<std::uint32_t> blocks;
};

/// A page of tweens of one shape, column by column. Lanes past `count` hold stale bytes.
struct Block {
  struct alignas(64) Page {
    std::array<std::byte, page_bytes> bytes{};
  };

  std::unique_ptr<Page> page;
  BlockGroup* group = nullptr;
  std::uint32_t count = 0;
  std::uint32_t place_in_moving = 0;

  /// The array `part` of a column.
  template <class T>
  [[nodiscard]] T* array(Column column, std::size_t part = 0) const {
    COTWEEN_ASSERT(group->layout.has(column));
    return reinterpret_cast<T*>(page->bytes.data() + group->layout.offset(column)) + part * group->layout.capacity();
  }
};

/// One tween's items in its block. It is valid until a lane is added or removed.
class Lane {
 public:
  Lane(const Block& block, std::size_t index) : page_(block.page->bytes.data()), group_(block.group), index_(index) {}

  [[nodiscard]] const Shape& shape() const { return group_->shape; }
  [[nodiscard]] bool has(Column column) const { return group_->layout.has(column); }
  [[nodiscard]] std::byte* item(Column column, std::size_t size, std::size_t part = 0) const {
    COTWEEN_ASSERT(has(column));
    return page_ + group_->layout.offset(column) + (part * group_->layout.capacity() + index_) * size;
  }

  template <class T>
    requires std::is_trivially_copyable_v<T>
  [[nodiscard]] T get(Column column, std::size_t part = 0) const {
    T value;
    std::memcpy(static_cast<void*>(&value), item(column, sizeof(T), part), sizeof(T));
    return value;
  }
  template <class T>
    requires std::is_trivially_copyable_v<T>
  void set(Column column, const T& value, std::size_t part = 0) const {
    std::memcpy(item(column, sizeof(T), part), static_cast<const void*>(&value), sizeof(T));
  }

 private:
  std::byte* page_;
  const BlockGroup* group_;
  std::size_t index_;
};

/// Stores lanes densely, by shape. Pages are all alike, so one that empties serves any shape next.
class Blocks {
 public:
  [[nodiscard]] Lane operator[](Ticket ticket) const {
    COTWEEN_ASSERT(ticket % most_lanes < blocks_[ticket / most_lanes].count);
    return {blocks_[ticket / most_lanes], ticket % most_lanes};
  }

  /// The new lane's items are stale.
  Ticket add(const Shape& shape);
  /// Gives true if another lane has moved into the gap.
  bool remove(Ticket ticket);

  /// The blocks that need a step in each frame.
  [[nodiscard]] std::size_t moving_count() const { return moving_.size(); }
  [[nodiscard]] const Block& moving(std::size_t place) const { return blocks_[moving_[place]]; }

 private:
  struct TableEntry {
    std::uint32_t key = 0;
    BlockGroup* group = nullptr;
  };

  TableEntry& entry_for(std::uint32_t key);
  BlockGroup& add_group(const Shape& shape);
  void open_block(BlockGroup& group);
  void close_block(BlockGroup& group);

  std::vector<Block> blocks_;
  std::vector<std::uint32_t> spare_;
  std::vector<std::uint32_t> moving_;
  std::vector<std::unique_ptr<BlockGroup>> groups_;
  std::vector<TableEntry> table_{32};  ///< Of the groups, by open addressing. At most half full.
};

}  // namespace cotween::detail
