#include "timeline/arrangement.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <map>
#include <span>
#include <utility>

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
    if (!target.address) return count_++;  // A setter with no key.
    const auto place = reinterpret_cast<std::uintptr_t>(target.address) + part.component * sizeof(float);
    std::vector<Known>& known = known_[{place, target.is_key}];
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

  std::map<std::pair<std::uintptr_t, bool>, std::vector<Known>> known_;
  std::size_t count_ = 0;
};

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
  std::sort(order.begin(), order.end(), [&](auto a, auto b) { return steps[a].start < steps[b].start; });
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

void Arrangement::settle(Core* core, const std::function<bool()>& may_go_on) {
  std::size_t next = 0;
  for (TimedTween& tween : tweens_) {
    const std::span<Property* const> targets = std::span{targets_}.subspan(next, part_count(tween));
    next += targets.size();
    if (!tween.plan().has_from && !rehearse_for(targets, tween.start, may_go_on)) return;
    settle(tween, targets, core);
    if (!may_go_on()) return;
    for (Property* const property : targets) {
      if (!std::exchange(property->is_unrehearsed, true)) unrehearsed_.push_back(property);
    }
  }
  for (Property& property : properties) property.segments.pass(std::numeric_limits<double>::infinity());
}

/// Only a rehearsal tells what a getter gives at `time`, or what values that share memory come to. It writes them as
/// the steps so far have them, and the player's first write undoes that.
bool Arrangement::rehearse_for(std::span<Property* const> targets, double time,
                               const std::function<bool()>& may_go_on) {
  std::vector<Property*> cast;
  for (Property* const target : targets) {
    if (target->kind == Property::Kind::setter && target->segments.empty() && time > 0) cast = unrehearsed_;
    if (target->overlapping.empty()) continue;
    cast = target->overlapping;
    cast.push_back(target);
  }
  std::erase_if(cast, [](const Property* it) {
    return it->segments.empty() || it->is_lost || it->kind == Property::Kind::additive;
  });
  if (cast.empty()) return true;
  for (Property* const property : cast) property->segments.pass(time);
  std::sort(cast.begin(), cast.end(), [](const Property* a, const Property* b) {
    return a->turn_in(a->segments.last()) < b->turn_in(b->segments.last());
  });
  for (Property* const property : cast) {
    property->write(property->segments.last(), {time});
    if (!may_go_on()) return false;
    property->is_unrehearsed = property->segments.last().moves();
  }
  std::erase_if(unrehearsed_, [](const Property* it) { return !it->is_unrehearsed; });
  return true;
}

void Arrangement::settle(TimedTween& tween, std::span<Property* const> targets, Core* core) {
  const Plan& plan = tween.plan();
  const PooledArray<Handover> handovers{tween.motion().form().width};
  const bool is_packed = !tween.target().type;
  bool loses_level = false;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    Property& property = *targets[i];
    Channel& keeper = *property.keeper.get();
    property.segments.pass(tween.start);
    if (plan.has_from) {
      keeper.assign(Anchor::shown, {tween.start_value(i)});
    } else if (property.segments.empty() || !property.overlapping.empty()) {
      property.read(Anchor::shown);
    } else {
      property.segments.show(property.segments.last(), tween.start, Segments::Depth::without_layers);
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
}

}  // namespace cotween::detail::timeline
