#include "tween/writer.hpp"

#include <algorithm>

#include "tween/flight.hpp"

namespace cotween::detail {

class Writer::Call {
 public:
  explicit Call(Writer& writer) : writer_(&writer) {
    if (writer.depth_++ >= free_depth) ++writer.deep_calls_;
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() {
    if (--writer_->depth_ == 0) writer_->deep_calls_ = 0;
  }

 private:
  Writer* writer_;
};

ChannelRef Writer::unpack(const Node& node, Motion& motion) const {
  const Lane lane = table_->lane_of(node);
  const double written_at = node.flags.unwritten ? -TweenClock::infinity : stepped_.on(lane.shape().base);
  detail::unpack(lane, host_.pace_of(node).rate(), written_at, motion);
  return ChannelRef{channel_in(lane)};
}

Shown Writer::shown_by(const Node& node, const Motion& motion) const {
  const TweenClock& clock = motion.clock;
  const double time = host_.moment().on(clock.base);
  if (node.flags.unwritten) return Shown::stale;
  if (clock.stands()) return time >= clock.edited_at ? Shown::current : Shown::stale;
  return time == stepped_.on(clock.base) && !table_->channels.awaits_turn(motion.channel()) ? Shown::current
                                                                                            : Shown::stale;
}

std::exception_ptr Writer::write_shown(Channel& channel) {
  const Call call{*this};
  std::exception_ptr thrown;
  channel.write_shown(thrown);
  return thrown;
}

std::exception_ptr Writer::read(Channel& channel, Anchor anchor) {
  const Call call{*this};
  std::exception_ptr thrown;
  channel.read(anchor, thrown);
  return thrown;
}

std::exception_ptr Writer::choose(GoalSource& source, Channel& channel) {
  const Call call{*this};
  std::exception_ptr thrown;
  source.choose(channel.value(Anchor::to), thrown);
  return thrown;
}

bool Writer::read_goal(Node& node, double time) {
  Channel& channel = *table_->channel_of(node);
  const BusyGuard guard = host_.keep_busy(node);
  const ChannelRef share{&channel};
  const std::source_location where = node.driven_where;
  if (!deliver(node, channel, where, choose(*channel.path->spring.goal_source, channel))) return false;
  Motion motion;
  unpack(node, motion);
  follow_to(motion, time);
  *channel.path = motion.path;
  return true;
}

void Writer::report_after_end(const std::exception_ptr& thrown, std::source_location where) const {
  host_.reporter().report_exception(thrown, "tween_with", "catch it in the setter. The tween had ended.", where);
}

/// Follows a call to a channel of its own, with the node busy. Gives false if the tween has ended.
bool Writer::deliver(Node& node, const Channel& channel, std::source_location where, const std::exception_ptr& thrown) {
  const bool lives = channel.node != 0 && !node.flags.doomed;
  if (thrown && lives) {
    table_->remove(node);
    host_.throw_into(node, thrown);
  } else if (thrown) {
    report_after_end(thrown, where);
  }
  return lives && !thrown;
}

bool Writer::write(Node& node, Motion& motion, double time) {
  Channel& channel = motion.channel();
  motion.show(motion.clock.point_at(time));
  if (motion.packed()) {
    write_shown(channel);
    pack_shown(motion, table_->lane_of(node));
    return true;
  }
  const BusyGuard guard = host_.keep_busy(node);
  const ChannelRef share{&channel};
  const std::source_location where = node.driven_where;
  return deliver(node, channel, where, write_shown(channel));
}

std::exception_ptr Writer::settle(Motion& motion, Shown shown) {
  if (shown == Shown::current || !motion.channel().still_shows()) return nullptr;
  motion.show(motion.clock.point_at(host_.moment().on(motion.clock.base)));
  return write_shown(motion.channel());
}

void Writer::settle(const Node& node, const SimpleLane& tween) const {
  const double time = host_.moment().on(tween.base());
  const double written_at = node.flags.unwritten ? tween.start() : stepped_.on(tween.base());
  if (time != written_at && tween.shows(tween.blend_at(written_at))) tween.write(tween.blend_at(time));
}

void Writer::write_soon(Node& node) {
  if (node.flags.unwritten) return;
  node.flags.unwritten = true;
  unwritten_.push_back(node.id);
}

void Writer::catch_up(Node& node) {
  const Moment& now = host_.clocks().now();
  node.flags.unwritten = false;
  const Layers::Lift lift{*layers_, node.id, layers_->empty() ? Target{} : table_->target_of(node)};
  if (const Lane lane = table_->lane_of(node); lane.shape().is_simple()) {
    SimpleLane{lane}.write_for(now);
    return;
  }
  Motion motion;
  unpack(node, motion);
  write(node, motion, now.on(motion.clock.base));
}

/// Values in memory go first, so that a setter sees them at the end of the frame.
void Writer::write_unwritten() {
  // As when a task goes from one tween to the next.
  if (Node& only = host_.node(unwritten_[0]); unwritten_.size() == 1 && only.flags.unwritten && layers_->empty()) {
    if (const Lane lane = table_->lane_of(only); lane.shape().is_simple()) {
      only.flags.unwritten = false;
      unwritten_.clear();
      SimpleLane{lane}.write_for(host_.clocks().now());
      return;
    }
  }
  // Two setters that steer each other would add to the list for ever. What is left over waits for the next step.
  const std::size_t most = unwritten_.size() + catch_up_limit;
  for (std::size_t next = 0, next_in_memory = 0; next < unwritten_.size(); ++next) {
    for (; next_in_memory < unwritten_.size(); ++next_in_memory) {
      Node& node = host_.node(unwritten_[next_in_memory]);
      if (node.flags.unwritten && !table_->calls_setter(node)) catch_up(node);
    }
    Node& node = host_.node(unwritten_[next]);
    if (node.flags.unwritten && next < most) {
      catch_up(node);
    } else {
      node.flags.unwritten = false;
    }
  }
  unwritten_.clear();
}

/// For a channel whose value may be more than a share of its span.
void Writer::write_specially(Channel& channel, std::exception_ptr& thrown) {
  Node& node = host_.node(channel.node);
  const bool springs = channel.path != nullptr && channel.path->springs();
  if (springs && follows_goal(channel) && !read_goal(node, stepped_.on(table_->lane_of(node).shape().base))) return;
  const Layers::Lift lift{*layers_, node.id, channel.target()};
  if (std::exchange(channel.needs_sample, false) || springs) {
    Motion motion;
    unpack(node, motion);
    motion.show(motion.clock.point_at(stepped_.on(motion.clock.base)));
  } else if (!channel.path) {
    channel.show_share(table_->channels.blend_of(channel));
  } else {
    const TweenPath& path = *channel.path;
    const Coordinates coordinates{path.terms.size()};
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
      coordinates[i] = path.coordinate(i, static_cast<double>(path.phase), table_->channels.blend_of(channel));
    }
    channel.place(Anchor::shown, {path.retargeted ? Anchor::pivot : Anchor::from, coordinates.data()});
  }
  channel.write_shown(thrown);
}

void Writer::after_upset(Node& node, Channel& channel, const std::exception_ptr& thrown) {
  const BusyGuard guard = host_.keep_busy(node);
  const ChannelRef share{&channel};
  deliver(node, channel, node.driven_where, thrown);
  table_->ended_in_turn = ChannelRef{};
  table_->channels.end_turn();
  host_.set_in_fast_call(nullptr);
}

void Writer::write_channels() {
  const Call call{*this};
  std::exception_ptr thrown;
  Channels& channels = table_->channels;
  if (channels.has_legs() && layers_->empty()) channels.leg_pass->run(channels);
  channels.each([&](Channel& channel) {
    const NodeId node = channel.node;
    if (channel.needs_sample || channel.path || !layers_->empty()) [[unlikely]] {
      write_specially(channel, thrown);
    } else {
      channel.write_share(channels.blend_of(channel), thrown);
    }
    if (channel.node == 0 || thrown) [[unlikely]]
      after_upset(host_.node(node), channel, std::exchange(thrown, nullptr));
  });
}

}  // namespace cotween::detail
