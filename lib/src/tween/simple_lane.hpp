#pragma once

#include <cstring>

#include "task/clocks.hpp"
#include "task/hints.hpp"
#include "tween/blocks.hpp"
#include "tween/formulas.hpp"

namespace cotween::detail {

[[nodiscard]] inline float float_at(const void* floats, std::size_t index) {
  float number = 0;
  std::memcpy(&number, static_cast<const char*>(floats) + index * sizeof(float), sizeof(float));
  return number;
}

inline void set_float_at(void* floats, std::size_t index, float number) {
  std::memcpy(static_cast<char*>(floats) + index * sizeof(float), &number, sizeof(float));
}

/// A lane whose shape `is_simple`. Such tweens begin and end in their thousands, so they are not unpacked for that.
class SimpleLane {
 public:
  explicit SimpleLane(const Lane& lane) : lane_(lane) { COTWEEN_ASSERT(lane.shape().is_simple()); }

  [[nodiscard]] std::size_t width() const { return lane_.shape().width; }
  [[nodiscard]] TimeBase base() const { return lane_.shape().base; }
  [[nodiscard]] Ease ease() const { return static_cast<Ease>(lane_.shape().curve); }
  [[nodiscard]] void* address() const { return lane_.get<void*>(Column::target); }
  [[nodiscard]] float from(std::size_t index) const { return lane_.get<float>(Column::from, index); }
  [[nodiscard]] float to(std::size_t index) const { return lane_.get<float>(Column::to, index); }
  [[nodiscard]] double start() const { return lane_.get<double>(Column::zero); }
  [[nodiscard]] double duration() const { return lane_.get<double>(Column::duration); }
  [[nodiscard]] double rate() const { return lane_.get<double>(Column::rate); }
  [[nodiscard]] double due() const { return start() + duration(); }
  [[nodiscard]] bool is_over(double time) const { return meets_deadline(time, due(), duration()); }

  /// These are bit for bit what a step to `time` gets.
  [[nodiscard]] float phase_at(double time) const {
    return is_over(time) ? 1 : one_lane::greater(static_cast<float>((time - start()) * rate()), 0.0f);
  }
  [[nodiscard]] float blend_at(double time) const { return cotween::ease(ease(), phase_at(time)); }
  [[nodiscard]] float value(std::size_t index, float blend) const {
    return formulas::plain_value(from(index), to(index), blend);
  }

  COTWEEN_HOT void write(float blend) const {
    void* const target = address();
    if (width() == 1) {
      set_float_at(target, 0, value(0, blend));
      return;
    }
    for (std::size_t i = 0, count = width(); i < count; ++i) set_float_at(target, i, value(i, blend));
  }
  COTWEEN_HOT void write_for(const Moment& moment) const { write(blend_at(moment.on(base()))); }
  [[nodiscard]] bool shows(float blend) const {
    for (std::size_t i = 0; i < width(); ++i) {
      if (float_at(address(), i) != value(i, blend)) return false;
    }
    return true;
  }

  void set_clock(double time, double seconds) const {
    lane_.set(Column::zero, time);
    lane_.set(Column::rate, 1 / seconds);
    lane_.set(Column::duration, seconds);
  }
  void set_ends(std::size_t index, float first, float last) const {
    lane_.set(Column::from, first, index);
    lane_.set(Column::to, last, index);
  }

 private:
  Lane lane_;
};

}  // namespace cotween::detail
