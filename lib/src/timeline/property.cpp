#include "timeline/property.hpp"

#include <cmath>

#include "tween/anchors.hpp"
#include "tween/engine.hpp"

namespace cotween::detail::timeline {
namespace {

Target target_of(const Part& part) {
  const Target whole = part.tween->target();
  return whole.type ? whole : Target{static_cast<char*>(whole.address) + part.component * sizeof(float), sizeof(float)};
}

}  // namespace

Property::Property(Kind its_kind, const Part& part, Layers* layers)
    : kind(its_kind),
      first(part),
      address{target_of(part).address, part.tween->record(), part.component * sizeof(float)},
      keeper(target_of(part).type ? part.tween->new_channel() : ChannelRef{new PackedChannel{target_of(part)}}),
      segments(*keeper.get(),
               kind == Kind::owned && !target_of(part).type ? Segments::Ramps::where_possible : Segments::Ramps::none),
      hold{.target = target_of(part),
           .where = part.tween->plan().where,
           .kind = kind == Kind::additive ? Hold::Kind::layer : Hold::Kind::plain},
      layers_(layers) {}

bool Property::locate() {
  if (!address.record) return true;
  void* const place = address.get();
  if (!place) return false;
  // While it is held, the engine has moved the hold already.
  hold.target.address = place;
  keeper.get()->move_to(place);
  return true;
}

std::optional<Layers::Lift> Property::lifted() const {
  if (!layers_ || layers_->empty() || kind == Kind::setter) return std::nullopt;
  return std::optional<Layers::Lift>{std::in_place, *layers_, NodeId{0}, hold.target};
}

Property::Turn Property::turn_in(const Segment& segment) const {
  const TimedTween* const tween = segment.base.tween;
  if (kind == Kind::additive) return {3, 0, 0, hold.number};
  // Before any step, the start of the earliest shows. In memory a later step hides an earlier one for good.
  if (!tween) return {0, 0, -first.tween->rank, hold.number};
  if (kind == Kind::owned) return {1, 0, tween->rank, hold.number};
  // Setters have the last word as they would in a play from the start.
  return {segment.base_runs ? 2 : 1, segment.base_runs ? 0 : tween->end, tween->rank, hold.number};
}

void Property::read(Anchor anchor) {
  if (!locate()) return;
  const auto lift = lifted();
  std::exception_ptr thrown;
  keeper.get()->read(anchor, thrown);
  if (thrown) std::rethrow_exception(thrown);
}

double Property::gap_left(const Instant& instant) const {
  const double done = std::clamp(instant.gap_clock - gap_start_, 0.0, 1.0);
  return 1 - done * done * (3 - 2 * done);
}

void Property::show(const Segment& segment, const Instant& instant) const {
  segments.show(segment, instant.time);
  if (!has_gap()) return;
  const Coordinates gap = gap_;
  for (double& number : gap) number *= gap_left(instant);
  shift(*keeper.get(), Anchor::shown, gap);
}

void Property::open_gap(const Instant& instant) {
  Channel& values = *keeper.get();
  if (values.equals(Anchor::shown, {values.value(Anchor::to)})) return;
  Coordinates gap = change_between(values, Anchor::shown, Anchor::to);
  for (std::size_t i = 0; i < gap_.size(); ++i) gap[i] += gap_[i] * gap_left(instant);
  gap_ = std::isfinite(length_of(gap)) ? std::move(gap) : Coordinates{};
  gap_start_ = instant.gap_clock;
}

void Property::write(const Segment& segment, const Instant& instant) {
  if (kind == Kind::setter) {
    call_setter(segment, instant);
    return;
  }
  if (!locate()) return;
  const auto lift = lifted();
  if (kind == Kind::additive) {
    write_offset(segment, instant.time, Segments::Depth::with_layers);
    return;
  }
  show(segment, instant);
  write_from(*keeper.get(), Anchor::shown);
}

void Property::call_setter(const Segment& segment, const Instant& instant) {
  show(segment, instant);
  Channel& channel = (segment.base.tween ? segment.base.tween : first.tween)->channel();
  channel.assign(Anchor::shown, {keeper.get()->value(Anchor::shown)});
  std::exception_ptr thrown;
  channel.write_shown(thrown);
  if (thrown) std::rethrow_exception(thrown);
}

void Property::settle(const Instant& shown, const Instant& instant) {
  if (kind != Kind::owned || !overlapping.empty() || shown.time == instant.time || !locate()) return;
  const auto lift = lifted();
  show(segment(), shown);
  if (keeper.get()->still_shows()) write(segments.at_time(instant.time), instant);
}

void Property::calm(const Instant& instant) {
  if (kind == Kind::setter || !segments.wobbles(segment()) || !locate()) return;
  const auto lift = lifted();
  if (kind == Kind::additive) {
    write_offset(segment(), instant.time, Segments::Depth::without_wobbles);
    return;
  }
  segments.show(segment(), instant.time, Segments::Depth::without_wobbles);
  write_from(*keeper.get(), Anchor::shown);
}

/// Leaves the base in `Anchor::from`, bit for bit if nothing has moved the value since it was last written.
void Property::find_base() {
  Channel& values = *keeper.get();
  if (offset_.size() > 0 && values.still_shows()) return;
  read_into(values, Anchor::from);
  for (double& number : offset_) number = -number;
  shift(values, Anchor::from, offset_);
}

void Property::write_offset(const Segment& segment, double time, Segments::Depth depth) {
  if (!layer_) find_base();
  offset_ = segments.offset_of(segment, time, depth);
  // As a layer keeps it, for the same bits with one and without.
  if (!hold.target.type) offset_[0] = static_cast<double>(static_cast<float>(offset_[0]));
  if (!layer_) {
    shift(*keeper.get(), Anchor::shown, offset_);
    write_from(*keeper.get(), Anchor::shown);
  } else if (hold.target.type) {
    std::copy(offset_.begin(), offset_.end(), layer_->wide.begin());
  } else {
    layer_->floats[0] = static_cast<float>(offset_[0]);
  }
}

void Property::begin_layer(double time) {
  COTWEEN_ASSERT(kind == Kind::additive && !layer_ && layers_);
  if (!locate()) return;
  {
    const auto lift = lifted();
    find_base();
    write_from(*keeper.get(), Anchor::from);
  }
  layer_ = &layers_->add(0, hold.target, hold.target.type ? first.tween->new_channel() : ChannelRef{});
  write(segment(), {time});
}

void Property::end_layer(Engine& engine, Loss loss) {
  if (!layer_) return;
  Layer& layer = *std::exchange(layer_, nullptr);
  // A scheduler is often declared before the values that it animates, and so outlives them.
  if (loss == Loss::gone || engine.host.is_closed() || !locate()) {
    layers_->leave_behind(layer);
    offset_ = {};
    return;
  }
  const auto lift = lifted();
  read_into(*keeper.get(), Anchor::from);
  engine.end_layer(layer);
  read_into(*keeper.get(), Anchor::shown);
}

}  // namespace cotween::detail::timeline
