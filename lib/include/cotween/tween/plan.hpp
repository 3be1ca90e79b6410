#pragma once

#include <cstdint>
#include <limits>
#include <source_location>
#include <type_traits>

#include "cotween/math/quat.hpp"
#include "cotween/smooth/settings.hpp"
#include "cotween/task/wait.hpp"
#include "cotween/tween/channel.hpp"
#include "cotween/tween/options.hpp"

namespace cotween::detail {

template <Interpolable T>
struct TweenValues {
  T from;
  T to;
  Delta<T> span{};  ///< The change of a `tween_by`.
  Delta<T> push{};  ///< The starting velocity, or the strength of a shake or a punch.
};

struct Order;
struct ValueRecord;

enum class Course : std::uint8_t { to, by, at_speed, shake, punch, spring, follow, fling };

/// The settings of a spring, a `follow` or a `fling`.
struct SpringPlan {
  Spring spring{};
  float max_speed = std::numeric_limits<float>::infinity();
  float rest_distance = 0;
  bool is_damp = false;  ///< Then `spring.stiffness` is a smooth time, and the rest of it means nothing.
  bool has_min = false;  ///< A fling's bounds are its `from` and `to`.
  bool has_max = false;
  bool has_bad_bounds = false;
};

/// How a tween shares its value.
struct ClaimRules {
  bool is_locked : 1 = false;
  bool lets_task_go_on : 1 = false;
};

/// A tween's arguments, other than its values.
struct Plan {
  Course course = Course::to;
  double length = 0;  ///< One cycle's duration, or with `Course::at_speed` the speed.
  TweenOptions options;
  const char* call = "";
  std::source_location where;
  float frequency = 0;  ///< A shake's, a punch's oscillations, or a fling's friction.
  std::uint32_t seed = 0;
  bool has_from = false;
  bool has_velocity = false;
  bool additive = false;
  ClaimRules rules{};
  SpringPlan springing{};

  [[nodiscard]] bool wobbles() const { return course == Course::shake || course == Course::punch; }
  [[nodiscard]] bool springs() const { return course >= Course::spring; }
};

/// What a tween brings besides its values.
struct Extension {
  ValueRecord* record = nullptr;      ///< Of an `Animated`, whose address is to be read from it.
  GoalSource* goal_source = nullptr;  ///< The engine takes it over.
};

/// A tween of packed floats or of a `Quat`, in memory. Those need no `Channel` of their own.
struct PackedTween {
  Target target;
  TweenValues<PackedFloats> values;
  Extension extension{};
};

/// A tween of any other kind. Each array has a number for each component.
struct ChannelTween {
  Channel* channel;  ///< The engine takes it over.
  const double* span;
  const double* push;
  Extension extension{};
};

enum class Finiteness : std::uint8_t { finite, not_finite };

bool accept_tween(Core& core, const Plan& plan, Finiteness values);
Step begin_tween(Core& core, Node& node, const Plan& plan, const PackedTween& tween);
Step begin_tween(Core& core, Node& node, const Plan& plan, const ChannelTween& tween);

/// A tween's arguments, for the caller to own and begin later.
[[nodiscard]] Order* make_order(const Plan& plan, const PackedTween& tween);
[[nodiscard]] Order* make_order(const Plan& plan, const ChannelTween& tween);

/// A variable that a tween can write, given the type that a forwarding reference deduced for it.
template <class R>
concept Writable = std::is_lvalue_reference_v<R> && !std::is_const_v<std::remove_reference_t<R>> &&
                   Interpolable<std::remove_reference_t<R>>;

/// An `Animated` or an `AnimatedRef`.
template <class R>
concept Movable = requires { typename std::remove_cvref_t<R>::MovableValue; };

template <Movable R>
using ValueOf = typename std::remove_cvref_t<R>::MovableValue;

/// One through which a tween can write.
template <class R>
concept WritableMovable = Movable<R> && std::is_convertible_v<R, typename std::remove_cvref_t<R>::Reference>;

/// Converts from anything, so that an overload which only explains a mistake takes any call.
struct Ignored {
  Ignored() = default;
  template <class... Arguments>
  Ignored(const Arguments&...) {}
};

}  // namespace cotween::detail
