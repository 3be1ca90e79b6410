// Every public name of release 1.0. It has only to compile. Add to this file, and never change or remove a line.

#include "own_names.hpp"

// NOLINTBEGIN(misc-unused-using-decls, bugprone-macro-parentheses)
namespace release_1_0 {

/// The enumerators keep their numbers.
template <int... Numbers>
constexpr bool numbered(auto... values) {
  return ((static_cast<int>(values) == Numbers) && ...);
}
constexpr bool in_order(auto... values) {
  int number = 0;
  return ((static_cast<int>(values) == number++) && ...);
}

template <class T>
struct Derived;

/// The class has these members.
#define MEMBERS(Type, ...)      \
  template <>                   \
  struct Derived<Type> : Type { \
    using T = Type;             \
    using __VA_ARGS__;          \
  }

/// The struct is an aggregate with these fields, in this order.
#define FIELDS(Type, ...) static_assert(requires(Type t) { Type{__VA_ARGS__}; })

namespace Mathf = unity::Mathf;
namespace Time = unity::Time;

namespace in_core_cotween {
using cotween::Aim, cotween::Aim2D, cotween::aim_bone, cotween::AimTracker, cotween::AimTracker2D, cotween::all,
    cotween::all_eases, cotween::Angle, cotween::angle_between, cotween::Animator, cotween::Animator2D,
    cotween::as_task, cotween::BasicAim, cotween::BasicAimTracker, cotween::BasicAnimator, cotween::BasicBlendTree,
    cotween::BasicClip, cotween::BasicPose, cotween::BasicSkeleton, cotween::BasicTwoBoneIk, cotween::blend_poses,
    cotween::BlendStop, cotween::BlendTree, cotween::BlendTree2D, cotween::Bone2D, cotween::Bone3D, cotween::BoneIndex,
    cotween::BoneMask, cotween::BonePoint, cotween::BoneRotation, cotween::BoneTracks, cotween::BoneTracks2D,
    cotween::BoneTracks3D, cotween::BoneType, cotween::BranchInfo, cotween::CatmullRomOptions, cotween::clamp_to_gamut,
    cotween::Clip, cotween::Clip2D, cotween::Color, cotween::cross, cotween::CubicBezier, cotween::Damp, cotween::Defer,
    cotween::delay, cotween::delta_time, cotween::Diagnostic, cotween::DiagnosticRedirect, cotween::DiagnosticSink,
    cotween::direction_of, cotween::distance_between, cotween::Done, cotween::dot, cotween::Ease, cotween::ease,
    cotween::ease_count, cotween::ease_name, cotween::ease_named, cotween::Easing, cotween::endless, cotween::Error,
    cotween::Event, cotween::exp_smooth, cotween::FadeMode, cotween::finish_tween, cotween::full_turn,
    cotween::half_turn, cotween::Handle, cotween::heading_of, cotween::Interpolable, cotween::Interpolation,
    cotween::inverse, cotween::inverse_lerp, cotween::is_at_rest, cotween::is_tweening, cotween::Job, cotween::JobInfo,
    cotween::JobLabel, cotween::JobResult, cotween::Jump, cotween::KnotSpacing, cotween::length, cotween::lerp,
    cotween::lerp_clamped, cotween::lerp_int, cotween::lerp_oklab, cotween::linear_to_srgb, cotween::Mailbox,
    cotween::max_blend_depth, cotween::Members, cotween::ModelBone, cotween::ModelBone2D, cotween::ModelBone3D,
    cotween::move_towards, cotween::next, cotween::next_frame, cotween::nlerp, cotween::no_bone, cotween::NoiseOptions,
    cotween::normalized, cotween::Observer, cotween::Oklab, cotween::Outcome, cotween::Path, cotween::PathPoint,
    cotween::PathShape, cotween::perlin, cotween::perlin_over_time, cotween::Phase, cotween::ping_pong,
    cotween::Playback, cotween::PlayOptions, cotween::PlayOutcome, cotween::Pose, cotween::Pose2D, cotween::punch,
    cotween::PunchOptions, cotween::Quat, cotween::race, cotween::remap, cotween::remap_clamped, cotween::repeat,
    cotween::Repeat, cotween::Replacement, cotween::report, cotween::RestLimits, cotween::Result, cotween::retarget,
    cotween::reverse_tween, cotween::rotate_towards, cotween::rotation_vector, cotween::Scalar, cotween::Scheduler,
    cotween::Scope, cotween::Seconds, cotween::seek_tween, cotween::shake, cotween::ShakeOptions,
    cotween::shortest_turn, cotween::Skeleton, cotween::Skeleton2D, cotween::slerp, cotween::Slot, cotween::smooth,
    cotween::smooth_damp, cotween::smooth_damp_each, cotween::smooth_each, cotween::smooth_moving, cotween::Smoothable,
    cotween::smoothstep, cotween::solve_two_bone_ik, cotween::speed_from_half_life, cotween::speed_from_lerp_factor,
    cotween::Spring, cotween::spring, cotween::spring_each, cotween::srgb_to_linear, cotween::stagger, cotween::Steps,
    cotween::stop_tween, cotween::Task, cotween::TimeBase, cotween::timeout, cotween::to_degrees, cotween::to_oklab,
    cotween::to_radians, cotween::to_srgb, cotween::to_string, cotween::Track, cotween::TrackEnds, cotween::TrackKey,
    cotween::turn_fraction, cotween::Tween, cotween::tween, cotween::tween_at_speed, cotween::tween_by,
    cotween::tween_progress, cotween::tween_velocity, cotween::tween_with, cotween::TweenOptions,
    cotween::TweenSelector, cotween::TwoBoneIk, cotween::TwoBoneIk2D, cotween::until, cotween::ValueTraits,
    cotween::Vec2, cotween::Vec3, cotween::Vec4, cotween::Velocity, cotween::WaitKind, cotween::Wrap,
    cotween::wrap_angle;
}

namespace in_core_unity {
using unity::all, unity::AnimationCurve, unity::as_task, unity::BehaviourRef, unity::Color, unity::Coroutine,
    unity::CubicBezier, unity::CustomYieldInstruction, unity::Damp, unity::Defer, unity::delay, unity::Destroy,
    unity::Ease, unity::ease, unity::Easing, unity::endless, unity::exp_smooth, unity::finish_tween, unity::Handle,
    unity::IEnumerator, unity::is_at_rest, unity::is_tweening, unity::Keyframe, unity::MonoBehaviour,
    unity::move_towards, unity::next_frame, unity::NextFrame, unity::Outcome, unity::PlayerLoop, unity::punch,
    unity::Quat, unity::Quaternion, unity::race, unity::Repeat, unity::retarget, unity::reverse_tween,
    unity::rotate_towards, unity::Scheduler, unity::Scope, unity::Seconds, unity::seek_tween, unity::shake, unity::Slot,
    unity::smooth, unity::smooth_damp, unity::smooth_moving, unity::Spring, unity::spring, unity::stagger,
    unity::stop_tween, unity::Task, unity::TimeBase, unity::timeout, unity::tween, unity::tween_at_speed,
    unity::tween_by, unity::tween_progress, unity::tween_velocity, unity::tween_with, unity::TweenOptions, unity::until,
    unity::Vec2, unity::Vec3, unity::Vec4, unity::Vector2, unity::Vector3, unity::WaitForEndOfFrame,
    unity::WaitForFixedUpdate, unity::WaitForSeconds, unity::WaitForSecondsRealtime, unity::WaitUntil, unity::WaitWhile,
    unity::WeightedMode, unity::WrapMode;
}

namespace in_core_time {
using Time::deltaTime, Time::fixedDeltaTime, Time::fixedTime, Time::fixedTimeAsDouble, Time::fixedUnscaledDeltaTime,
    Time::frameCount, Time::inFixedTimeStep, Time::maximumDeltaTime, Time::realtimeSinceStartup,
    Time::realtimeSinceStartupAsDouble, Time::setFixedDeltaTime, Time::setMaximumDeltaTime, Time::setTimeScale,
    Time::time, Time::timeAsDouble, Time::timeScale, Time::unscaledDeltaTime, Time::unscaledTime,
    Time::unscaledTimeAsDouble;
}

namespace in_core_mathf {
using Mathf::Abs, Mathf::Acos, Mathf::Approximately, Mathf::Asin, Mathf::Atan, Mathf::Atan2, Mathf::Ceil,
    Mathf::CeilToInt, Mathf::Clamp, Mathf::Clamp01, Mathf::Cos, Mathf::Deg2Rad, Mathf::DeltaAngle, Mathf::Epsilon,
    Mathf::Exp, Mathf::Floor, Mathf::FloorToInt, Mathf::Infinity, Mathf::InverseLerp, Mathf::Lerp, Mathf::LerpAngle,
    Mathf::LerpUnclamped, Mathf::Log, Mathf::Log10, Mathf::Max, Mathf::Min, Mathf::MoveTowards, Mathf::MoveTowardsAngle,
    Mathf::NegativeInfinity, Mathf::PerlinNoise, Mathf::PerlinNoise1D, Mathf::PI, Mathf::PingPong, Mathf::Pow,
    Mathf::Rad2Deg, Mathf::Repeat, Mathf::Round, Mathf::RoundToInt, Mathf::Sign, Mathf::Sin, Mathf::SmoothDamp,
    Mathf::SmoothDampAngle, Mathf::SmoothStep, Mathf::Sqrt, Mathf::Tan;
}

static_assert(in_order(Outcome::completed, Outcome::stopped, Outcome::replaced, Outcome::failed,
                       Outcome::already_ended));
static_assert(in_order(Phase::fixed, Phase::update, Phase::late, Phase::end_of_frame));
static_assert(in_order(TimeBase::game, TimeBase::real));
static_assert(in_order(WaitKind::nothing, WaitKind::frame, WaitKind::condition, WaitKind::delay, WaitKind::tween,
                       WaitKind::job, WaitKind::event, WaitKind::all, WaitKind::race));
static_assert(in_order(Diagnostic::Kind::misuse, Diagnostic::Kind::overload, Diagnostic::Kind::exception));
static_assert(in_order(Replacement::Cause::slot, Replacement::Cause::value));
static_assert(in_order(Ease::linear, Ease::in_quad, Ease::out_quad, Ease::in_out_quad, Ease::in_cubic, Ease::out_cubic,
                       Ease::in_out_cubic, Ease::in_quart, Ease::out_quart, Ease::in_out_quart, Ease::in_quint,
                       Ease::out_quint, Ease::in_out_quint, Ease::in_sine, Ease::out_sine, Ease::in_out_sine,
                       Ease::in_expo, Ease::out_expo, Ease::in_out_expo, Ease::in_circ, Ease::out_circ,
                       Ease::in_out_circ, Ease::in_back, Ease::out_back, Ease::in_out_back, Ease::in_elastic,
                       Ease::out_elastic, Ease::in_out_elastic, Ease::in_bounce, Ease::out_bounce,
                       Ease::in_out_bounce));
static_assert(in_order(Jump::end, Jump::start, Jump::both, Jump::none));
static_assert(in_order(Wrap::clamp, Wrap::loop, Wrap::ping_pong));
static_assert(in_order(Interpolation::eased, Interpolation::step, Interpolation::hermite));
static_assert(in_order(FadeMode::crossfade, FadeMode::inertial));
static_assert(in_order(PlayOutcome::playing, PlayOutcome::finished, PlayOutcome::interrupted, PlayOutcome::refused));
static_assert(in_order(PathShape::open, PathShape::closed));
static_assert(in_order(KnotSpacing::centripetal, KnotSpacing::uniform, KnotSpacing::chordal));
static_assert(in_order(Repeat::restart, Repeat::yoyo, Repeat::incremental));
static_assert(numbered<0, 1, 1, 2, 4, 8>(unity::WrapMode::Default, unity::WrapMode::Once, unity::WrapMode::Clamp,
                                         unity::WrapMode::Loop, unity::WrapMode::PingPong,
                                         unity::WrapMode::ClampForever));
static_assert(in_order(unity::WeightedMode::None, unity::WeightedMode::In, unity::WeightedMode::Out,
                       unity::WeightedMode::Both));
MEMBERS(Seconds, T::count);
MEMBERS(Handle, T::id);
FIELDS(BranchInfo, .depth = t.depth, .tasks = t.tasks, .waits_for = t.waits_for, .phase = t.phase, .awaited = t.awaited,
       .where = t.where, .progress = t.progress);
FIELDS(JobInfo, .handle = t.handle, .name = t.name, .where = t.where, .paused = t.paused, .speed = t.speed,
       .branches = t.branches);
FIELDS(Diagnostic, .kind = t.kind, .call = t.call, .message = t.message, .where = t.where);
MEMBERS(Diagnostic, T::Kind);
MEMBERS(DiagnosticSink, T::on_diagnostic);
MEMBERS(Mailbox, T::post);
FIELDS(JobLabel, .handle = t.handle, .name = t.name, .where = t.where);
FIELDS(Replacement, .cause = t.cause, .older_job = t.older_job, .newer_job = t.newer_job, .older = t.older,
       .newer = t.newer);
MEMBERS(Replacement, T::Cause);
MEMBERS(Observer, T::on_start, T::on_end, T::on_replace, T::on_diagnostic);
MEMBERS(Task<>, T::promise_type);
MEMBERS(Scheduler, T::tick, T::advance, T::begin_fixed_step, T::run, T::start, T::stop, T::stop_all, T::running,
        T::pause, T::resume, T::paused, T::set_speed, T::set_time_scale, T::time_scale, T::set_max_dt, T::max_dt,
        T::set_fixed_dt, T::fixed_dt, T::set_max_fixed_steps, T::time, T::delta_time, T::real_time, T::real_delta_time,
        T::fixed_time, T::frame, T::live, T::jobs, T::set_observer, T::mailbox);
MEMBERS(Event<int>, T::emit);
FIELDS(Vec2, .x = t.x, .y = t.y);
FIELDS(Vec3, .x = t.x, .y = t.y, .z = t.z);
FIELDS(Vec4, .x = t.x, .y = t.y, .z = t.z, .w = t.w);
FIELDS(Color, .r = t.r, .g = t.g, .b = t.b, .a = t.a);
MEMBERS(Color, T::Lerp, T::LerpUnclamped, T::clear, T::black, T::gray, T::grey, T::white, T::red, T::green, T::blue,
        T::cyan, T::magenta, T::yellow);
FIELDS(Quat, .x = t.x, .y = t.y, .z = t.z, .w = t.w);
MEMBERS(Quat, T::from_axis_angle, T::from_rotation_vector, T::between);
FIELDS(Angle, .radians = t.radians);
MEMBERS(Angle, T::from_degrees, T::degrees);
FIELDS(Damp, .smooth_time = t.smooth_time, .max_speed = t.max_speed);
FIELDS(Spring, .stiffness = t.stiffness, .damping = t.damping, .mass = t.mass);
MEMBERS(Spring, T::from_duration);
FIELDS(Error, .message = t.message);
MEMBERS(Result<int>, T::error);
FIELDS(CubicBezier, .x1 = t.x1, .y1 = t.y1, .x2 = t.x2, .y2 = t.y2);
FIELDS(Steps, .count = t.count, .jump = t.jump);
MEMBERS(Easing, T::slope, T::built_in, T::error);
FIELDS(TrackEnds, .before = t.before, .after = t.after);
FIELDS(TrackKey<float>, .time = t.time, .value = t.value, .ease = t.ease, .interpolation = t.interpolation,
       .in_tangent = t.in_tangent, .out_tangent = t.out_tangent);
MEMBERS(Track<float>, T::Key, T::make, T::sample, T::keys, T::ends, T::start_time, T::end_time, T::duration);
FIELDS(Bone2D, .angle = t.angle, .offset = t.offset, .length = t.length);
FIELDS(Bone3D, .translation = t.translation, .rotation = t.rotation, .scale = t.scale);
FIELDS(ModelBone2D, .position = t.position, .tip = t.tip, .angle = t.angle);
FIELDS(ModelBone3D, .x_axis = t.x_axis, .y_axis = t.y_axis, .z_axis = t.z_axis, .position = t.position,
       .rotation = t.rotation);
MEMBERS(ModelBone3D, T::to_model);
MEMBERS(BasicPose<Bone3D>, T::Iterator, T::value_type, T::const_iterator, T::size, T::empty, T::begin, T::end, T::set,
        T::push_back);
FIELDS(BoneTracks2D, .bone = t.bone, .angle = t.angle, .offset = t.offset, .length = t.length);
FIELDS(BoneTracks3D, .bone = t.bone, .translation = t.translation, .rotation = t.rotation, .scale = t.scale,
       .rotation_components = t.rotation_components);
MEMBERS(BasicClip<Bone3D>, T::name, T::duration, T::tracks, T::sample);
MEMBERS(BasicBlendTree<Bone3D>, T::mix, T::along, T::masked, T::name);
FIELDS(BlendStop<Bone3D>, .value = t.value, .tree = t.tree);
FIELDS(PlayOptions, .loop = t.loop, .fade = t.fade, .ease = t.ease, .mode = t.mode, .restart = t.restart,
       .speed = t.speed, .start = t.start);
MEMBERS(Playback, T::ready, T::result);
MEMBERS(BasicSkeleton<Bone3D>, T::add_bone, T::add_clip, T::size, T::rest_pose, T::clips, T::parent, T::name,
        T::find_bone, T::find_clip, T::branch_mask, T::to_model_space);
MEMBERS(BasicAnimator<Bone3D>, T::play, T::update, T::set_parameter, T::parameter, T::pose, T::model_pose, T::skeleton,
        T::current, T::phase, T::time, T::fading, T::fade_progress);
FIELDS(BasicAim<Bone3D>, .bone = t.bone, .target = t.target, .weight = t.weight, .forward = t.forward);
MEMBERS(BasicAimTracker<Bone3D>, T::update);
FIELDS(BasicTwoBoneIk<Bone3D>, .upper = t.upper, .lower = t.lower, .end = t.end, .target = t.target, .pole = t.pole,
       .weight = t.weight);
FIELDS(NoiseOptions, .seed = t.seed, .octaves = t.octaves, .lacunarity = t.lacunarity, .gain = t.gain);
FIELDS(Oklab, .l = t.l, .a = t.a, .b = t.b, .alpha = t.alpha);
FIELDS(CatmullRomOptions, .shape = t.shape, .spacing = t.spacing);
MEMBERS(Path<Vec2>, T::bezier, T::hermite, T::catmull_rom, T::polyline, T::sample, T::tangent, T::direction, T::length,
        T::parameter_at, T::sample_at_distance, T::direction_at_distance, T::segment_count, T::shape);
FIELDS(RestLimits, .distance = t.distance, .speed = t.speed);
MEMBERS(Scope, T::start, T::stop_all, T::pause, T::resume, T::set_speed);
MEMBERS(Slot, T::restart, T::stop, T::running, T::handle);
FIELDS(TweenOptions, .ease = t.ease, .delay = t.delay, .cycles = t.cycles, .repeat = t.repeat, .time_base = t.time_base,
       .keep_velocity = t.keep_velocity);
FIELDS(ShakeOptions, .frequency = t.frequency, .seed = t.seed, .time_base = t.time_base);
FIELDS(PunchOptions, .oscillations = t.oscillations, .time_base = t.time_base);
MEMBERS(unity::MonoBehaviour, T::StartCoroutine, T::StopCoroutine, T::StopAllCoroutines, T::Invoke, T::InvokeRepeating,
        T::CancelInvoke, T::IsInvoking, T::enabled, T::setEnabled, T::activeSelf, T::SetActive, T::isActiveAndEnabled,
        T::scope, T::scheduler, T::Awake, T::OnEnable, T::Start, T::FixedUpdate, T::Update, T::LateUpdate, T::OnDisable,
        T::OnDestroy);
MEMBERS(unity::BehaviourRef<unity::MonoBehaviour>, T::get);
MEMBERS(unity::PlayerLoop, T::add, T::frame, T::scheduler, T::size);
MEMBERS(unity::Keyframe, T::time, T::value, T::inTangent, T::outTangent, T::inWeight, T::outWeight, T::weightedMode);
MEMBERS(unity::AnimationCurve, T::Linear, T::EaseInOut, T::Constant, T::Evaluate, T::sample, T::AddKey, T::MoveKey,
        T::RemoveKey, T::ClearKeys, T::SetKeys, T::SmoothTangents, T::keys, T::length, T::preWrapMode, T::postWrapMode);
MEMBERS(unity::Vector2, T::x, T::y, T::Set, T::SignedAngle, T::Perpendicular, T::zero, T::one, T::right, T::left, T::up,
        T::down, T::positiveInfinity, T::negativeInfinity, T::Angle, T::ClampMagnitude, T::Distance, T::Dot, T::Equals,
        T::Lerp, T::LerpUnclamped, T::Magnitude, T::Max, T::Min, T::MoveTowards, T::Normalize, T::Reflect, T::Scale,
        T::SmoothDamp, T::SqrMagnitude, T::normalized, T::magnitude, T::sqrMagnitude);
MEMBERS(unity::Vector3, T::x, T::y, T::z, T::Set, T::Cross, T::SignedAngle, T::Project, T::ProjectOnPlane, T::Slerp,
        T::SlerpUnclamped, T::RotateTowards, T::zero, T::one, T::right, T::left, T::up, T::down, T::forward, T::back,
        T::positiveInfinity, T::negativeInfinity, T::Angle, T::ClampMagnitude, T::Distance, T::Dot, T::Equals, T::Lerp,
        T::LerpUnclamped, T::Magnitude, T::Max, T::Min, T::MoveTowards, T::Normalize, T::Reflect, T::Scale,
        T::SmoothDamp, T::SqrMagnitude, T::normalized, T::magnitude, T::sqrMagnitude);
MEMBERS(unity::Quaternion, T::x, T::y, T::z, T::w, T::Set, T::Euler, T::eulerAngles, T::AngleAxis, T::ToAngleAxis,
        T::LookRotation, T::FromToRotation, T::Lerp, T::LerpUnclamped, T::Slerp, T::SlerpUnclamped, T::RotateTowards,
        T::Angle, T::Dot, T::Inverse, T::normalized, T::Normalize, T::Equals, T::identity);
MEMBERS(unity::CustomYieldInstruction, T::keepWaiting);

#ifdef HAS_ASIO
namespace in_asio_cotween {
using cotween::async_wait, cotween::FrameLoop, cotween::FrameLoopOptions, cotween::use_task, cotween::UseTask;
}

FIELDS(FrameLoopOptions, .fps = t.fps, .max_dt = t.max_dt);
MEMBERS(FrameLoop, T::start, T::stop, T::running, T::set_fps, T::fps);
#endif

#ifdef HAS_GLM
namespace in_glm_cotween {
using cotween::from_glm, cotween::to_glm;
}

#endif

#ifdef HAS_GLTF
namespace in_gltf_cotween {
using cotween::GltfLimits, cotween::GltfModel, cotween::load_gltf, cotween::load_gltf_from_memory;
}

FIELDS(GltfModel, .skeleton = t.skeleton, .clips = t.clips, .bone_of_node = t.bone_of_node);
MEMBERS(GltfModel, T::find_clip);
FIELDS(GltfLimits, .max_bytes = t.max_bytes, .max_nesting = t.max_nesting, .max_objects = t.max_objects,
       .max_keys = t.max_keys);
#endif

#ifdef HAS_SPDLOG
namespace in_spdlog_cotween {
using cotween::LogLevels, cotween::SpdlogObserver;
}

FIELDS(LogLevels, .start = t.start, .end = t.end, .failure = t.failure, .slot_replacement = t.slot_replacement,
       .value_replacement = t.value_replacement, .overload = t.overload, .misuse = t.misuse, .exception = t.exception);
MEMBERS(LogLevels, T::Level);
MEMBERS(SpdlogObserver, T::on_start, T::on_end, T::on_replace, T::on_diagnostic);
#endif

#ifdef HAS_TESTING
namespace in_testing_verify {
using verify::Action, verify::Agree, verify::AnyTrace, verify::cut, verify::destroy, verify::DiagnosticLog,
    verify::FrameRate, verify::HasContinuousVelocity, verify::Hitch, verify::hitch, verify::IsContinuous,
    verify::IsStillAfter, verify::jitter, verify::NamedTrace, verify::NeverOvershoots, verify::NoDiagnostics,
    verify::NoLiveJobs, verify::NoWriteAfterStop, verify::pause_for, verify::PlotOptions, verify::PrintTo,
    verify::Recording, verify::RecordingMatcher, verify::Recordings, verify::RecordingsMatcher, verify::Scenario,
    verify::scenario, verify::SettlesAt, verify::Settling, verify::stop, verify::Sweep, verify::to_csv, verify::to_svg,
    verify::Trace, verify::Traceable, verify::TraceMatcher, verify::Value, verify::ValueAfterInterrupt,
    verify::week_old, verify::zero_frames;
}

MEMBERS(verify::AnyTrace, T::size, T::empty, T::time, T::numbers, T::mark_cut, T::is_cut);
MEMBERS(verify::Trace<float>, T::add, T::value);
FIELDS(verify::NamedTrace, .name = t.name, .trace = t.trace);
FIELDS(verify::PlotOptions, .title = t.title, .guides = t.guides, .columns = t.columns, .width = t.width,
       .panel_height = t.panel_height);
FIELDS(verify::Recording, .label = t.label, .replay = t.replay, .error = t.error, .traces = t.traces,
       .diagnostics = t.diagnostics, .live_jobs = t.live_jobs, .subject_destroyed = t.subject_destroyed,
       .aftermath = t.aftermath);
MEMBERS(verify::Recording, T::trace);
MEMBERS(verify::Recordings, T::Iterator, T::value_type, T::size_type, T::const_iterator, T::size, T::begin, T::end);
FIELDS(verify::Hitch, .at = t.at, .length = t.length);
MEMBERS(verify::FrameRate, T::fps, T::jitter_seed, T::hitch, T::has_zero_frames, T::is_week_old);
FIELDS(verify::Sweep, .rate = t.rate, .from = t.from, .until = t.until, .max_gap = t.max_gap);
MEMBERS(verify::Scenario<Vec2>, T::at, T::each_frame, T::watch, T::cut_when, T::run_for, T::run,
        T::interrupt_every_frame, T::interrupt_twice, T::interrupt_on, T::at_rates);
FIELDS(verify::Settling, .tolerance = t.tolerance, .by = t.by);
#endif

}  // namespace release_1_0
// NOLINTEND(misc-unused-using-decls, bugprone-macro-parentheses)
