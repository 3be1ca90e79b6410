#pragma once

#include "cotween/cotween.hpp"

// The core's names that a ported script needs to mix in tweens and smoothers, so that `using namespace cotween::unity`
// is enough. Names that games often define for themselves, such as `Event`, `Path` and `Job`, are left out.

// NOLINTBEGIN(misc-unused-using-decls)
namespace cotween::unity {

using namespace std::chrono_literals;
using cotween::Color, cotween::Quat, cotween::Seconds, cotween::Vec2, cotween::Vec3, cotween::Vec4;

using cotween::all, cotween::delay, cotween::next_frame, cotween::race, cotween::timeout, cotween::until;
using cotween::as_task, cotween::stagger;
using cotween::Defer, cotween::Handle, cotween::Outcome, cotween::Task, cotween::TimeBase;
using cotween::Scheduler, cotween::Scope, cotween::Slot;

using cotween::CubicBezier, cotween::Ease, cotween::ease, cotween::Easing;
using cotween::endless, cotween::Repeat, cotween::TweenOptions;
using cotween::finish_tween, cotween::retarget, cotween::reverse_tween, cotween::seek_tween, cotween::stop_tween;
using cotween::is_tweening, cotween::tween_progress, cotween::tween_velocity;
using cotween::punch, cotween::shake, cotween::tween, cotween::tween_at_speed, cotween::tween_by, cotween::tween_with;

using cotween::Damp, cotween::move_towards, cotween::rotate_towards, cotween::smooth, cotween::smooth_damp;
using cotween::exp_smooth, cotween::is_at_rest, cotween::smooth_moving, cotween::Spring, cotween::spring;

}  // namespace cotween::unity
// NOLINTEND(misc-unused-using-decls)
