#include "timeline/arrangement.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <map>
#include <span>
#include <tuple>

#include "timeline/misuse.hpp"
#include "tween/anchors.hpp"

namespace cotween::detail::timeline {
namespace {

std::size_t part_count(const TimedTween& tween) {
  const Target target = tween.target();
  if (!target.address && !target.is_key) return 0;  // Its `Animated` is gone.
  return target.type ? 1 : width_of(target);
}

/// Numbers the values, from 0, as steps name them.
class ValueNumbers {
 public:
  std::size_t number_of(const Part& part) {
    const Target target = part.tween->target();
    const SetterIdentity& setter = part.tween->source->setter;
    if (!target.address && !setter.type) return count_++;
    const auto place = reinterpret_cast<std::uintptr_t>(target.address ? target.address : setter.type);
    std::vector<Known>& known = known_[{place + part.component * sizeof(float), target.is_key,
                                        target.address ? std::string_view{} : setter.bytes}];
    for (const Known& value : known) {
      if (value.type == target.type) return value.number;
    }
    known.push_back({target.type, count_});
    return count_++;
  }

 private:
  struct Known {
    TypeId type;
    std::size_t number;
  };

  std::map<std::tuple<std::uintptr_t, bool, std::string_view>, std::vector<Known>> known_;
  std::size_t count_ = 0;
};

/// Leaves in `Anchor::shown` the value that the steps so far give the property at `time`.
std::exception_ptr show_so_far(Property& property, double time) {
  if (!property.segments.empty() && property.overlapping.empty()) {
    property.segments.show(property.segments.last(), time, Segments::Depth::without_layers);
    return nullptr;
  }
  // Values that share memory are put together there. The first write of the player undoes it.
  std::vector<Property*> sharers = property.overlapping;
  sharers.push_back(&property);
  std::erase_if(sharers, [](const Property* it) { return it->segments.empty() || it->kind != Property::Kind::owned; });
  std::stable_sort(sharers.begin(), sharers.end(), [](const Property* a, const Property* b) {
    return a->rank_in(a->segments.last()) < b->rank_in(b->segments.last());
  });
  for (Property* const sharer : sharers) {
    sharer->segments.pass(time);
    sharer->write(sharer->segments.last(), {time});
  }
  return property.read(Anchor::shown);
}

/// Whether a shake or a punch that ends at zero would lose the value's own level.
bool misses_base(const Property& property) {
  const TimedTween* const before = property.segments.empty() ? nullptr : property.segments.last().base.tween;
  if (before && before->plan().wobbles()) return false;
  const Coordinates start{property.keeper.get()->form().width};
  property.keeper.get()->measure({}, {Anchor::shown}, start.data());
  return length_of(start) > 0;
}

}  // namespace

Arrangement::Arrangement(std::vector<TimelineStep> steps, Layers* layers) {
  // Steps that start together, but for a rounding, keep the order that they were written in.
  std::vector<std::size_t> order(steps.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return steps[a].start < steps[b].start; });
  for (auto group = order.begin(); group != order.end();) {
    const double start = steps[*group].start;
    const auto next = std::find_if(group, order.end(), [&](auto i) { return threshold_of(steps[i].start) > start; });
    std::sort(group, next);
    group = next;
  }

  ValueNumbers numbers;
  std::vector<std::pair<Property::Kind, Part>> values;
  std::vector<std::size_t> value_of_part;
  for (const std::size_t index : order) {
    TimedTween& tween = tweens_.emplace_back(steps[index], static_cast<std::int32_t>(tweens_.size() + 1));
    for (Part part{&tween, 0}; part.component < part_count(tween); ++part.component) {
      const std::size_t number = value_of_part.emplace_back(numbers.number_of(part));
      if (number == values.size()) values.emplace_back(Property::Kind::additive, part);
      if (!tween.plan().additive)
        values[number].first = tween.target().is_key ? Property::Kind::setter : Property::Kind::owned;
    }
  }
  for (const auto& [kind, part] : values) {
    const auto number = static_cast<std::uint32_t>(properties.size());
    properties.emplace_back(kind, part, layers).hold.number = number;
  }
  auto number = value_of_part.begin();
  for (const TimedTween& tween : tweens_) {
    for (std::size_t i = 0; i < part_count(tween); ++i) {
      Property& property = *targets_.emplace_back(&properties[*number++]);
      if (tween.plan().rules.is_locked && !tween.plan().additive) property.hold.kind = Hold::Kind::locked;
    }
  }
  link_overlaps();
}

