#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <source_location>

#include "cotween/math/easing.hpp"
#include "cotween/unity/animation_curve.hpp"
#include "cotween/unity/dotween/options.hpp"
#include "cotween/unity/dotween/values.hpp"
#include "cotween/unity/weak_handle.hpp"
#include "cotween/unity/yield_instructions.hpp"

namespace cotween::unity {

/// A DOTween callback. It may kill, create or destroy anything. What it throws becomes a diagnostic. While it runs, its
/// tween does not call it again.
using TweenCallback = std::function<void()>;

/// An ease of your own: from the time and the duration, and `SetEase`'s two numbers, the share of the way to go.
using EaseFunction = std::function<float(float time, float duration, float overshootOrAmplitude, float period)>;

}  // namespace cotween::unity

namespace cotween::detail {

class TweenState;

/// Whether a tween has got somewhere, or is gone.
struct TweenMilestone {
  enum class Kind : std::uint8_t { start, completion, rewind, kill, loops, position };

  WeakHandle<TweenState> tween;
  Kind kind = Kind::completion;
  double amount = 0;

  bool operator()() const;
};

/// What `Tween`, `Tweener` and `Sequence` have in common, other than the calls that chain.
///
/// Each is a handle, as a C# reference is. It becomes null when its tween is killed, which by default is when that
/// completes. Calls on a null one do nothing, and give false or 0. A tween inside a sequence is steered only through
/// the sequence, and gives a diagnostic otherwise.
class TweenHandle {
 protected:
  using Where = std::source_location;

 public:
  TweenHandle() = default;
  TweenHandle(std::nullptr_t) {}
  explicit TweenHandle(WeakHandle<TweenState> state) : state_(state) {}

  explicit operator bool() const { return IsActive(); }
  /// All null tweens are equal.
  friend bool operator==(const TweenHandle& a, const TweenHandle& b) { return a.state_.get() == b.state_.get(); }

  /// Leaves the value where it is, or completes first. `OnKill` comes at once, or from inside an update at the end of
  /// the next pass that reaches this tween.
  void Kill(bool complete = false, Where where = Where::current()) const;
  /// Jumps to the end, unless it loops for ever, and calls `OnUpdate` and `OnComplete`. With `withCallbacks` it calls
  /// all that playing there would, a sequence's inserted callbacks included.
  void Complete(bool withCallbacks = false, Where where = Where::current()) const;
  /// Writes the start value, and plays forwards or pauses. With `includeDelay` it waits out its delay again.
  void Restart(bool includeDelay = true, Where where = Where::current()) const;
  void Rewind(bool includeDelay = true, Where where = Where::current()) const;
  /// Jumps to a time that counts loops, drops the delay, and pauses or plays.
  void Goto(Seconds to, bool andPlay = false, Where where = Where::current()) const;
  /// Backwards, it stops at its start, and neither completes nor is killed there.
  void PlayForward(Where where = Where::current()) const;
  void PlayBackwards(Where where = Where::current()) const;
  /// Changes its direction, but does not resume it.
  void Flip(Where where = Where::current()) const;
  void TogglePause(Where where = Where::current()) const;

  /// Multiplies its time, its delay's included. One that is negative or not finite is refused, with a diagnostic.
  [[nodiscard]] float timeScale() const;
  void setTimeScale(float scale, Where where = Where::current()) const;

  [[nodiscard]] bool IsActive() const { return state_.get() != nullptr; }
  /// True from its creation, during its delay too.
  [[nodiscard]] bool IsPlaying() const;
  [[nodiscard]] bool IsComplete() const;
  [[nodiscard]] bool IsBackwards() const;
  /// -1 for an endless one.
  [[nodiscard]] int Loops() const;
  [[nodiscard]] int CompletedLoops() const;
  [[nodiscard]] float Delay() const;
  /// In seconds, without the delay. With its loops, an endless one lasts for infinity.
  [[nodiscard]] float Duration(bool includeLoops = true) const;
  [[nodiscard]] float Elapsed(bool includeLoops = true) const;
  /// From 0 to 1.
  [[nodiscard]] float ElapsedPercentage(bool includeLoops = true) const;
  /// The same within this loop, counting down on a yoyo's way back.
  [[nodiscard]] float ElapsedDirectionalPercentage() const;

  /// For `co_await`. Each resumes in the frame in which the tween gets there or is killed, and as `WaitUntil` does,
  /// costs at least one frame. Awaiting the tween itself waits for its completion.
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForCompletion() const { return wait(Milestone::completion); }
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForStart() const { return wait(Milestone::start); }
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForRewind() const { return wait(Milestone::rewind); }
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForKill() const { return wait(Milestone::kill); }
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForElapsedLoops(int loops) const {
    return wait(Milestone::loops, loops);
  }
  /// The time counts loops, but not the delay.
  [[nodiscard]] unity::WaitUntil<TweenMilestone> WaitForPosition(Seconds time) const {
    return wait(Milestone::position, time.count());
  }

