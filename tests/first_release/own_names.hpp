#pragma once

// A program written against release 1.0: it includes each of that release's headers, and has names of its own that a
// later release might want. They become ambiguous if one of these headers ever declares them.
// Headers that held only `cotween::detail` were never public, and are left out.

#include <cotween/core/diagnostic.hpp>
#include <cotween/core/result.hpp>
#include <cotween/core/seconds.hpp>
#include <cotween/cotween.hpp>
#include <cotween/math/angle.hpp>
#include <cotween/math/easing.hpp>
#include <cotween/math/key_times.hpp>
#include <cotween/math/lerp.hpp>
#include <cotween/math/lerp_int.hpp>
#include <cotween/math/noise.hpp>
#include <cotween/math/oklab.hpp>
#include <cotween/math/path.hpp>
#include <cotween/math/quat.hpp>
#include <cotween/math/scalar.hpp>
#include <cotween/math/spline.hpp>
#include <cotween/math/track.hpp>
#include <cotween/math/value_traits.hpp>
#include <cotween/math/vector.hpp>
#include <cotween/skeleton.hpp>
#include <cotween/skeleton/animator.hpp>
#include <cotween/skeleton/blend_tree.hpp>
#include <cotween/skeleton/bone.hpp>
#include <cotween/skeleton/clip.hpp>
#include <cotween/skeleton/controllers.hpp>
#include <cotween/skeleton/playback.hpp>
#include <cotween/skeleton/pose.hpp>
#include <cotween/skeleton/skeleton.hpp>
#include <cotween/smooth/each.hpp>
#include <cotween/smooth/exponential.hpp>
#include <cotween/smooth/settings.hpp>
#include <cotween/smooth/spring.hpp>
#include <cotween/smooth/step.hpp>
#include <cotween/smooth/towards.hpp>
#include <cotween/task/combinators.hpp>
#include <cotween/task/defer.hpp>
#include <cotween/task/event.hpp>
#include <cotween/task/handle.hpp>
#include <cotween/task/job.hpp>
#include <cotween/task/job_info.hpp>
#include <cotween/task/mailbox.hpp>
#include <cotween/task/observer.hpp>
#include <cotween/task/scheduler.hpp>
#include <cotween/task/scope.hpp>
#include <cotween/task/slot.hpp>
#include <cotween/task/stagger.hpp>
#include <cotween/task/task.hpp>
#include <cotween/task/timeout.hpp>
#include <cotween/task/timing.hpp>
#include <cotween/task/waits.hpp>
#include <cotween/tween/control.hpp>
#include <cotween/tween/options.hpp>
#include <cotween/tween/tween.hpp>
#include <cotween/tween/wobble.hpp>
#include <cotween/unity.hpp>
#include <cotween/unity/animation_curve.hpp>
#include <cotween/unity/behaviour_ref.hpp>
#include <cotween/unity/core_names.hpp>
#include <cotween/unity/coroutine.hpp>
#include <cotween/unity/mathf.hpp>
#include <cotween/unity/mono_behaviour.hpp>
#include <cotween/unity/player_loop.hpp>
#include <cotween/unity/quaternion.hpp>
#include <cotween/unity/time.hpp>
#include <cotween/unity/vector.hpp>
#include <cotween/unity/yield_instructions.hpp>

#ifdef HAS_ASIO
#include <cotween/adapters/asio.hpp>
#include <cotween/adapters/asio/async_wait.hpp>
#include <cotween/adapters/asio/frame_loop.hpp>
#include <cotween/adapters/asio/use_task.hpp>
#endif

#ifdef HAS_GLM
#include <cotween/adapters/glm.hpp>
#endif

#ifdef HAS_GLTF
#include <cotween/adapters/gltf.hpp>
#endif

#ifdef HAS_SPDLOG
#include <cotween/adapters/spdlog.hpp>
#endif

#ifdef HAS_TESTING
#include <cotween/testing.hpp>
#include <cotween/testing/action.hpp>
#include <cotween/testing/export.hpp>
#include <cotween/testing/frame_rate.hpp>
#include <cotween/testing/point.hpp>
#include <cotween/testing/recording.hpp>
#include <cotween/testing/recording_matchers.hpp>
#include <cotween/testing/scenario.hpp>
#include <cotween/testing/script.hpp>
#include <cotween/testing/trace.hpp>
#include <cotween/testing/trace_matchers.hpp>
#include <cotween/testing/value_matchers.hpp>
#endif

using namespace cotween;
using namespace cotween::unity;

struct Transform {
  Vec3 position;
};

struct Animated {};
struct AnimatedRef {};
struct Camera {};
struct Component {};
struct Cue {};
struct Debug {};
struct DOTween {};
struct EventQueue {};
struct GameObject {};
struct Gradient {};
struct Label {};
struct Marker {};
struct Matrix4x4 {};
struct Node {};
struct Object {};
struct Random {};
struct Rect {};
struct SceneBehaviour {};
struct Sequence {};
struct Skin {};
struct Space {};
struct Timeline {};
struct TimelinePlayer {};
struct Tweener {};
struct TypeId {};

inline constexpr int first_of = 1, fling = 2, follow = 3, skip = 4, spring_to = 5, DOFade = 6, DOColor = 7;

/// A second base for a behaviour, whose members clash if `MonoBehaviour` ever gains them.
struct Entity {
  Transform transform;
  int gameObject = 0, name = 0, tag = 0, GetComponent = 0, AddComponent = 0, print = 0;
};
