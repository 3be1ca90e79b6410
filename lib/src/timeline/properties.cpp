#include "timeline/properties.hpp"

#include <algorithm>
#include <limits>

namespace cotween::detail::timeline {

void Properties::index() {
  std::size_t setter_count = 0;
  for (Property& property : *all_) {
    for (std::size_t i = 1; i < property.segments.size(); ++i)
      boundaries_.push_back({property.segments[i].begin, &property});
    if (property.kind == Property::Kind::setter) ++setter_count;
    if (property.is_unkeyed_setter()) unkeyed_.push_back(&property);
  }
  std::stable_sort(boundaries_.begin(), boundaries_.end(),
                   [](const auto& a, const auto& b) { return a.time < b.time; });
  active_.reserve(all_->size());
  ramps_.reserve(all_->size() - setter_count);
  composed_.reserve(all_->size() - setter_count);
  setters_.reserve(setter_count);
  for (Property& property : *all_) touch(property);
}

void Properties::touch(Property& property) {
  is_stale_ = has_debts_ = property.is_owed = true;
  if (!std::exchange(property.is_active, true)) active_.push_back(&property);
}

void Properties::cross_boundaries() {
  for (; crossed_ < boundaries_.size() && boundaries_[crossed_].time <= shown_.time; ++crossed_) {
    ++boundaries_[crossed_].property->current;
    touch(*boundaries_[crossed_].property);
  }
  bool unbegins_setter = false;
  for (; crossed_ > 0 && boundaries_[crossed_ - 1].time > shown_.time; --crossed_) {
    Property& property = *boundaries_[crossed_ - 1].property;
    --property.current;
    touch(property);
    unbegins_setter = unbegins_setter || (property.current == 0 && property.is_unkeyed_setter());
  }
  // It may set what an earlier one does, which then has the last word.
  for (std::size_t i = 0; unbegins_setter && i < unkeyed_.size() && unkeyed_[i]->current > 0; ++i) touch(*unkeyed_[i]);
  constexpr double never = std::numeric_limits<double>::infinity();
  earlier_ = crossed_ > 0 ? boundaries_[crossed_ - 1].time : -never;
  later_ = crossed_ < boundaries_.size() ? boundaries_[crossed_].time : never;
}

bool Properties::is_ramp(const Property& property) {
  return property.segment().ramp && !property.has_gap() && property.overlapping.empty();
}

void Properties::regroup() {
  cross_boundaries();
  std::erase_if(active_, [](Property* it) { return !(it->is_active = !it->is_lost && (it->is_owed || it->moves())); });
  for (std::size_t i = 0, count = active_.size(); i < count; ++i) {
    for (Property* const other : active_[i]->overlapping) {
      if (!other->is_lost) touch(*other);
    }
  }
  is_stale_ = has_debts_ = false;
  ramps_.clear();
  composed_.clear();
  setters_.clear();
  for (Property* const property : active_) {
    // One that has come to rest is written this once.
    is_stale_ = is_stale_ || !property->moves();
    if (property->kind == Property::Kind::setter) {
      setters_.push_back(property);
      continue;
    }
    property->is_owed = false;
    if (is_ramp(*property)) {
      ramps_.push_back({property->segment().ramp.value_or(Ramp{}), property->address});
    } else {
      composed_.push_back(property);
    }
  }
  const auto goes_first = [](const Property* a, const Property* b) {
    return a->turn_in(a->segment()) < b->turn_in(b->segment());
  };
  std::sort(composed_.begin(), composed_.end(), goes_first);
  std::sort(setters_.begin(), setters_.end(), goes_first);
}

void Properties::write_under_layers() const {
  for (Property* const property : active_) {
    if (is_ramp(*property)) property->write(property->segment(), shown_);
  }
}

void Properties::write_composed() {
  for (Property* const property : composed_) {
    if (property->has_gap() && property->gap_end() <= shown_.gap_clock) {
      property->drop_gap();
      is_stale_ = true;
    }
    property->write(property->segment(), shown_);
  }
}

void Properties::open_gaps() {
  const auto each_owned = [this](auto action) {
    for (Property& property : *all_) {
      if (property.kind == Property::Kind::owned && !property.is_lost) action(property);
    }
  };
  bool any_overlap = false;
  each_owned([&](Property& property) {
    property.read(Anchor::to);
    if (!property.overlapping.empty()) touch(property);
    any_overlap = any_overlap || !property.overlapping.empty();
  });
  // Only memory shows what values that share it come to.
  if (any_overlap) write(shown_);
  each_owned([&](Property& property) {
    if (property.overlapping.empty()) {
      property.show(property.segment(), shown_);
    } else {
      property.read(Anchor::shown);
    }
    property.open_gap(shown_);
    if (property.has_gap()) touch(property);
  });
  if (any_overlap) write(shown_);
}

void Properties::drop_gaps() {
  for (Property& property : *all_) {
    property.drop_gap();
    touch(property);
  }
}

double Properties::gaps_end() const {
  double end = shown_.gap_clock;
  for (const Property* const property : active_) {
    if (property->has_gap() && !property->is_lost) end = std::max(end, property->gap_end());
  }
  return end;
}

}  // namespace cotween::detail::timeline
