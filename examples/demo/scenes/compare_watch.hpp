// Finds the jumps and kinks in a motion. A long step is no jump if the steps around it lead up to it.
#pragma once

#include "scenes/common.hpp"

namespace demo {

/// Takes a quantity's rate of change in each frame, and finds the changes that the two frames on either side do not
/// explain. So its verdict on a frame comes two frames late.
class Spikes {
 public:
  void add(Vec2 rate, float dt) {
    if (frames_.back().dt == 0) frames_.fill({{}, dt});  // It was at rest before.
    std::shift_left(frames_.begin(), frames_.end(), 1);
    frames_.back() = {rate, dt};
    // Short frames say nothing of what may happen in a hitch.
    const auto [shortest, longest] = std::ranges::minmax(frames_, {}, &Frame::dt);
    if (longest.dt > 3 * shortest.dt) return;
    largest_ = std::max(largest_, length(Vec2{excess(&Vec2::x), excess(&Vec2::y)}) * frames_[2].dt);
  }

  /// The largest unexplained change in one frame.
  [[nodiscard]] float largest() const { return largest_; }

 private:
  struct Frame {
    Vec2 rate{};
    float dt = 0;
  };

  /// How far the middle rate is outside what its neighbours allow. Each side allows its own rate, and its trend carried
  /// on at up to twice the slope, which leaves room for curves. To stand still needs no explaining.
  [[nodiscard]] float excess(float Vec2::* axis) const {
    const auto rate = [&](std::size_t frame) { return frames_[frame].rate.*axis; };
    const auto [low, high] =
        std::minmax({0.0f, rate(1), 3 * rate(1) - 2 * rate(0), rate(3), 3 * rate(3) - 2 * rate(4)});
    return rate(2) - std::clamp(rate(2), low, high);
  }

  std::array<Frame, 5> frames_{};
  float largest_ = 0;
};

/// Watches a point from outside, as the eye does.
struct Watch {
  Vec2 position{};
  Vec2 velocity{};
  float last_dt = 0;
  Spikes jumps;  ///< In position.
  Spikes kinks;  ///< In velocity.
  History xs{1.2f};
  History ys{1.2f};

  void see(Vec2 now, float dt) {
    const Vec2 speed = (now - std::exchange(position, now)) / dt;
    const float between = last_dt == 0 ? dt : (last_dt + dt) / 2;  // From the middle of one frame to that of the next.
    jumps.add(speed, dt);
    kinks.add((speed - std::exchange(velocity, speed)) / between, between);
    last_dt = dt;
  }

  void plot(float dt) {
    xs.add(position.x, dt);
    ys.add(position.y, dt);
  }
};

}  // namespace demo
