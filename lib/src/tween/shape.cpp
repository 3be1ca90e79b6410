#include "tween/shape.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/assert.hpp"
#include "math/lanes_scalar.hpp"

namespace cotween::detail {
namespace {

struct ColumnList {
  struct Entry {
    Column column;
    std::size_t item_size;
    std::size_t arrays;
  };

  void add(std::initializer_list<Column> columns, std::size_t item_size, std::size_t arrays = 1) {
    for (const Column column : columns) entries.push_back({column, item_size, arrays});
    bytes += columns.size() * item_size * arrays;
  }

  std::vector<Entry> entries;
  std::size_t bytes = 0;
};

void add_value_columns(const Shape& shape, ColumnList& hot, ColumnList& cold) {
  using enum Column;
  constexpr std::size_t number = sizeof(float);
  const bool rotates = shape.sink == Sink::rotation;
  const bool is_plain = shape.path == PathKind::plain;
  const bool has_span = rotates || shape.timing == Timing::incremental;
  if (!rotates) {
    (shape.bends() || shape.springs() ? cold : hot).add({from}, number, shape.width);
    // Until a coast is retargeted, it is in its first cycle and `to` is its end.
    if (!shape.bends() || shape.retargeted)
      (shape.bends() || shape.springs() || has_span ? cold : hot).add({to}, number, shape.width);
  }
  if (has_span) (is_plain && !rotates ? hot : cold).add({span}, number, shape.width);
  if (shape.path == PathKind::bent) hot.add({final_phase}, number);
  if (shape.bends()) {
    hot.add({end, pull, drift, low, high}, number, shape.width);
    if (shape.retargeted) cold.add({bent_cycle}, sizeof(std::uint32_t));
  } else if (shape.springs()) {
    hot.add({slow, root, seconds}, number);
    hot.add({end, pull, drift}, number, shape.width);
    cold.add({rest_distance}, number);
  } else if (!is_plain) {
    hot.add({turns, peak, offset, cell}, number);
    cold.add({seed}, sizeof(std::uint32_t));
  }
  if (shape.path == PathKind::coasting) hot.add({reach, haste, hide}, number, shape.width);
  if (rotates) {
    hot.add({pivot}, number, 4);
    if (is_plain) hot.add({across}, number, 4);
    if (is_plain) hot.add({turns}, number);
    if (shape.retargeted) cold.add({from_quat}, 4 * number);
    cold.add({to_quat}, 4 * number);
  }
  if (rotates || shape.timing != Timing::once) hot.add({shown}, number * (rotates ? 4 : shape.width));
}

}  // namespace

Layout::Layout(const Shape& shape) {
  ColumnList hot;
  ColumnList cold;
  hot.add({Column::zero, Column::rate}, sizeof(double));
  if (shape.timing != Timing::once) {
    hot.add({Column::stop}, sizeof(float));
    cold.add({Column::history}, sizeof(ClockHistory));
  }
  if (shape.timing == Timing::incremental) hot.add({Column::first_cycle}, sizeof(float));
  if (shape.curve == Shape::bezier) hot.add({Column::bezier}, sizeof(float), 4);
  if (shape.curve == Shape::other_curve) hot.add({Column::easing}, sizeof(Easing));
  if (!shape.has_channel()) add_value_columns(shape, hot, cold);
  (shape.has_channel() && shape.path == PathKind::plain ? cold : hot).add({Column::target}, sizeof(void*));
  (shape.has_channel() ? hot : cold).add({Column::node}, sizeof(std::uint32_t));
  cold.add({Column::duration}, sizeof(double));
  if (shape.has_rare) cold.add({Column::rare}, sizeof(RareTerms));

  hot_bytes_ = hot.bytes;
  capacity_ = std::min(page_bytes / (hot.bytes + cold.bytes) / max_lane_count * max_lane_count, most_lanes);
  COTWEEN_ASSERT(capacity_ > 0);
  offsets_.fill(absent);
  std::size_t next = 0;
  for (const ColumnList* list : {&hot, &cold}) {
    for (const auto& [column, item_size, arrays] : list->entries) {
      offsets_[static_cast<std::size_t>(column)] = static_cast<std::uint16_t>(next);
      for (std::size_t i = 0; i < arrays; ++i, next += item_size * capacity_) {
        if (item_size == 4 || item_size == 8) {
          (item_size == 4 ? short_arrays_ : long_arrays_).push_back(static_cast<std::uint32_t>(next));
          continue;
        }
        for (std::size_t done = 0; done < item_size; done += 4) {
          pieces_.push_back({static_cast<std::uint32_t>(next + done), static_cast<std::uint32_t>(item_size)});
        }
      }
    }
  }
}

}  // namespace cotween::detail
