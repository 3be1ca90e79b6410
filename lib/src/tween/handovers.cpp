#include "tween/handovers.hpp"

namespace cotween::detail {

void Handovers::remove(std::uint32_t id) {
  index_.remove(id, AddressRange::of(entries_[id - 1].target));
  entries_[id - 1].target.size = 0;
  free_.push_back(id);
}

void Handovers::clear() {
  for (std::uint32_t id = 1; !index_.empty(); ++id) {
    if (entries_[id - 1].target.size > 0) remove(id);
  }
}

void Handovers::add(const Moment& moment, const Target& target, std::size_t component, const Handover& handover) {
  if (moment != moment_) {
    moment_ = moment;
    clear();
  }
  if (index_.empty()) {
    entries_.clear();
    free_.clear();
  }
  Entry entry{target, component, handover};
  if (!target.type) entry.target = {static_cast<char*>(target.address) + component * sizeof(float), sizeof(float)};
  if (free_.empty()) {
    entries_.emplace_back();
    free_.reserve(entries_.capacity());
    free_.push_back(static_cast<std::uint32_t>(entries_.size()));
  }
  const std::uint32_t id = free_.back();
  free_.pop_back();
  entries_[id - 1] = entry;
  index_.add(id, AddressRange::of(entry.target));
}

void Handovers::relocate(const Target& value, void* address) {
  // Each leaves the range, so this ends.
  for (std::uint32_t id = 0;; id = 0) {
    index_.each_overlap(AddressRange::of(value), [&](std::uint32_t found) { id = found; });
    if (id == 0) return;
    Target& target = entries_[id - 1].target;
    index_.remove(id, AddressRange::of(target));
    target.address = moved_with(target.address, value, address);
    index_.add(id, AddressRange::of(target));
  }
}

bool Handovers::take(const Moment& moment, const Target& target, Handover* taken) {
  if (!any_at(moment)) return false;
  const AddressRange range = AddressRange::of(target);
  bool found = false;
  index_.each_overlap(range, [&](std::uint32_t id) {
    const Entry& entry = entries_[id - 1];
    const std::uintptr_t begin = AddressRange::of(entry.target).begin;
    if (taken && entry.target.type == target.type && (target.type ? begin == range.begin : begin >= range.begin)) {
      taken[target.type ? entry.component : (begin - range.begin) / sizeof(float)] = entry.handover;
      found = true;
    }
    remove(id);
  });
  return found;
}

}  // namespace cotween::detail
