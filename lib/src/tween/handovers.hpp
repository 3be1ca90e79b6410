#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "task/clocks.hpp"
#include "tween/address_index.hpp"

namespace cotween::detail {

/// What a tween leaves, for one component of its value, to the one that takes over from it.
struct Handover {
  std::optional<double> velocity{};  ///< For each second of `base`.
  std::optional<double> limit{};     ///< How far that may carry it: a coordinate, with the value as its origin.
  std::optional<double> noise{};     ///< How many cells of its noise a shake had covered.
  double residue = 0;                ///< How far from zero a shake or a punch was, before it was zeroed.
  TimeBase base = TimeBase::game;
};

/// The handovers of one moment. A slot ends the old job before the new one runs, so this is how a tween learns about
/// the one that it takes over from.
class Handovers {
 public:
  Handovers() = default;
  Handovers(const Handovers&) = delete;
  Handovers& operator=(const Handovers&) = delete;

  [[nodiscard]] bool any_at(const Moment& moment) const { return !index_.empty() && moment == moment_; }
  void add(const Moment& moment, const Target& target, std::size_t component, const Handover& handover);
  /// Whether any that overlaps `target` passes `test`.
  template <std::predicate<const Handover&> Test>
  [[nodiscard]] bool any_of(const Target& target, Test test) const {
    bool found = false;
    index_.each_overlap(AddressRange::of(target),
                        [&](std::uint32_t id) { found = found || test(entries_[id - 1].handover); });
    return found;
  }
  /// Removes all that overlap `target`. Those that fit it go to `taken`, by component, unless that is null. False if
  /// none did.
  bool take(const Moment& moment, const Target& target, Handover* taken);
  void clear();
  /// The value has moved.
  void relocate(const Target& value, void* address);

 private:
  struct Entry {
    Target target;  ///< One float of a packed value, or the whole of any other. No size once it is removed.
    std::size_t component = 0;
    Handover handover;
  };

  struct RangeOf {
    const std::vector<Entry>* entries;

    AddressRange operator()(std::uint32_t id) const { return AddressRange::of((*entries)[id - 1].target); }
  };

  void remove(std::uint32_t id);

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> free_;
  AddressIndex<RangeOf, Sharing::many> index_{RangeOf{&entries_}};
  Moment moment_;
};

}  // namespace cotween::detail
