#pragma once

#include <cstdint>
#include <source_location>

#include "cotween/math/quat.hpp"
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

enum class Course : std::uint8_t { to, by, at_speed, shake, punch };

/// A tween's arguments, other than its values.
struct Plan {
  Course course = Course::to;
  double length = 0;  ///< One cycle's duration, or with `Course::at_speed` the speed.
  TweenOptions options;
  const char* call = "";
  std::source_location where;
  float frequency = 0;  ///< A shake's, or a punch's oscillations.
  std::uint32_t seed = 0;
  bool has_from = false;
  bool has_velocity = false;

  [[nodiscard]] bool wobbles() const { return course == Course::shake || course == Course::punch; }
};

/// A tween of packed floats or of a `Quat`, in memory. Those need no `Channel` of their own.
struct PackedTween {
  Target target;
  TweenValues<PackedFloats> values;
};

/// A tween of any other kind. Each array has a number for each component.
struct ChannelTween {
  Channel* channel;  ///< The engine takes it over.
  const double* span;
  const double* push;
};

enum class Finiteness : std::uint8_t { finite, not_finite };

bool accept_tween(Core& core, const Plan& plan, Finiteness values);
Step begin_tween(Core& core, Node& node, const Plan& plan, const PackedTween& tween);
Step begin_tween(Core& core, Node& node, const Plan& plan, const ChannelTween& tween);

template <Interpolable T, Access<T> A>
class TweenWait : public Wait {
 public:
  using AwaitInPlace = void;

  TweenWait(A access, const TweenValues<T>& values, const Plan& plan)
      : access_(std::move(access)), values_(values), plan_(plan) {}
  /// The same, with no copy of a plan that has only just been written: that would stall the processor.
  TweenWait(A access, const TweenValues<T>& values, Course course, double length, const TweenOptions& options,
            const char* call, std::source_location where)
      : access_(std::move(access)), values_(values), plan_{course, length, options, call, where} {}

  bool accept(Core& core) const final {
    const bool finite = (plan_.course == Course::by || detail::has_finite_parts(values_.to)) &&
                        (!plan_.has_from || detail::has_finite_parts(values_.from)) &&
                        detail::all_finite(values_.span) && detail::all_finite(values_.push);
    return detail::accept_tween(core, plan_, finite ? Finiteness::finite : Finiteness::not_finite);
  }

  Step begin(Core& core, Node& node) final {
    if constexpr (Packed<T> && std::is_same_v<A, InMemory<T>>) {
      const TweenValues<PackedFloats> floats{detail::packed(values_.from), detail::packed(values_.to),
                                             detail::packed_delta<T>(values_.span),
                                             detail::packed_delta<T>(values_.push)};
      return detail::begin_tween(core, node, plan_, PackedTween{access_.target(), floats});
    } else if constexpr (std::is_same_v<A, InMemory<Quat>>) {
      const auto floats = [](const Quat& q) { return PackedFloats{q.x, q.y, q.z, q.w}; };
      const auto padded = [](const Delta<Quat>& turn) { return PackedFloats{turn[0], turn[1], turn[2], 0}; };
      const TweenValues<PackedFloats> values{floats(values_.from), floats(values_.to), padded(values_.span),
                                             padded(values_.push)};
      return detail::begin_tween(core, node, plan_, PackedTween{access_.target(), values});
    } else {
      const auto span = detail::as_doubles(values_.span);
      const auto push = detail::as_doubles(values_.push);
      auto* const channel = new TypedChannel<T, A>(std::move(access_), values_.from, values_.to);
      return detail::begin_tween(core, node, plan_, ChannelTween{channel, span.data(), push.data()});
    }
  }

 protected:
  TweenWait(const TweenWait&) = default;
  TweenWait(TweenWait&&) noexcept = default;
  TweenWait& operator=(const TweenWait&) = default;
  TweenWait& operator=(TweenWait&&) noexcept = default;
  ~TweenWait() = default;

  void set_from(const T& start) {
    values_.from = start;
    plan_.has_from = true;
  }
  void set_velocity(const Velocity<T>& velocity) {
    values_.push = detail::to_delta<T>(velocity);
    plan_.has_velocity = true;
  }

 private:
  A access_;
  TweenValues<T> values_;
  Plan plan_;
};

/// A variable that a tween can write, given the type that a forwarding reference deduced for it.
template <class R>
concept Writable = std::is_lvalue_reference_v<R> && !std::is_const_v<std::remove_reference_t<R>> &&
                   Interpolable<std::remove_reference_t<R>>;

/// Converts from anything, so that an overload which only explains a mistake takes any call.
struct Ignored {
  Ignored() = default;
  template <class... Arguments>
  Ignored(const Arguments&...) {}
};

}  // namespace cotween::detail
