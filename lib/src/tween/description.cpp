#include "tween/description.hpp"

#include <string>

#include "tween/engine.hpp"

namespace cotween::detail {
namespace {

void describe_value(const Engine& engine, const Node& node, BranchInfo& info) {
  Motion motion;
  engine.writer.unpack(node, motion);
  const TweenClock& clock = motion.clock;
  const double progress = clock.progress_at(engine.time_of(motion));
  info.progress = static_cast<float>(progress);
  info.waited = clock.duration * (clock.cycles == endless ? clock.point_at(engine.time_of(motion)).cycle + progress
                                                          : progress * clock.cycles);

  Channel& channel = motion.channel();
  if (!motion.form().curved) {
    info.value.resize(motion.form().width);
    channel.measure({}, {Anchor::shown}, info.value.data());
  } else if (channel.target().type == type_id<Quat>()) {
    const auto components = as_doubles(load_packed(channel.value(Anchor::shown), max_packed_width));
    info.value.assign(components.begin(), components.end());
  }
}

}  // namespace

void describe_tween(const Engine& engine, const Node& node, BranchInfo& info) {
  const TweenTable& table = engine.table;
  info.where = node.flags.delayed ? TweenTable::order_of(node).plan.where : node.driven_where;
  const ClaimRules rules = table.rules_of(node);
  const bool is_additive =
      node.flags.delayed ? TweenTable::order_of(node).plan.additive : engine.layers.of(node.id) != nullptr;
  if (!is_additive) info.target = table.target_of(node).address;
  if (node.flags.delayed) {
    info.progress = 0.0f;
    info.waited = engine.host.timer_played(node);
  } else {
    describe_value(engine, node, info);
  }
  const PathKind kind = node.flags.delayed ? PathKind::plain : table.lane_of(node).shape().path;
  std::string name = kind >= PathKind::swinging ? "spring" : "tween";
  if (kind == PathKind::shake || kind == PathKind::punch) name = kind == PathKind::shake ? "shake" : "punch";
  if (const Channel* const channel = table.channel_of(node); channel && follows_goal(*channel)) {
    name = "follow";
    info.progress.reset();
  }
  info.animation = std::string{rules.is_locked ? "locked " : ""} + (is_additive ? "additive " : "") + name +
                   (rules.lets_task_go_on ? ", or continue" : "");
  if (Channel* const channel = table.channel_of(node); channel && channel->holder()) channel->holder()->describe(info);
}

}  // namespace cotween::detail
