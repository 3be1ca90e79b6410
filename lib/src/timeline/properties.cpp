#include "timeline/properties.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

namespace cotween::detail::timeline {
namespace {

bool is_ramp(const Property& property) {
  return property.segment().is_ramp && !property.has_gap() && property.overlapping.empty();
}

}  // namespace

void Properties::index() {
  std::size_t setter_count = 0;
  std::size_t boundary_count = 0;
  for (const Property& property : *all_) boundary_count += property.segments.size() - 1;
  boundaries_.reserve(boundary_count);
  for (Property& property : *all_) {
    for (std::size_t i = 1; i < property.segments.size(); ++i)
      boundaries_.push_back({property.segments[i].begin, &property, &property.segments[i]});
    if (property.kind == Property::Kind::setter) ++setter_count;
    if (property.is_unkeyed_setter()) unkeyed_.push_back(&property);
  }
  std::sort(boundaries_.begin(), boundaries_.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
  ramps_.reserve(all_->size() - setter_count);
  ramp_owners_.reserve(all_->size() - setter_count);
  touched_.reserve(all_->size());
  others_.reserve(all_->size());
  composed_.reserve(all_->size() - setter_count);
  setters_.reserve(setter_count);
  for (Property& property : *all_) touch(property);
}

void Properties::touch(Property& property) {
  has_changes_ = true;
  if (!std::exchange(property.is_touched, true)) touched_.push_back(&property);
}

void Properties::cross_boundaries() {
  for (; crossed_ < boundaries_.size() && boundaries_[crossed_].time <= shown_.time; ++crossed_) {
    prefetch_lines(boundaries_[crossed_].segment, 64);
    ++boundaries_[crossed_].property->current;
    touch(*boundaries_[crossed_].property);
  }
  bool unbegins_setter = false;
  for (; crossed_ > 0 && boundaries_[crossed_ - 1].time > shown_.time; --crossed_) {
    Property& property = *boundaries_[crossed_ - 1].property;
    prefetch_lines(boundaries_[crossed_ - 1].segment - 1, 64);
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

/// Puts a value that has changed in the list that it now belongs in.
void Properties::place(Property& property) {
  property.is_touched = false;
  if (const std::uint32_t number = std::exchange(property.ramp_number, 0)) {
    if (number < ramps_.size()) {
      ramps_[number - 1] = ramps_.back();
      (ramp_owners_[number - 1] = ramp_owners_.back())->ramp_number = number;
    }
    ramps_.pop_back();
    ramp_owners_.pop_back();
  }
  others_are_stale_ = others_are_stale_ || property.is_listed;
  if (property.is_lost) return;
  if (!is_ramp(property)) {
    others_are_stale_ = property.is_owed = true;
    if (!std::exchange(property.is_listed, true)) others_.push_back(&property);
  } else if (property.moves()) {
    ramps_.push_back({property.segment().ramp, property.address.record ? nullptr : property.address.fixed});
    ramp_owners_.push_back(&property);
    property.ramp_number = static_cast<std::uint32_t>(ramps_.size());
  } else if (layers_ && !layers_->empty()) {
    property.write(property.segment(), shown_);
  } else if (void* const address = property.address.get()) {
    std::memcpy(address, &property.segment().ramp.to, sizeof(float));
  }
}

void Properties::sort_others() {
  std::erase_if(others_, [](Property* it) {
    it->is_listed = !it->is_lost && !is_ramp(*it) && (it->is_owed || it->moves());
    return !it->is_listed;
  });
  for (std::size_t i = 0, count = others_.size(); i < count; ++i) {
    for (Property* const sharer : others_[i]->overlapping) {
      if (!sharer->is_lost && !std::exchange(sharer->is_listed, true)) others_.push_back(sharer);
    }
  }
  has_others_ = !others_.empty();
  others_are_stale_ = false;
  composed_.clear();
  setters_.clear();
  for (Property* const property : others_) {
    // One that has come to rest is written this once.
    others_are_stale_ = others_are_stale_ || !property->moves();
    const Segment& segment = property->segment();
    Channel* const writer = property->address.record || property->has_gap() ? nullptr : segment.writer;
    (property->kind == Property::Kind::setter ? setters_ : composed_)
        .push_back({property, writer, segment.ramp.cadence, property->turn_in(segment)});
  }
  const auto goes_first = [](const Other& a, const Other& b) { return a.turn < b.turn; };
  std::sort(composed_.begin(), composed_.end(), goes_first);
  std::sort(setters_.begin(), setters_.end(), goes_first);
}

void Properties::regroup() {
  cross_boundaries();
  for (Property* const property : touched_) place(*property);
  touched_.clear();
  if (others_are_stale_) sort_others();
  has_changes_ = others_are_stale_;
}

void Properties::write_ramp(std::size_t index) const {
  const float value = ramps_[index].ramp.value_at(shown_.time);
  void* const address = ramps_[index].place ? ramps_[index].place : ramp_owners_[index]->address.get();
  if (address) std::memcpy(address, &value, sizeof value);
}

bool Properties::write_ramps(const Instant& instant, RampBatch& batch) {
  move_to(instant);
  for (std::size_t i = 0, count = ramps_.size(); i < count; ++i) {
    const auto& [ramp, place] = ramps_[i];
    if (const std::optional<Ease> curve = ramp.cadence.curve(); curve && place) [[likely]] {
      batch.add(*curve, static_cast<float>(ramp.cadence.phase_at(instant.time)), ramp.from, ramp.to, place);
    } else {
      write_ramp(i);
    }
  }
  owes_others_ = has_others_;
  if (has_others_) prefetch_lines(setters_.data(), std::min<std::size_t>(setters_.size(), 16) * sizeof(Other));
  return !has_others_;
}

void Properties::write(const Other& other) {
  const bool is_under_layers = layers_ != nullptr && !layers_->empty();
  if (other.writer && touched_.empty() && !is_under_layers) {
    std::exception_ptr thrown;
    other.writer->write_share(other.cadence.blend_at(shown_.time), thrown);
    if (thrown) std::rethrow_exception(thrown);
    return;
  }
  Property& property = *other.property;
  if (property.has_gap() && property.gap_end() <= shown_.gap_clock) {
    property.drop_gap();
    touch(property);
  }
  property.is_owed = false;
  if (!property.is_lost) property.write(property.segment(), shown_);
}

void Properties::write(const Instant& instant) {
  const bool has_ramps = std::exchange(owes_others_, false) && shows(instant);
  if (!has_ramps) move_to(instant);
  if (layers_ && !layers_->empty()) {
    for (Property* const property : ramp_owners_) property->write(property->segment(), instant);
  } else if (!has_ramps) {
    for (std::size_t i = 0; i < ramps_.size(); ++i) write_ramp(i);
  }
  if (!has_others_) return;
  for (const Other& other : setters_) prefetch_lines(other.writer, other.writer ? 96 : 0);
  for (const Other& other : composed_) write(other);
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

void Properties::open_gap_of_setter(Property& property) {
  // One with no key and no step in progress may have been overridden by another of the timeline's.
  if (property.is_lost || (property.is_unkeyed_setter() && !property.segment().base_runs)) return;
  property.show(property.segment(), shown_);
  property.keeper.get()->place(Anchor::to, {Anchor::shown});  // With no getter, it stays so.
  property.read(Anchor::to);
  property.open_gap(shown_);
  if (property.has_gap()) touch(property);
}

void Properties::drop_gaps() {
  for (Property& property : *all_) {
    property.drop_gap();
    touch(property);
  }
}

double Properties::gaps_end() const {
  double end = shown_.gap_clock;
  for (const auto* const list : {&touched_, &others_}) {
    for (const Property* const property : *list) {
      if (property->has_gap() && !property->is_lost) end = std::max(end, property->gap_end());
    }
  }
  return end;
}

}  // namespace cotween::detail::timeline