 private:
  using Milestone = TweenMilestone::Kind;

  friend TweenState* state_of(const TweenHandle& tween) { return tween.state_.get(); }

  [[nodiscard]] unity::WaitUntil<TweenMilestone> wait(Milestone kind, double amount = 0) const {
    return unity::WaitUntil<TweenMilestone>{TweenMilestone{state_, kind, amount}};
  }

  WeakHandle<TweenState> state_;
};

/// The calls that give their tween back, so that they chain. `Self` is `Tween`, `Tweener` or `Sequence`.
///
/// The delay, the loops, `SetRelative` and `SetSpeedBased` are fixed once a tween has started or joined a sequence.
/// Setting one later, or a number that is not finite, gets a diagnostic.
template <class Self>
class TweenSettings : public TweenHandle {  // NOLINT(bugprone-crtp-constructor-accessibility): they are inherited
 public:
  using TweenHandle::TweenHandle;

  /// The default is OutQuad, and for a sequence Linear. Elastic is DOTween's, which swings wider than `cotween::ease`.
  /// `overshootOrAmplitude` shapes Back and Elastic, and `period` is Elastic's, in seconds; 0 is the default.
  Self SetEase(Ease ease, float overshootOrAmplitude = 1.70158f, float period = 0,
               Where where = Where::current()) const;
  /// Keeps a copy, which it samples from 0 to its last key. Its values are used as they are, even at the end.
  Self SetEase(const unity::AnimationCurve& curve) const;
  Self SetEase(unity::EaseFunction ease) const;
  /// A Bezier, steps, or any other of cotween's easings.
  Self SetEase(const Easing& easing) const;

  /// It is served once, and must be exceeded. On a sequence it is an interval in front, which every loop repeats.
  Self SetDelay(Seconds delay, Where where = Where::current()) const;
  /// -1 is for ever, and 0 counts as 1. With no type, it keeps the one that it has.
  Self SetLoops(int loops, Where where = Where::current()) const;
  Self SetLoops(int loops, unity::LoopType type, Where where = Where::current()) const;
  /// Its end value is added to its start. On a sequence, that goes for each tween in it.
  Self SetRelative(bool isRelative = true, Where where = Where::current()) const;
  /// Its duration is a speed, in units or degrees a second. The ease still applies. Not for sequences, nor inside one.
  Self SetSpeedBased(bool isSpeedBased = true, Where where = Where::current()) const;
  /// Whether completing kills it, as it does by default.
  Self SetAutoKill(bool autoKillOnCompletion = true) const;
  /// An independent tween ignores `Time::timeScale`.
  Self SetUpdate(bool isIndependentUpdate) const;
  Self SetUpdate(unity::UpdateType type, bool isIndependentUpdate = false) const;

  /// For `DOTween::Kill` and its kin, which pick tweens by id or by target.
  Self SetId(const unity::TweenId& id) const;
  /// The same. If it is a transform, a game object or a behaviour, its destruction kills the tween.
  Self SetTarget(const unity::TweenId& target) const;
  /// Kills the tween when the object is destroyed. Its being active or not acts at each update. Null does nothing.
  Self SetLink(unity::GameObject object, unity::LinkBehaviour behaviour = unity::LinkBehaviour::KillOnDestroy) const;
  /// Kills the tween when the behaviour is destroyed, before its destructor runs: for callbacks that capture `this`.
  Self SetLink(const unity::MonoBehaviour* behaviour) const;

  /// Each replaces the one that it had. Within an update they come in this order; `OnStart` comes only once.
  Self OnStart(unity::TweenCallback callback) const;
  Self OnPlay(unity::TweenCallback callback) const;
  Self OnUpdate(unity::TweenCallback callback) const;
  Self OnRewind(unity::TweenCallback callback) const;
  Self OnStepComplete(unity::TweenCallback callback) const;
  Self OnComplete(unity::TweenCallback callback) const;
  Self OnPause(unity::TweenCallback callback) const;
  /// The end of the whole loop frees its tweens without this.
  Self OnKill(unity::TweenCallback callback) const;
  /// For a path: gets the index of each point that playing reaches, where 0 is the start.
  Self OnWaypointChange(std::function<void(int)> callback) const;

  /// Resumes it, unless it is at the end that it is heading for.
  Self Play(Where where = Where::current()) const;
  Self Pause(Where where = Where::current()) const;

 private:
  [[nodiscard]] const Self& self() const { return static_cast<const Self&>(*this); }
};

}  // namespace cotween::detail

