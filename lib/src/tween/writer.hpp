#pragma once

#include <cstdint>
#include <exception>
#include <vector>

#include "task/host.hpp"
#include "tween/layers.hpp"
#include "tween/steering.hpp"
#include "tween/tween_table.hpp"

namespace cotween::detail {

/// Does the writing that the kernels leave, and knows which time each value was last written for.
class Writer {
 public:
  Writer(Host host, TweenTable& table, Layers& layers)
      : host_(host), table_(&table), layers_(&layers), stepped_(host.last_step()) {}

  /// Gives a share of the motion's channel, for a caller that will run users' code.
  ChannelRef unpack(const Node& node, Motion& motion) const;
  /// Whether the value was last written for this very moment.
  [[nodiscard]] Shown shown_by(const Node& node, const Motion& motion) const;

  /// Gives the time of the step before.
  Moment begin_step() { return std::exchange(stepped_, host_.clocks().now()); }
  /// Follows the kernels, which have left each channel its blend.
  void write_channels();

  /// For a tween that has begun or changed part-way through this frame: `flush` brings it to the end.
  void write_later(Node& node) {
    if (host_.moment() != host_.clocks().now()) write_soon(node);
  }
  /// The same at any moment. A step flushes too.
  void write_soon(Node& node);
  void flush() {
    if (!unwritten_.empty()) write_unwritten();
  }

  /// Writes the value for `time`. Gives false if the tween ended meanwhile; its node may then be gone.
  bool write(Node& node, Motion& motion, double time);
  /// Sets the value to what it is at this moment, which may be before or after the time that it was last written for.
  /// A value that the program has assigned since then is left alone.
  std::exception_ptr settle(Motion& motion, Shown shown);
  void settle(const Node& node, const SimpleLane& tween) const;

  /// These call the channel, and give what it throws.
  std::exception_ptr write_shown(Channel& channel);
  std::exception_ptr read(Channel& channel, Anchor anchor);
  std::exception_ptr choose(GoalSource& source, Channel& channel);
  /// Takes a reading for a `follow`, as of `time`. Gives false if it ended meanwhile; its node may then be gone.
  bool read_goal(Node& node, double time);
  void report_after_end(const std::exception_ptr& thrown, std::source_location where) const;
  /// Whether setters and getters have called each other so often that the next call must wait for another frame.
  [[nodiscard]] bool is_recursing() const { return depth_ >= free_depth && deep_calls_ >= most_deep_calls; }

 private:
  /// One setter may start any number of others. Only the calls below this depth count.
  static constexpr std::uint32_t free_depth = 3;
  static constexpr std::uint32_t most_deep_calls = 100;

  class Call;

  void catch_up(Node& node);
  void write_unwritten();
  COTWEEN_COLD void write_specially(Channel& channel, std::exception_ptr& thrown);
  /// Follows a setter in `write_channels` that threw, or ended its own tween.
  COTWEEN_COLD void after_upset(Node& node, Channel& channel, const std::exception_ptr& thrown);
  bool deliver(Node& node, const Channel& channel, std::source_location where, const std::exception_ptr& thrown);

  Host host_;
  TweenTable* table_;
  Layers* layers_;
  Moment stepped_;                 ///< The time that the kernels last wrote for.
  std::vector<NodeId> unwritten_;  ///< Those that still have the flag of that name are yet to be flushed.
  std::uint32_t depth_ = 0;        ///< How many calls to channels are in progress.
  std::uint32_t deep_calls_ = 0;   ///< Inside the outermost.
};

}  // namespace cotween::detail
