#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/assert.hpp"
#include "cotween/tween/channel.hpp"
#include "task/hints.hpp"
#include "tween/path.hpp"

namespace cotween::detail {

[[nodiscard]] inline bool follows_goal(const Channel& channel) {
  return channel.path != nullptr && channel.path->spring.goal_source != nullptr;
}

/// Shares a channel. Its lane holds one share, and code that calls it another, since its own setter may end its tween.
class ChannelRef {
 public:
  explicit ChannelRef(Channel* channel = nullptr) : channel_(channel) {
    if (channel) ++channel->pins;
  }
  ChannelRef(ChannelRef&& other) noexcept : channel_(std::exchange(other.channel_, nullptr)) {}
  ChannelRef& operator=(ChannelRef other) noexcept {
    std::swap(channel_, other.channel_);
    return *this;
  }
  ~ChannelRef() {
    if (channel_ && --channel_->pins == 0) destroy(channel_);
  }

  [[nodiscard]] Channel* get() const { return channel_; }

 private:
  static void destroy(Channel* channel) {
    if (channel->path) delete channel->path->spring.goal_source;
    delete channel->path;
    delete channel;
  }

  Channel* channel_;
};

class Channels;

/// Writes what it can of timelines' values together, before any channel is called. It runs no code that uses the
/// scheduler.
class LegPass {
 public:
  virtual ~LegPass() = default;
  virtual void run(const Channels& channels) = 0;
};

/// The channels that are written in each frame, oldest first: of two setters on one thing, the newer has the last word.
class Channels {
 public:
  std::unique_ptr<LegPass> leg_pass;  ///< Set before the first leg is added.

  /// Neither does anything if it is so already.
  void add(Channel& channel);
  void remove(Channel& channel);

  /// By node: where the kernels leave each channel's blend.
  [[nodiscard]] double* blends() { return blends_.data(); }
  [[nodiscard]] double blend_of(const Channel& channel) const { return blends_[channel.node]; }

  /// Whether a call to `each` is in progress, and has yet to reach this channel.
  [[nodiscard]] bool awaits_turn(const Channel& channel) const {
    return visited_ > 0 && channel.place_in_line > visited_;
  }
  /// The channel that `each` is visiting, or null.
  [[nodiscard]] const Channel* in_turn() const { return in_turn_; }
  /// Call before that channel may be destroyed.
  void end_turn() { in_turn_ = nullptr; }

  /// It may have nulls.
  [[nodiscard]] std::span<Channel* const> line() const { return line_; }
  [[nodiscard]] bool has_legs() const { return legs_ > 0; }

  /// `visit` may add and remove channels.
  template <std::invocable<Channel&> Visit>
  void each(Visit visit) {
    close_holes();
    const auto count = static_cast<std::uint32_t>(line_.size());
    for (std::uint32_t place = 0; place < count;) {
      if (place + prefetch_distance < count) prefetch_frame(line_[place + prefetch_distance]);
      Channel* const channel = in_turn_ = line_[place];
      visited_ = ++place;
      if (channel) visit(*channel);
    }
    visited_ = 0;
    in_turn_ = nullptr;
  }

 private:
  void close_holes();

  std::vector<Channel*> line_;  ///< A channel's `place_in_line` counts from 1.
  std::vector<double> blends_;
  Channel* in_turn_ = nullptr;
  std::size_t holes_ = 0;
  std::size_t legs_ = 0;
  std::uint32_t visited_ = 0;
};

}  // namespace cotween::detail
