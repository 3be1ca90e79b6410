#include "cotween/unity/dotween/creating.hpp"

#include <utility>

#include "unity/dotween/control.hpp"
#include "unity/dotween/making.hpp"
#include "unity/dotween/segment.hpp"
#include "unity/dotween/sequence_state.hpp"
#include "unity/dotween/tweener_state.hpp"

namespace cotween {
namespace detail {
namespace dotween {

bool check_numbers(const Loop& loop, bool finite, const char* call, std::source_location where) {
  if (!finite) refuse(loop, call, "a number is NaN or infinite; look for a division by zero", where);
  return finite;
}

unity::Tweener make_tweener(Loop& loop, std::unique_ptr<Motion> motion, const Request& request) {
  if (loop.closed()) return nullptr;
  const std::optional duration = checked_time(loop, request.duration, request.call, "duration", request.where);
  if (!duration) return nullptr;
  Runner& runner = *Runner::of(&loop);
  TweenerState& tween = runner.add(std::make_unique<TweenerState>(runner, std::move(motion), *duration, request.where));
  if (const SceneObject* const object = tween.motion->property.object()) {
    runner.ties.tie(tween, Role::subject, transform_key(*object));
    runner.ties.tie(tween, Role::target, transform_key(*object));
  }
  return unity::Tweener{tween.source.handle()};
}

unity::Sequence make_sequence(Loop& loop, std::source_location where) {
  if (loop.closed()) return nullptr;
  Runner& runner = *Runner::of(&loop);
  return unity::Sequence{runner.add(std::make_unique<SequenceState>(runner, where)).source.handle()};
}

namespace {

unity::Tweener tween_in_current_loop(std::unique_ptr<Motion> motion, const TweenValue& end, const Request& request) {
  Loop* const loop = loop_for(request.call, "It gave null.", request.where);
  const InLoop inside{loop};
  if (!loop || !check_numbers(*loop, is_finite(end), request.call, request.where)) return nullptr;
  return make_tweener(*loop, std::move(motion), request);
}

template <DoTweenable T>
Property property_at(T* variable) {
  return Property{accessor_for<T>([variable] { return *variable; }, [variable](T value) { *variable = value; })};
}

/// Makes the variable the tween's target, and ties it for good, since `SetTarget` may name another.
unity::Tweener tied_to(const void* variable, unity::Tweener tween) {
  if (const Opened state{tween}) state->runner->ties.tie(*state, Role::subject, variable);
  return tween.SetTarget(variable);
}

template <DoTweenable T>
unity::Tweener tween_virtual(const T& from, const T& to, std::function<void(T)> deliver, const Request& request) {
  const auto value = std::make_shared<T>(from);
  Property property{accessor_for<T>([value] { return *value; }, [value](T next) { *value = next; })};
  const unity::Tweener tween = tween_in_current_loop(std::make_unique<Segment>(std::move(property), numbers_of(to)),
                                                     is_finite(from) ? to : from, request);
  return deliver ? tween.OnUpdate([value, deliver = std::move(deliver)] { deliver(*value); }) : tween;
}

}  // namespace
}  // namespace dotween

unity::Tweener tween_accessor(TweenAccessor accessor, const TweenValue& end, Seconds duration, const char* call,
                              std::source_location where) {
  dotween::Property property{std::move(accessor)};
  std::unique_ptr<dotween::Motion> motion;
  if (property.is_rotation()) {
    motion = euler_motion(std::move(property), from_numbers<Vec3>(end.numbers), unity::RotateMode::Fast);
  } else {
    motion = std::make_unique<dotween::Segment>(std::move(property), end.numbers);
  }
  return dotween::tween_in_current_loop(std::move(motion), end, {call, duration, where});
}

}  // namespace detail

namespace unity {

Sequence DOTween::Sequence(std::source_location where) { return Sequence(nullptr, where); }

Sequence DOTween::Sequence(const TweenId& target, std::source_location where) {
  detail::Loop* const loop =
      target.loop() ? target.loop() : detail::loop_for("DOTween::Sequence", "It gave null.", where);
  return loop ? detail::dotween::make_sequence(*loop, where).SetTarget(target) : nullptr;
}

Tween DOVirtual::DelayedCall(Seconds delay, TweenCallback callback, bool ignoreTimeScale, std::source_location where) {
  const char* const call = "DOVirtual::DelayedCall";
  detail::Loop* const loop = detail::loop_for(call, "It gave null.", where);
  const detail::InLoop inside{loop};
  if (loop == nullptr || !detail::dotween::checked_time(*loop, delay, call, "delay", where)) return nullptr;
  return detail::dotween::make_sequence(*loop, where)
      .AppendInterval(delay)
      .OnStepComplete(std::move(callback))
      .SetUpdate(ignoreTimeScale);
}

Tweener DOVirtual::Float(float from, float to, Seconds duration, std::function<void(float)> onVirtualUpdate,
                         std::source_location where) {
  return detail::dotween::tween_virtual(from, to, std::move(onVirtualUpdate), {"DOVirtual::Float", duration, where});
}

Tweener DOVirtual::Int(int from, int to, Seconds duration, std::function<void(int)> onVirtualUpdate,
                       std::source_location where) {
  return detail::dotween::tween_virtual(from, to, std::move(onVirtualUpdate), {"DOVirtual::Int", duration, where});
}

Tweener DOVirtual::Vector2(unity::Vector2 from, unity::Vector2 to, Seconds duration,
                           std::function<void(unity::Vector2)> onVirtualUpdate, std::source_location where) {
  return detail::dotween::tween_virtual(from, to, std::move(onVirtualUpdate), {"DOVirtual::Vector2", duration, where});
}

Tweener DOVirtual::Vector3(unity::Vector3 from, unity::Vector3 to, Seconds duration,
                           std::function<void(unity::Vector3)> onVirtualUpdate, std::source_location where) {
  return detail::dotween::tween_virtual(from, to, std::move(onVirtualUpdate), {"DOVirtual::Vector3", duration, where});
}

Tweener DOVirtual::Color(unity::Color from, unity::Color to, Seconds duration,
                         std::function<void(unity::Color)> onVirtualUpdate, std::source_location where) {
  return detail::dotween::tween_virtual(from, to, std::move(onVirtualUpdate), {"DOVirtual::Color", duration, where});
}

float DOVirtual::EasedValue(float from, float to, float lifetimePercentage, Ease ease, float overshootOrAmplitude,
                            float period) {
  const float share = lifetimePercentage > 0 ? lifetimePercentage : 0;
  return Mathf::LerpUnclamped(from, to, detail::dotween::TweenEase{ease, overshootOrAmplitude, period}(share, 1));
}

Tweener DOColor(Color& color, Color to, Seconds duration, std::source_location where) {
  auto motion = color_motion(detail::dotween::property_at(&color), detail::dotween::numbers_of(to));
  return detail::dotween::tied_to(
      &color, detail::dotween::tween_in_current_loop(std::move(motion), to, {"DOColor", duration, where}));
}

Tweener DOFade(Color& color, float to, Seconds duration, std::source_location where) {
  auto motion = color_motion(detail::dotween::property_at(&color), {0, 0, 0, to});
  motion->set_option(true);
  return detail::dotween::tied_to(
      &color, detail::dotween::tween_in_current_loop(std::move(motion), to, {"DOFade", duration, where}));
}

Tweener DOFade(float& alpha, float to, Seconds duration, std::source_location where) {
  auto motion =
      std::make_unique<detail::dotween::Segment>(detail::dotween::property_at(&alpha), detail::dotween::numbers_of(to));
  return detail::dotween::tied_to(
      &alpha, detail::dotween::tween_in_current_loop(std::move(motion), to, {"DOFade", duration, where}));
}

}  // namespace unity
}  // namespace cotween
