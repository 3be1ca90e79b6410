#pragma once

#include <cstdint>

#include <vector>

#include "timeline/timed_tween.hpp"

#include "tween/formulas.hpp"

namespace cotween::detail::timeline {

/// What one step does to one value.
struct Part {
  TimedTween* tween = nullptr;
  std::size_t component = 0;
};

/// A float that moves along one plain curve, or stands still. Most segments are that, and need nothing else.
struct Ramp {
  Cadence cadence{};
  float from = 0;
  float to = 0;

  [[nodiscard]] float value_at(double time) const {
    return formulas::plain_value(from, to, static_cast<float>(cadence.blend_at(time)));
  }
};

/// A stretch of time in which no step on a value begins or ends. The value is its base, plus `added`, plus its layers.
struct Segment {
  double begin = 0;
  Ramp ramp{};
  bool is_ramp = false;
  bool base_runs = false;
  /// For any other type that is only its base, and follows `ramp.cadence`: the channel that writes it. Or null.
  Channel* writer = nullptr;
  std::uint32_t first_layer = 0;
  std::uint32_t layer_count = 0;
  Part base{};          ///< The latest step that is not additive. With none, the base is the value's first.
  Coordinates added{};  ///< What finished layers have left. A base that runs takes it away by its end.
  double added_at = 0;

  [[nodiscard]] bool moves() const { return base_runs || layer_count > 0; }
};

/// One value as a function of the timeline's time. Results go to `Anchor::shown` of a channel of the value's type,
/// whose `Anchor::from` is the value before its first step.
class Segments {
 public:
  enum class Ramps : std::uint8_t { none, where_possible };

  Segments(Channel& keeper, Ramps ramps) : keeper_(&keeper), ramps_(ramps) {}

  [[nodiscard]] bool empty() const { return segments_.empty(); }
  [[nodiscard]] std::size_t size() const { return segments_.size(); }
  const Segment& operator[](std::size_t index) const { return segments_[index]; }
  [[nodiscard]] const Segment& last() const { return segments_.back(); }
  [[nodiscard]] const Segment& at_time(double time) const;

  // Building, in order of time. Set `Anchor::from` before the first step.

  /// Ends the steps that are over by `time`.
  void pass(double time);
  /// A step that is not additive cuts off the one before.
  void add(const Part& part);

  enum class Depth : std::uint8_t { without_layers, without_wobbles, with_layers };
  void show(const Segment& segment, double time, Depth depth = Depth::with_layers) const;
  [[nodiscard]] bool wobbles(const Segment& segment) const;
  /// How far the value is from its base, which this shows.
  [[nodiscard]] Coordinates offset_of(const Segment& segment, double time, Depth depth) const;

 private:
  void find_short_cut(Segment& segment) const;
  void push(Segment segment, double time);
  void end_layer(std::size_t place);
  void show_base(const Segment& segment, double time, Depth depth) const;
  void add_to(const Coordinates& offset, const double* more) const;

  Channel* keeper_;
  std::vector<Segment> segments_;
  std::vector<Part> layers_;  ///< Those of each segment, one after another.
  std::vector<Part> open_layers_;
  Ramps ramps_;
};

}  // namespace cotween::detail::timeline