void Arrangement::link_overlaps() {
  std::vector<Property*> by_place;
  for (Property& property : properties) {
    if (property.kind != Property::Kind::setter) by_place.push_back(&property);
  }
  const auto range = [](const Property* it) { return AddressRange::of(it->hold.target); };
  std::sort(by_place.begin(), by_place.end(), [&](auto* a, auto* b) { return range(a).begin < range(b).begin; });
  for (auto first = by_place.begin(); first != by_place.end();) {
    auto last = first + 1;
    for (std::uintptr_t end = range(*first).end(); last != by_place.end() && range(*last).begin < end; ++last) {
      end = std::max(end, range(*last).end());
    }
    std::sort(first, last, [](auto* a, auto* b) { return a->hold.number < b->hold.number; });
    for (auto member = first; member != last; ++member) {
      std::remove_copy(first, last, std::back_inserter((*member)->overlapping), *member);
    }
    first = last;
  }
}

std::exception_ptr Arrangement::settle(Core* core) {
  std::exception_ptr first_thrown;
  std::size_t next = 0;
  for (TimedTween& tween : tweens_) {
    const std::exception_ptr thrown = settle(tween, std::span{targets_}.subspan(next, part_count(tween)), core);
    if (!first_thrown) first_thrown = thrown;
    next += part_count(tween);
  }
  for (Property& property : properties) property.segments.pass(std::numeric_limits<double>::infinity());
  return first_thrown;
}

std::exception_ptr Arrangement::settle(TimedTween& tween, std::span<Property* const> targets, Core* core) {
  const Plan& plan = tween.plan();
  const PooledArray<Handover> handovers{tween.motion().form().width};
  const bool is_packed = !tween.target().type;
  std::exception_ptr thrown;
  bool loses_level = false;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    Property& property = *targets[i];
    Channel& keeper = *property.keeper.get();
    property.segments.pass(tween.start);
    if (plan.has_from) {
      keeper.assign(Anchor::shown, {tween.start_value(i)});
    } else if (!plan.additive || property.segments.empty()) {
      thrown = show_so_far(property, tween.start);
    }
    if (property.segments.empty()) keeper.place(Anchor::from, {Anchor::shown});
    if (plan.additive) continue;

    if (is_packed) std::memcpy(tween.start_value(i), keeper.value(Anchor::shown), sizeof(float));
    if (!is_packed) tween.channel().assign(Anchor::from, {keeper.value(Anchor::shown)});
    loses_level = loses_level || (plan.wobbles() && misses_base(property));
    if (plan.options.keep_velocity && !property.segments.empty() && property.segments.last().base_runs) {
      const Part older = property.segments.last().base;
      const PooledArray<Handover> left = older.tween->handovers_at(tween.start, 1);
      std::copy_n(&left[older.component], is_packed ? 1 : left.size(), &handovers[i]);
    }
  }
  tween.settle(handovers);
  for (std::size_t i = 0; i < targets.size(); ++i) targets[i]->segments.add({&tween, i});
  if (loses_level) {
    refuse(
        core, plan.call,
        "the value is not zero, and this ends at zero; to move it about where it is, add .additive(). It went ahead.",
        plan.where);
  }
  return thrown;
}

}  // namespace cotween::detail::timeline
