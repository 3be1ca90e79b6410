#pragma once

#include <algorithm>
#include <cmath>

namespace cotween::detail {

/// Decides when frames are due and what dt they get. It reads no clock: times are seconds from any fixed moment.
class Pacer {
 public:
  Pacer(double fps, double max_dt) : fps_(fps), max_dt_(max_dt) {}

  void restart(double now) { origin_ = last_ = now; }

  /// When the last frame began, or the restart after it.
  [[nodiscard]] double last() const { return last_; }

  /// Gives the dt of a frame that begins `now`.
  double begin_frame(double now) {
    const double dt = std::clamp(now - last_, 0.0, std::max(max_dt_, 2 / fps_));
    last_ = now;
    return dt;
  }

  /// The first whole number of periods from the origin that is over half a period after the last frame began.
  [[nodiscard]] double due() const { return origin_ + std::floor((last_ - origin_) * fps_ + 1.5) / fps_; }

  [[nodiscard]] double fps() const { return fps_; }
  void set_fps(double fps) {
    fps_ = fps;
    origin_ = last_;
  }

 private:
  double fps_;
  double max_dt_;
  double origin_ = 0;
  double last_ = 0;
};

}  // namespace cotween::detail
