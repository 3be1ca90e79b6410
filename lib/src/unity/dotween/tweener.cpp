// The calls that only a `Tweener` has.

#include <optional>
#include <string>

#include "cotween/unity/dotween/tween.hpp"
#include "unity/dotween/control.hpp"
#include "unity/dotween/making.hpp"
#include "unity/dotween/path_motion.hpp"
#include "unity/dotween/segment.hpp"
#include "unity/dotween/tweener_state.hpp"

namespace cotween {
namespace detail::dotween {
namespace {

/// A tweener's start and end, ready for a call that changes them. It tests false if there are none to change.
class Ends {
 public:
  Ends(const TweenHandle& handle, const char* call, std::source_location where)
      : tween_(handle), call_(call), where_(where) {
    if (!tween_) return;
    segment_ = tweener().motion->as_segment();
    if (!segment_) refuse(tween_.loop(), call, "a punch, a shake or a path has no end to set; make a new one", where);
  }

  explicit operator bool() const { return segment_ != nullptr; }
  Segment* operator->() const { return segment_; }
  [[nodiscard]] TweenerState& tweener() const { return *tween_->as_tweener(); }
  [[nodiscard]] bool shapeable() const { return *this && tween_.shapeable(call_, where_); }

  /// Empty, with a diagnostic, for a value that does not fit.
  [[nodiscard]] std::optional<Numbers> fit(const TweenValue& value) const {
    if (!check_numbers(tween_.loop(), is_finite(value), call_, where_)) return std::nullopt;
    const std::size_t width = segment_->width();
    const double first = value.numbers[0];
    if (value.width == 1) return Numbers{first, first, first, first};
    const auto is_vector = [](std::size_t components) { return components == 2 || components == 3; };
    if (value.width == width || (is_vector(value.width) && is_vector(width))) return value.numbers;
    refuse(tween_.loop(), call_,
           "the value has " + std::to_string(value.width) + " components; pass the tween's own type, which has " +
               std::to_string(width),
           where_);
    return std::nullopt;
  }

  /// Makes `change` to the ends, and plays the tween again from its start, if it is playing.
  template <std::invocable Change>
  void change(Seconds new_duration, Change change) const {
    if (!tween_.steerable(call_, where_)) return;
    const std::optional duration = checked_time(tween_.loop(), new_duration, call_, "duration", where_);
    if (!duration) return;
    TweenerState& tween = tweener();
    tween.guarded(change);
    if (*duration > 0) tween.set_length(*duration);
    tween.begun = true;
    tween.aim();
    if (!tween.dead) tween.move_to({}, Heading::backwards, Move{tween, Manner::quiet});
  }

 private:
  Opened tween_;
  Segment* segment_ = nullptr;
  const char* call_;
  std::source_location where_;
};

void set_sight(const TweenHandle& handle, const PathMotion::Sight& sight, bool finite, std::source_location where) {
  const Opened tween{handle};
  if (!tween || !check_numbers(tween.loop(), finite, "SetLookAt", where)) return;
  if (PathMotion* const path = tween->as_tweener()->motion->as_path()) {
    path->sight = sight;
  } else {
    refuse(tween.loop(), "SetLookAt", "the tween follows no path; use DOLookAt", where);
  }
}

}  // namespace
}  // namespace detail::dotween

namespace unity {

using detail::TweenValue;

// Those that run a getter or a setter copy their handle first, because the user's code may destroy the original.

Tweener Tweener::swap_ends(bool relative, Where where) const {
  const Tweener self = *this;
  const detail::dotween::Ends ends{self, "From", where};
  if (!ends.shapeable()) return self;
  ends->relative = ends->relative || relative;
  ends.tweener().guarded([&] {
    ends->swap_ends();
    ends->show_start();
  });
  return self;
}

Tweener Tweener::From(const TweenValue& value, bool setImmediately, bool isRelative, Where where) const {
  using Offset = detail::dotween::Segment::Offset;
  const Tweener self = *this;
  const detail::dotween::Ends ends{self, "From", where};
  const std::optional start = ends.shapeable() ? ends.fit(value) : std::nullopt;
  if (!start) return self;
  ends.tweener().guarded([&] {
    ends->start_at(*start, isRelative ? Offset::from_found : Offset::none);
    if (setImmediately) ends->show_start();
  });
  return self;
}

Tweener Tweener::ChangeEndValue(const TweenValue& end, Seconds newDuration, bool snapStartValue, Where where) const {
  const Tweener self = *this;
  const detail::dotween::Ends ends{self, "ChangeEndValue", where};
  if (const std::optional goal = ends ? ends.fit(end) : std::nullopt) {
    ends.change(newDuration, [&] {
      if (snapStartValue) ends->start_where_it_is();
      ends->end_at(*goal);
    });
  }
  return self;
}

Tweener Tweener::ChangeStartValue(const TweenValue& start, Seconds newDuration, Where where) const {
  const Tweener self = *this;
  const detail::dotween::Ends ends{self, "ChangeStartValue", where};
  if (const std::optional origin = ends ? ends.fit(start) : std::nullopt) {
    ends.change(newDuration, [&] { ends->start_at(*origin); });
  }
  return self;
}

Tweener Tweener::ChangeValues(const TweenValue& start, const TweenValue& end, Seconds newDuration, Where where) const {
  const Tweener self = *this;
  const detail::dotween::Ends ends{self, "ChangeValues", where};
  const std::optional origin = ends ? ends.fit(start) : std::nullopt;
  const std::optional goal = origin ? ends.fit(end) : std::nullopt;
  if (!origin || !goal) return self;
  ends.change(newDuration, [&] {
    ends->start_at(*origin);
    ends->end_at(*goal);
  });
  return self;
}

Tweener Tweener::SetOptions(bool option, Where where) const {
  const detail::dotween::Opened tween{*this};
  if (tween.shapeable("SetOptions", where)) tween->as_tweener()->motion->set_option(option);
  return *this;
}

Tweener Tweener::SetOptions(AxisConstraint axis, bool snapping, Where where) const {
  const detail::dotween::Opened tween{*this};
  if (!tween.shapeable("SetOptions", where)) return *this;
  detail::dotween::Property& property = tween->as_tweener()->motion->property;
  property.axes = axis == AxisConstraint::None ? 0b1111U : 1U << ((static_cast<unsigned>(axis) - 1) % 4);
  property.snapping = snapping;
  return *this;
}

Tweener Tweener::SetLookAt(float lookAhead, Where where) const {
  detail::dotween::set_sight(*this, lookAhead, detail::dotween::is_finite(lookAhead), where);
  return *this;
}

Tweener Tweener::SetLookAt(Vector3 worldPosition, Where where) const {
  detail::dotween::set_sight(*this, worldPosition, detail::dotween::is_finite(worldPosition), where);
  return *this;
}

Tweener Tweener::SetLookAt(Transform target, Where where) const {
  detail::dotween::set_sight(*this, target, true, where);
  return *this;
}

}  // namespace unity
}  // namespace cotween
