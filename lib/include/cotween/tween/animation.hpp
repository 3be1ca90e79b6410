#pragma once

// What every tween, shake and spring has in common as a job.

#include <concepts>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/task/handle.hpp"
#include "cotween/tween/plan.hpp"

namespace cotween::detail {

/// An access that names a value in memory, directly or through the record of an `Animated`.
template <class A, class T>
concept ReachesMemory = std::is_same_v<A, InMemory<T>> || requires(const A& access) { access.record(); };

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

  bool accept(Core& core) const override { return detail::accept_tween(core, plan_, finiteness()); }
  Step begin(Core& core, Node& node) override { return begin_with(core, node, nullptr); }

 protected:
  friend struct TweenParts;

  TweenWait(const TweenWait&) = default;
  TweenWait(TweenWait&&) noexcept = default;
  TweenWait& operator=(const TweenWait&) = default;
  TweenWait& operator=(TweenWait&&) noexcept = default;
  ~TweenWait() = default;

  [[nodiscard]] Finiteness finiteness() const {
    const bool finite = (plan_.course == Course::by || detail::has_finite_parts(values_.to)) &&
                        (!(plan_.has_from || plan_.springing.has_min) || detail::has_finite_parts(values_.from)) &&
                        detail::all_finite(values_.span) && detail::all_finite(values_.push);
    return finite ? Finiteness::finite : Finiteness::not_finite;
  }

  Step begin_with(Core& core, Node& node, GoalSource* goal_source) {
    return erased([&](const auto& tween) { return detail::begin_tween(core, node, plan_, tween); }, goal_source);
  }

  /// Calls `use` with this as a `PackedTween` or a `ChannelTween`, which uses it up.
  template <std::invocable<const PackedTween&> Use>
  auto erased(Use use, GoalSource* goal_source) {
    Extension extension{nullptr, goal_source};
    if constexpr (requires { access_.record(); }) extension.record = access_.record();
    if constexpr (Packed<T> && ReachesMemory<A, T>) {
      const TweenValues<PackedFloats> floats{detail::packed(values_.from), detail::packed(values_.to),
                                             detail::packed_delta<T>(values_.span),
                                             detail::packed_delta<T>(values_.push)};
      return use(PackedTween{access_.target(), floats, extension});
    } else if constexpr (std::is_same_v<T, Quat> && ReachesMemory<A, T>) {
      const auto floats = [](const Quat& q) { return PackedFloats{q.x, q.y, q.z, q.w}; };
      const auto padded = [](const Delta<Quat>& turn) { return PackedFloats{turn[0], turn[1], turn[2], 0}; };
      const TweenValues<PackedFloats> values{floats(values_.from), floats(values_.to), padded(values_.span),
                                             padded(values_.push)};
      return use(PackedTween{access_.target(), values, extension});
    } else {
      const auto span = detail::as_doubles(values_.span);
      const auto push = detail::as_doubles(values_.push);
      return use(ChannelTween{make_channel(), span.data(), push.data(), extension});
    }
  }

  Plan& plan() { return plan_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  A& access() { return access_; }
  void set_from(const T& start) {
    values_.from = start;
    plan_.has_from = true;
  }
  void set_velocity(const Velocity<T>& velocity) {
    values_.push = detail::to_delta<T>(velocity);
    plan_.has_velocity = true;
  }

 private:
  Channel* make_channel() {
    if constexpr (ReachesMemory<A, T>) {
      return new TypedChannel<T, InMemory<T>>({static_cast<T*>(access_.target().address)}, values_.from, values_.to);
    } else {
      return new TypedChannel<T, A>(std::move(access_), values_.from, values_.to);
    }
  }

  A access_;
  TweenValues<T> values_;
  Plan plan_;
};

/// An animation that gives its `Outcome` when it is awaited.
template <AnyWait W>
class [[nodiscard("this does nothing until you co_await it or pass it to start()")]] Continuing final : public Wait {
 public:
  explicit Continuing(W animation) : animation_(std::move(animation)) {}

  [[nodiscard]] Continuing locked() const { return Continuing{animation_.locked()}; }
  [[nodiscard]] Continuing additive() const { return Continuing{animation_.additive()}; }

  bool accept(Core& core) const override { return animation_.accept(core); }
  Step begin(Core& core, Node& node) override { return animation_.begin(core, node); }
  Outcome result(Context& context) {
    context.rethrow_if_failed();
    return std::exchange(context.outcome, Outcome::completed);
  }

 private:
  W animation_;
};

/// The ways in which any animation can share its value. `Self` derives from this.
template <class Self, Interpolable T, Access<T> A>
class Animation : public TweenWait<T, A> {  // NOLINT(bugprone-crtp-constructor-accessibility): they are inherited
 public:
  using TweenWait<T, A>::TweenWait;

  /// The same animation, which cannot be replaced: a newer one on its value ends as `replaced`, and never writes.
  /// Stopping its job still stops it.
  [[nodiscard]] Self locked() const {
    Self changed = static_cast<const Self&>(*this);
    static_cast<Animation&>(changed).plan().rules.is_locked = true;
    return changed;
  }

  /// The same animation, which alone ends if it is replaced, is stopped by its value, or loses its value. Its task then
  /// goes on at the start of the next update phase. `co_await` gives the `Outcome`.
  [[nodiscard]] auto or_continue() const {
    Self changed = static_cast<const Self&>(*this);
    static_cast<Animation&>(changed).plan().rules.lets_task_go_on = true;
    return Continuing<Self>{std::move(changed)};
  }
};

}  // namespace cotween::detail
