// The calls that every tween has, and that chain.

#include <algorithm>
#include <cmath>
#include <utility>

#include "cotween/unity/dotween/tween.hpp"
#include "unity/dotween/control.hpp"
#include "unity/dotween/sequence_state.hpp"
#include "unity/dotween/tweener_state.hpp"

namespace cotween {

unity::TweenId::TweenId(Transform transform) {
  if (const detail::SceneObject* const object = object_of(transform)) {
    key_.address = detail::dotween::transform_key(*object);
    loop_ = object->loop;
  }
}

unity::TweenId::TweenId(GameObject object) {
  if (const detail::SceneObject* const found = object_of(object)) {
    key_.address = found;
    loop_ = found->loop;
  }
}

unity::TweenId::TweenId(const MonoBehaviour& behaviour) : loop_(detail::membership_of(behaviour).loop) {
  key_.address = &behaviour;
}

namespace detail {
namespace dotween {
namespace {

using Where = std::source_location;

void set_ease(const TweenHandle& handle, TweenEase ease) {
  if (const Opened tween{handle}) std::swap(tween->ease, ease);
}

void set_built_in_ease(const TweenHandle& handle, Ease ease, float overshoot, float period, Where where) {
  const Opened tween{handle};
  if (!tween) return;
  if (std::isfinite(overshoot) && std::isfinite(period)) {
    set_ease(handle, TweenEase{ease, overshoot, period});
  } else {
    refuse(tween.loop(), "SetEase", "the overshoot or the period is not finite; pass finite numbers", where);
  }
}

void set_curve_ease(const TweenHandle& handle, const unity::AnimationCurve& curve) {
  const float length = curve.length() > 0 ? curve[curve.length() - 1].time : 0;
  set_ease(handle, TweenEase{[curve, length](float share, float) { return curve.Evaluate(share * length); }});
}

void set_function_ease(const TweenHandle& handle, unity::EaseFunction ease) {
  const Opened tween{handle};
  if (!tween || !ease) return;
  const float overshoot = tween->ease.overshoot();
  const float period = tween->ease.period();
  set_ease(handle, TweenEase{[ease = std::move(ease), overshoot, period](float share, float duration) {
             const float length = duration > 0 ? duration : 1;
             return ease(share * length, length, overshoot, period);
           }});
}

void set_other_ease(const TweenHandle& handle, const Easing& easing) {
  set_ease(handle, TweenEase{[easing](float share, float) { return easing(share); }});
}

void set_delay(const TweenHandle& handle, Seconds delay, Where where) {
  const Opened tween{handle};
  if (!tween.shapeable("SetDelay", where)) return;
  const std::optional length = checked_time(tween.loop(), delay, "SetDelay", "delay", where);
  if (!length) return;
  if (SequenceState* const sequence = tween->as_sequence()) {
    sequence->prepend_interval(*length);
  } else {
    tween->delay = {*length, 0, *length == 0};
  }
}

void set_loops(const TweenHandle& handle, int loops, std::optional<unity::LoopType> type, Where where) {
  const Opened tween{handle};
  if (!tween.shapeable("SetLoops", where)) return;
  tween->timing.loops = loops < 0 ? Timing::endless : std::max(loops, 1);
  tween->timing.loop_type = type.value_or(tween->timing.loop_type);
}

void set_relative(const TweenHandle& handle, bool relative, Where where) {
  if (const Opened tween{handle}; tween.shapeable("SetRelative", where)) tween->set_relative(relative);
}

void set_speed_based(const TweenHandle& handle, bool speed_based, Where where) {
  const Opened tween{handle};
  if (!tween.shapeable("SetSpeedBased", where)) return;
  if (TweenerState* const tweener = tween->as_tweener()) {
    tweener->speed_based = speed_based;
  } else if (speed_based) {
    refuse(tween.loop(), "SetSpeedBased", "a sequence has no distance; work out a duration", where);
  }
}

void set_update(const TweenHandle& handle, std::optional<unity::UpdateType> type, bool independent) {
  const Opened tween{handle};
  if (!tween) return;
  tween->update_type = std::min(type.value_or(tween->update_type), unity::UpdateType::Manual);
  tween->ignores_time_scale = independent;
  tween->runner->expect(tween->update_type);
}

void set_name(const TweenHandle& handle, Role role, const unity::TweenId& name) {
  const Opened tween{handle};
  if (!tween) return;
  (role == Role::id ? tween->id : tween->target) = name.key();
  tween->runner->ties.tie(*tween, role, name.key().address);
}

void set_link(const TweenHandle& handle, const void* owner, const ObjectLink& link) {
  const Opened tween{handle};
  if (!tween || !owner) return;
  tween->link = link;
  tween->runner->ties.tie(*tween, Role::link, owner);
}

void set_callback(const TweenHandle& handle, Event event, unity::TweenCallback callback) {
  if (const Opened tween{handle}) tween->set_callback(event, std::move(callback));
}

void set_waypoint_callback(const TweenHandle& handle, std::function<void(int)> callback) {
  if (const Opened tween{handle}; tween && tween->as_tweener())
    tween->as_tweener()->on_waypoint.set(std::move(callback));
}

void steer(const TweenHandle& handle, bool (*action)(TweenState&), const char* call, Where where) {
  if (const Opened tween{handle}; tween.steerable(call, where)) action(*tween);
}

}  // namespace
}  // namespace dotween

using dotween::Event;
using dotween::Opened;

template <class Self>
Self TweenSettings<Self>::SetEase(Ease ease, float overshootOrAmplitude, float period, Where where) const {
  dotween::set_built_in_ease(*this, ease, overshootOrAmplitude, period, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetEase(const unity::AnimationCurve& curve) const {
  dotween::set_curve_ease(*this, curve);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetEase(unity::EaseFunction ease) const {
  dotween::set_function_ease(*this, std::move(ease));
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetEase(const Easing& easing) const {
  dotween::set_other_ease(*this, easing);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetDelay(Seconds delay, Where where) const {
  dotween::set_delay(*this, delay, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetLoops(int loops, Where where) const {
  dotween::set_loops(*this, loops, std::nullopt, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetLoops(int loops, unity::LoopType type, Where where) const {
  dotween::set_loops(*this, loops, type, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetRelative(bool isRelative, Where where) const {
  dotween::set_relative(*this, isRelative, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetSpeedBased(bool isSpeedBased, Where where) const {
  dotween::set_speed_based(*this, isSpeedBased, where);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetAutoKill(bool autoKillOnCompletion) const {
  if (const Opened tween{*this}) tween->auto_kill = autoKillOnCompletion;
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetUpdate(bool isIndependentUpdate) const {
  dotween::set_update(*this, std::nullopt, isIndependentUpdate);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetUpdate(unity::UpdateType type, bool isIndependentUpdate) const {
  dotween::set_update(*this, type, isIndependentUpdate);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetId(const unity::TweenId& id) const {
  dotween::set_name(*this, dotween::Role::id, id);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetTarget(const unity::TweenId& target) const {
  dotween::set_name(*this, dotween::Role::target, target);
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetLink(unity::GameObject object, unity::LinkBehaviour behaviour) const {
  dotween::set_link(*this, object_of(object), {object, behaviour, object.activeInHierarchy()});
  return self();
}

template <class Self>
Self TweenSettings<Self>::SetLink(const unity::MonoBehaviour* behaviour) const {
  dotween::set_link(*this, behaviour, {});
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnStart(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::start, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnPlay(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::play, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnUpdate(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::update, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnRewind(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::rewind, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnStepComplete(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::step_complete, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnComplete(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::complete, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnPause(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::pause, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnKill(unity::TweenCallback callback) const {
  dotween::set_callback(*this, Event::kill, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::OnWaypointChange(std::function<void(int)> callback) const {
  dotween::set_waypoint_callback(*this, std::move(callback));
  return self();
}

template <class Self>
Self TweenSettings<Self>::Play(Where where) const {
  const Self tween = self();  // A callback may destroy this handle.
  dotween::steer(tween, dotween::play, "Play", where);
  return tween;
}

template <class Self>
Self TweenSettings<Self>::Pause(Where where) const {
  const Self tween = self();  // A callback may destroy this handle.
  dotween::steer(tween, dotween::pause, "Pause", where);
  return tween;
}

template class TweenSettings<unity::Tween>;
template class TweenSettings<unity::Tweener>;
template class TweenSettings<unity::Sequence>;

}  // namespace detail
}  // namespace cotween