namespace cotween::unity {

/// Any DOTween tween. Beside `using namespace cotween`, write `unity::Tween`.
class Tween : public detail::TweenSettings<Tween> {
 public:
  using TweenSettings::TweenSettings;
  Tween() = default;
  /// From a `Tweener` or a `Sequence`.
  Tween(const TweenHandle& tween) { static_cast<TweenHandle&>(*this) = tween; }
};

/// A tween of one value. A value that is passed here is of that type, or is one number for every component. One of
/// another type, or a call that this kind of tween has no use for, gets a diagnostic.
class Tweener : public detail::TweenSettings<Tweener> {
 public:
  using TweenSettings::TweenSettings;

  /// Writes its end value at once, and goes from there to the value that it found. If relative, it starts at their sum.
  Tweener From(Where where = Where::current()) const { return From(false, where); }
  template <std::same_as<bool> Bool>
  Tweener From(Bool isRelative, Where where = Where::current()) const {
    return swap_ends(isRelative, where);
  }
  /// Starts at `value`, and keeps its end. If relative, it adds the value that it finds to both.
  Tweener From(const detail::TweenValue& value, bool setImmediately = true, bool isRelative = false,
               Where where = Where::current()) const;

  /// Rewinds, and runs its whole duration again, from its old start or else from the value that it finds. It does not
  /// resume a finished tween. A new duration that is positive sticks. Not inside a sequence.
  Tweener ChangeEndValue(const detail::TweenValue& end, Seconds newDuration = -1, bool snapStartValue = false,
                         Where where = Where::current()) const;
  template <std::same_as<bool> Bool>
  Tweener ChangeEndValue(const detail::TweenValue& end, Bool snapStartValue, Where where = Where::current()) const {
    return ChangeEndValue(end, -1, snapStartValue, where);
  }
  /// The same for its start, or for both.
  Tweener ChangeStartValue(const detail::TweenValue& start, Seconds newDuration = -1,
                           Where where = Where::current()) const;
  /// `ChangeStartValue` and `ChangeEndValue` in one call.
  Tweener ChangeValues(const detail::TweenValue& start, const detail::TweenValue& end, Seconds newDuration = -1,
                       Where where = Where::current()) const;

  /// As in DOTween, this depends on the tween: it closes a path, keeps a colour's tween to alpha, keeps a rotation to
  /// the short way, and otherwise snaps.
  Tweener SetOptions(bool option, Where where = Where::current()) const;
  /// Writes only that axis of a vector.
  Tweener SetOptions(AxisConstraint axis, bool snapping = false, Where where = Where::current()) const;

  /// Turns a transform on a path to face the point that is `lookAhead` of the way further on, a place, or a transform.
  Tweener SetLookAt(float lookAhead, Where where = Where::current()) const;
  Tweener SetLookAt(Vector3 worldPosition, Where where = Where::current()) const;
  Tweener SetLookAt(Transform target, Where where = Where::current()) const;

 private:
  [[nodiscard]] Tweener swap_ends(bool relative, Where where) const;
};

/// Tweens, intervals and callbacks on one timeline. A tween that joins one no longer plays by itself. Its delay shifts
/// its start, and it takes up its duration times its loops.
///
/// A null tween is passed over. Adding to a sequence that has started or is inside another, or adding a tween that is
/// in one already, gets a diagnostic. When the last of its tweens is killed by its target's destruction, so is it.
class Sequence : public detail::TweenSettings<Sequence> {
 public:
  using TweenSettings::TweenSettings;

  /// At the latest end of anything in it.
  Sequence Append(Tween tween, Where where = Where::current()) const;
  /// Lengthens it by a pause at its end.
  Sequence AppendInterval(Seconds interval, Where where = Where::current()) const;
  /// Calls it on reaching what is now the end.
  Sequence AppendCallback(TweenCallback callback, Where where = Where::current()) const;

  /// At the start of the item that was added last.
  Sequence Join(Tween tween, Where where = Where::current()) const;
  /// Calls it at the start of the item that was added last.
  Sequence JoinCallback(TweenCallback callback, Where where = Where::current()) const;

  /// At the front, shifting all else.
  Sequence Prepend(Tween tween, Where where = Where::current()) const;
  /// Shifts all of it later by a pause.
  Sequence PrependInterval(Seconds interval, Where where = Where::current()) const;
  /// Calls it at time 0.
  Sequence PrependCallback(TweenCallback callback, Where where = Where::current()) const;

  /// At a time, which may lengthen it.
  Sequence Insert(Seconds at, Tween tween, Where where = Where::current()) const;
  /// Calls it at that time, which may lengthen the sequence.
  Sequence InsertCallback(Seconds at, TweenCallback callback, Where where = Where::current()) const;
};

}  // namespace cotween::unity

namespace cotween::detail {

template <std::derived_from<TweenHandle> T>
struct WaitFor<T> {
  template <class Job>
  static Call<void> make(Job&& tween) {
    return detail::wait_for(tween.WaitForCompletion());
  }
};

}  // namespace cotween::detail
