#include "timeline/segments.hpp"

#include <algorithm>
#include <limits>

#include "tween/anchors.hpp"
#include "tween/simple_lane.hpp"

namespace cotween::detail::timeline {

const Segment& Segments::at_time(double time) const {
  const auto is_before = [](double at, const Segment& segment) { return at < segment.begin; };
  return *(std::upper_bound(segments_.begin() + 1, segments_.end(), time, is_before) - 1);
}

void Segments::find_short_cut(Segment& segment) const {
  segment.is_ramp = false;
  segment.writer = nullptr;
  if (!segment.moves() && ramps_ == Ramps::where_possible) {
    show(segment, 0);
    const float value = float_at(keeper_->value(Anchor::shown), 0);
    segment.ramp = {.from = value, .to = value};
    segment.is_ramp = true;
  }
  if (!segment.base_runs || segment.layer_count > 0 || segment.added.size() > 0) return;
  const auto& [tween, component] = segment.base;
  const std::optional<Cadence>& cadence = tween->cadence();
  if (!cadence) return;
  segment.ramp = {*cadence};
  segment.is_ramp = ramps_ == Ramps::where_possible;
  if (segment.is_ramp) {
    segment.ramp.from = float_at(tween->channel().value(Anchor::from), component);
    segment.ramp.to = float_at(tween->channel().value(Anchor::to), component);
  } else {
    segment.writer = &tween->channel();
  }
}

void Segments::push(Segment segment, double time) {
  segment.begin = empty() ? time : std::max(threshold_of(time), last().begin);
  segment.first_layer = static_cast<std::uint32_t>(layers_.size());
  segment.layer_count = static_cast<std::uint32_t>(open_layers_.size());
  layers_.insert(layers_.end(), open_layers_.begin(), open_layers_.end());
  find_short_cut(segment);
  // One that no time would fall in is of no use.
  if (!empty() && last().begin == segment.begin) segments_.pop_back();
  segments_.push_back(std::move(segment));
}

void Segments::pass(double time) {
  while (!empty()) {
    const auto layer = std::min_element(open_layers_.begin(), open_layers_.end(),
                                        [](const Part& a, const Part& b) { return a.tween->end < b.tween->end; });
    const bool has_layer = layer != open_layers_.end();
    // A layer that ends with the base ends after it, so that what it added stays.
    if (last().base_runs &&
        threshold_of(last().base.tween->end) <= (has_layer ? std::min(time, layer->tween->end) : time)) {
      push({.base = last().base}, last().base.tween->end);
    } else if (has_layer && threshold_of(layer->tween->end) <= time) {
      end_layer(static_cast<std::size_t>(layer - open_layers_.begin()));
    } else {
      return;
    }
  }
}

void Segments::end_layer(std::size_t place) {
  const Part layer = open_layers_[place];
  open_layers_.erase(open_layers_.begin() + static_cast<std::ptrdiff_t>(place));
  const double time = layer.tween->end;
  Segment next = last();
  if (!layer.tween->plan().wobbles()) {
    next.added = offset_of(next, time, Depth::without_layers);
    add_to(next.added, layer.tween->offset_at(time, layer.component));
    next.added_at = time;
  }
  push(std::move(next), time);
}

void Segments::add(const Part& part) {
  if (empty()) push({}, -std::numeric_limits<double>::infinity());
  if (part.tween->plan().additive) {
    open_layers_.push_back(part);
    push(last(), part.tween->start);
  } else {
    push({.base_runs = true, .base = part}, part.tween->start);
  }
}

bool Segments::wobbles(const Segment& segment) const {
  const auto first = layers_.begin() + segment.first_layer;
  const auto is_wobble = [](const Part& part) { return part.tween->plan().wobbles(); };
  return (segment.base_runs && is_wobble(segment.base)) || std::any_of(first, first + segment.layer_count, is_wobble);
}

void Segments::show_base(const Segment& segment, double time, Depth depth) const {
  if (TimedTween* const tween = segment.base.tween) {
    const bool runs = segment.base_runs && (depth != Depth::without_wobbles || !tween->plan().wobbles());
    keeper_->assign(Anchor::shown, {tween->value_at(runs ? time : tween->end, segment.base.component)});
  } else {
    keeper_->place(Anchor::shown, {Anchor::from});
  }
}

/// Both are offsets from `Anchor::shown`. Turns about different axes do not add: they follow each other.
void Segments::add_to(const Coordinates& offset, const double* more) const {
  if (offset.size() == 1 || !keeper_->form().curved || length_of(offset) == 0) {
    for (std::size_t i = 0; i < offset.size(); ++i) offset[i] += more[i];
    return;
  }
  keeper_->place(Anchor::pivot, {Anchor::shown, offset.data()});
  keeper_->measure({Anchor::shown}, {Anchor::pivot, more}, offset.data());
}

Coordinates Segments::offset_of(const Segment& segment, double time, Depth depth) const {
  show_base(segment, time, depth);
  Coordinates offset = segment.added.size() > 0 ? segment.added : Coordinates{keeper_->form().width};
  if (segment.base_runs && segment.added.size() > 0) {
    const double end = segment.base.tween->end;
    const double left = std::clamp((end - time) / (end - segment.added_at), 0.0, 1.0);
    for (double& number : offset) number *= left;
  }
  for (std::uint32_t i = 0; depth != Depth::without_layers && i < segment.layer_count; ++i) {
    const Part& layer = layers_[segment.first_layer + i];
    if (depth == Depth::without_wobbles && layer.tween->plan().wobbles()) continue;
    add_to(offset, layer.tween->offset_at(time, layer.component));
  }
  return offset;
}

void Segments::show(const Segment& segment, double time, Depth depth) const {
  if (segment.is_ramp) {
    set_float_at(keeper_->value(Anchor::shown), 0, segment.ramp.value_at(time));
  } else if (segment.added.size() == 0 && segment.layer_count == 0) {
    show_base(segment, time, depth);
  } else {
    shift(*keeper_, Anchor::shown, offset_of(segment, time, depth));
  }
}

}  // namespace cotween::detail::timeline
