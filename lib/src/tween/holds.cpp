#include "tween/holds.hpp"

namespace cotween::detail {

void Holds::add(Hold& hold) {
  COTWEEN_ASSERT(hold.id == 0 && hold.target.address != nullptr);
  if (free_.empty()) {
    holds_.emplace_back();
    free_.reserve(holds_.capacity());
    free_.push_back(static_cast<std::uint32_t>(holds_.size()));
  }
  hold.id = free_.back();
  free_.pop_back();
  holds_[hold.id - 1] = &hold;
  index_.add(hold.id, AddressRange::of(hold.target));
}

void Holds::remove(Hold& hold) {
  COTWEEN_ASSERT(hold.id != 0 && holds_[hold.id - 1] == &hold);
  index_.remove(hold.id, AddressRange::of(hold.target));
  free_.push_back(std::exchange(hold.id, 0));
}

bool Holds::relocate(const Target& value, void* address) {
  bool any = false;
  // Each leaves the range, so this ends.
  while (Hold* const hold = find(value)) {
    index_.remove(hold->id, AddressRange::of(hold->target));
    hold->target.address = moved_with(hold->target.address, value, address);
    index_.add(hold->id, AddressRange::of(hold->target));
    any = true;
  }
  return any;
}

}  // namespace cotween::detail
