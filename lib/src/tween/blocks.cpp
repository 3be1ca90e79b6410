#include "tween/blocks.hpp"

namespace cotween::detail {

Blocks::TableEntry& Blocks::entry_for(std::uint32_t key) {
  for (std::size_t place = key * 0x9e3779b1U >> 16U;; ++place) {
    TableEntry& entry = table_[place & (table_.size() - 1)];
    if (entry.key == key || entry.key == 0) return entry;
  }
}

BlockGroup& Blocks::add_group(const Shape& shape) {
  BlockGroup& made = *groups_.emplace_back(std::make_unique<BlockGroup>(shape));
  if (2 * groups_.size() > table_.size()) {
    table_.assign(2 * table_.size(), {});
    for (const auto& group : groups_) entry_for(group->shape.key()) = {group->shape.key(), group.get()};
  }
  entry_for(shape.key()) = {shape.key(), &made};
  return made;
}

void Blocks::open_block(BlockGroup& group) {
  if (spare_.empty()) {
    blocks_.emplace_back().page = std::make_unique<Block::Page>();
    spare_.reserve(blocks_.capacity());
    moving_.reserve(blocks_.capacity());
    spare_.push_back(static_cast<std::uint32_t>(blocks_.size() - 1));
  }
  const std::uint32_t number = spare_.back();
  spare_.pop_back();
  blocks_[number].group = &group;
  group.blocks.push_back(number);
  if (group.shape.stands) return;
  blocks_[number].place_in_moving = static_cast<std::uint32_t>(moving_.size());
  moving_.push_back(number);
}

void Blocks::close_block(BlockGroup& group) {
  const std::uint32_t number = group.blocks.back();
  group.blocks.pop_back();
  spare_.push_back(number);
  if (group.shape.stands) return;
  const std::uint32_t place = blocks_[number].place_in_moving;
  moving_[place] = moving_.back();
  blocks_[moving_[place]].place_in_moving = place;
  moving_.pop_back();
}

Ticket Blocks::add(const Shape& shape) {
  BlockGroup* const known = entry_for(shape.key()).group;
  BlockGroup& group = known ? *known : add_group(shape);
  if (group.blocks.empty() || blocks_[group.blocks.back()].count == group.layout.capacity()) open_block(group);
  return group.blocks.back() * std::uint32_t{most_lanes} + blocks_[group.blocks.back()].count++;
}

bool Blocks::remove(Ticket ticket) {
  const Block& block = blocks_[ticket / most_lanes];
  const std::size_t gap = ticket % most_lanes;
  COTWEEN_ASSERT(gap < block.count);
  BlockGroup& group = *block.group;
  Block& last = blocks_[group.blocks.back()];
  const std::size_t moved = --last.count;
  const bool moves = &last != &block || moved != gap;
  if (moves) {
    std::byte* const to = block.page->bytes.data();
    const std::byte* const from = last.page->bytes.data();
    for (const std::size_t offset : group.layout.short_arrays())
      std::memcpy(to + gap * 4 + offset, from + moved * 4 + offset, 4);
    for (const std::size_t offset : group.layout.long_arrays())
      std::memcpy(to + gap * 8 + offset, from + moved * 8 + offset, 8);
    for (const auto [offset, stride] : group.layout.pieces()) {
      std::memcpy(to + offset + gap * stride, from + offset + moved * stride, 4);
    }
  }
  if (last.count == 0) close_block(group);
  return moves;
}

}  // namespace cotween::detail
