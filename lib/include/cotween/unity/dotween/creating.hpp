#pragma once

#include <concepts>
#include <functional>
#include <source_location>
#include <type_traits>
#include <utility>

#include "cotween/unity/core_names.hpp"
#include "cotween/unity/dotween/tween.hpp"

// Each call here makes its tween in the current loop. With no current loop, or a number that is not finite, it gives
// null and a diagnostic. A negative duration counts as zero. A getter or setter that throws kills its tween.

namespace cotween::detail {

unity::Tweener tween_accessor(TweenAccessor accessor, const TweenValue& end, Seconds duration, const char* call,
                              std::source_location where);

template <class Get>
using Gotten = std::remove_cvref_t<std::invoke_result_t<Get&>>;

}  // namespace cotween::detail

namespace cotween::unity {

/// DOTween's static calls.
namespace DOTween {

/// Moves a number, a vector, a colour or a `Rect` through `get` and `set`. Integers round halves to even. Nothing ties
/// it to what those capture: for `this`, add `SetLink(this)`.
template <std::invocable Get, std::invocable<detail::Gotten<Get>> Set>
  requires detail::DoTweenable<detail::Gotten<Get>>
Tweener To(Get get, Set set, const detail::Gotten<Get>& end, Seconds duration,
           std::source_location where = std::source_location::current()) {
  return detail::tween_accessor(detail::accessor_for<detail::Gotten<Get>>(std::move(get), std::move(set)), end,
                                duration, "DOTween::To", where);
}

/// The same for a rotation, to Euler angles, as `DORotate` goes.
template <std::invocable Get, std::invocable<detail::Gotten<Get>> Set>
  requires detail::Rotation<detail::Gotten<Get>>
Tweener To(Get get, Set set, Vector3 degrees, Seconds duration,
           std::source_location where = std::source_location::current()) {
  return detail::tween_accessor(detail::accessor_for<detail::Gotten<Get>>(std::move(get), std::move(set)), degrees,
                                duration, "DOTween::To", where);
}

/// The same for a float with no getter.
template <std::invocable<float> Set>
Tweener To(Set set, float start, float end, Seconds duration,
           std::source_location where = std::source_location::current()) {
  return DOTween::To([start] { return start; }, std::move(set), end, duration, where);
}

/// An empty sequence, which plays from the next update.
unity::Sequence Sequence(std::source_location where = std::source_location::current());
/// The same, with `SetTarget`.
unity::Sequence Sequence(const TweenId& target, std::source_location where = std::source_location::current());

}  // namespace DOTween

/// Tweens of no stored value.
namespace DOVirtual {

/// Calls `callback` after `delay`, and again for each loop that it is given. It ignores `Time::timeScale` by default.
Tween DelayedCall(Seconds delay, TweenCallback callback, bool ignoreTimeScale = true,
                  std::source_location where = std::source_location::current());

/// Gives each value to `onVirtualUpdate`. That is its `OnUpdate`, so setting another disconnects it.
Tweener Float(float from, float to, Seconds duration, std::function<void(float)> onVirtualUpdate,
              std::source_location where = std::source_location::current());
/// \copydoc Float
Tweener Int(int from, int to, Seconds duration, std::function<void(int)> onVirtualUpdate,
            std::source_location where = std::source_location::current());
/// \copydoc Float
Tweener Vector2(unity::Vector2 from, unity::Vector2 to, Seconds duration,
                std::function<void(unity::Vector2)> onVirtualUpdate,
                std::source_location where = std::source_location::current());
/// \copydoc Float
Tweener Vector3(unity::Vector3 from, unity::Vector3 to, Seconds duration,
                std::function<void(unity::Vector3)> onVirtualUpdate,
                std::source_location where = std::source_location::current());
/// \copydoc Float
Tweener Color(unity::Color from, unity::Color to, Seconds duration, std::function<void(unity::Color)> onVirtualUpdate,
              std::source_location where = std::source_location::current());

/// What a tween of one second would give at `lifetimePercentage`, which is clamped to 0..1. It needs no loop.
[[nodiscard]] float EasedValue(float from, float to, float lifetimePercentage, Ease ease,
                               float overshootOrAmplitude = 1.70158f, float period = 0);

}  // namespace DOVirtual

/// Moves all four channels. The tween's target is `&color`. If the variable lies inside a behaviour, the tween is
/// killed when that is destroyed; any other must outlive it, and stay put.
Tweener DOColor(Color& color, Color to, Seconds duration, std::source_location where = std::source_location::current());
/// The same for its alpha alone.
Tweener DOFade(Color& color, float to, Seconds duration, std::source_location where = std::source_location::current());
/// The same for an opacity that is a number, such as a `CanvasGroup`'s.
Tweener DOFade(float& alpha, float to, Seconds duration, std::source_location where = std::source_location::current());

}  // namespace cotween::unity
