#include "timeline/claims.hpp"

#include "timeline/misuse.hpp"
#include "timeline/playback.hpp"
#include "tween/claiming.hpp"
#include "tween/engine.hpp"

namespace cotween::detail::timeline {

Engine& Claims::engine() const { return Engine::of(*playback_->core()); }

Node* Claims::node() const { return playback_->node(); }

bool Claims::is_endless() const { return playback_->playhead().is_endless(); }

bool Claims::take() {
  Core* const core = playback_->core();
  if (!core) return true;
  const Playback::Ticket ticket = playback_->ticket();
  for (Property& property : *all_) {
    if (property.hold.id != 0 || !property.hold.target.address) continue;
    property.hold.holder = this;
    Way way = Way::ask_again;
    for (std::uint32_t attempt = 0; way == Way::ask_again; ++attempt) {
      ValueRecord* const record = property.first.tween->record();
      if (!property.locate()) {
        way = Way::barred;
      } else if (record && !engine().values.adopt(*record)) {
        way = Way::barred;
        refuse(core, "Timeline",
               "another scheduler is animating the value; stop that first. The timeline left it alone.",
               property.hold.where);
      } else if (property.kind == Property::Kind::additive) {
        way = Way::clear;
      } else {
        way = clear_way(engine(), property.hold, node() ? node() : core->runner.running(), attempt);
      }
      if (!playback_->is_still(ticket)) return false;
    }
    const bool was_lost = std::exchange(property.is_lost, way == Way::barred);
    if (was_lost != property.is_lost) properties_->touch(property);
    // At once, so that a tween that the next one's loser starts finds it.
    if (node() && !property.is_lost) engine().table.holds.add(property.hold);
  }
  return true;
}

void Claims::add_layers() {
  for (Property& property : *all_) {
    if (property.hold.id != 0 && property.kind == Property::Kind::additive && !property.has_layer()) {
      property.begin_layer(properties_->shown().time);
    }
  }
}

void Claims::release(Property& property, Loss loss) {
  engine().table.holds.remove(property.hold);
  property.end_layer(engine(), loss);
}

void Claims::release(Loss loss) {
  for (Property& property : *all_) {
    if (property.hold.id != 0) release(property, loss);
  }
}

void Claims::abandon() {
  properties_->each_active([this](Property& property) {
    if (property.hold.id != 0 && !engine().host.is_closed()) property.calm(properties_->shown());
  });
  release(Loss::stopped);
}

void Claims::on_cancel() {
  if (!playback_->has_player()) abandon();
}

void Claims::lose(Hold& hold, Loss loss) {
  Property& property = (*all_)[hold.number];
  if (loss == Loss::overtaken && !property.segments.empty()) {
    property.settle(properties_->shown(), playback_->instant_now());
    hand_over(hold);
  }
  release(property, loss);
  property.is_lost = true;
  property.drop_gap();
  properties_->touch(property);
}

PooledArray<Handover> Claims::handovers_of(const Hold& hold) {
  const Property& property = (*all_)[hold.number];
  if (property.segments.empty()) return {};
  const double time = playback_->instant_now().time;
  const Segment& segment = property.segments.at_time(time);
  if (!segment.base_runs) return {};
  PooledArray<Handover> handovers = segment.base.tween->handovers_at(time, playback_->rate());
  for (Handover& handover : handovers) handover.base = playback_->time_base();
  return hold.target.type ? handovers : PooledArray<Handover>{&handovers[segment.base.component], 1};
}

void Claims::hand_over(const Hold& hold) {
  const PooledArray<Handover> handovers = handovers_of(hold);
  for (std::size_t i = 0; i < handovers.size(); ++i) {
    engine().handovers.add(engine().host.moment(), hold.target, i, handovers[i]);
  }
}

void Claims::hand_over() {
  properties_->each_active([this](const Property& property) {
    if (property.hold.id != 0) hand_over(property.hold);
  });
}

void Claims::describe(BranchInfo& info) const {
  info.animation = "timeline";
  info.waited = playback_->playhead().time;
  info.value = {info.waited};
  info.progress = static_cast<float>(playback_->playhead().progress());
}

}  // namespace cotween::detail::timeline
