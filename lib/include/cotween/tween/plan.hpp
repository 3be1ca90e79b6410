#pragma once

#include <cstdint>
#include <source_location>

#include "cotween/task/wait.hpp"
#include "cotween/tween/channel.hpp"
#include "cotween/tween/options.hpp"

namespace cotween::detail {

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

struct PackedTween {
  Target target;
  TweenValues<PackedFloats> values;
};

enum class Finiteness : std::uint8_t { finite, not_finite };

bool accept_tween(Core& core, const Plan& plan, Finiteness values);
Step begin_tween(Core& core, Node& node, const Plan& plan, const PackedTween& tween);
/// Takes over `channel`.
Step begin_tween(Core& core, Node& node, const Plan& plan, Channel* channel);

template <Interpolable T, Access<T> A>
class TweenWait : public Wait {
 public:
  TweenWait(A access, const TweenValues<T>& values, const Plan& plan)
      : access_(std::move(access)), values_(values), plan_(plan) {}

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
    } else {
      return detail::begin_tween(core, node, plan_, new TypedChannel<T, A>(std::move(access_), values_));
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
