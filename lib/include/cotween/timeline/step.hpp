#pragma once

// A tween as a timeline keeps it: with its type erased, and ready to be copied for each player.

#include <concepts>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

#include "cotween/math/track.hpp"
#include "cotween/tween/animation.hpp"

namespace cotween::detail {

class StepSource {
 public:
  StepSource(const Plan& its_plan, Finiteness its_values) : plan(its_plan), values(its_values) {}
  StepSource(const StepSource&) = delete;
  StepSource& operator=(const StepSource&) = delete;
  virtual ~StepSource() = default;

  /// The caller owns it.
  [[nodiscard]] virtual Order* order() const = 0;
  /// For a track: puts its value at `time` in `value`, which is as a channel keeps one.
  virtual void sample(double /*time*/, void* /*value*/) const {}

  Plan plan;
  Finiteness values;

  bool is_track = false;
};

/// Reads what a tween keeps from its users.
struct TweenParts {
  template <Interpolable T, Access<T> A>
  static const Plan& plan(const TweenWait<T, A>& tween) {
    return tween.plan_;
  }
  template <Interpolable T, Access<T> A>
  static Finiteness finiteness(const TweenWait<T, A>& tween) {
    return tween.finiteness();
  }
  template <Interpolable T, Access<T> A>
  static Order* use_up(TweenWait<T, A>& tween) {
    return tween.erased([&](const auto& erased) { return detail::make_order(tween.plan_, erased); }, nullptr);
  }
};

/// A tween, a shake, a punch or a spring.
template <class W>
concept AnyAnimation = requires(const W& animation) { TweenParts::plan(animation); };

template <AnyAnimation W>
class TweenSource : public StepSource {
  static_assert(std::copy_constructible<W>,
                "each player copies a timeline's tweens: give this one a setter that can be copied");

 public:
  explicit TweenSource(W tween)
      : StepSource(TweenParts::plan(tween), TweenParts::finiteness(tween)), tween_(std::move(tween)) {}

  [[nodiscard]] Order* order() const override {
    W copy = tween_;
    return TweenParts::use_up(copy);
  }

 private:
  W tween_;
};

/// `tween` goes from the track's value at 0 to its last, and only says where the values go.
template <AnyAnimation W, Interpolable T>
class TrackSource final : public TweenSource<W> {
 public:
  TrackSource(W tween, Track<T> track) : TweenSource<W>(std::move(tween)), track_(std::move(track)) {
    this->is_track = true;
    this->plan.call = "Timeline::track";
  }

  void sample(double time, void* value) const override {
    if constexpr (std::is_trivially_copyable_v<T>) {
      const T sampled = track_.sample(time);
      std::memcpy(value, static_cast<const void*>(&sampled), sizeof(T));  // The channel may keep plain floats.
    } else {
      *static_cast<T*>(value) = track_.sample(time);
    }
  }

 private:
  Track<T> track_;
};

struct TimelineStep {
  std::shared_ptr<const StepSource> source;
  double start = 0;  ///< After its delay.
  double end = 0;
};

}  // namespace cotween::detail
