#include "cotween/adapters/unity_assets/clip.hpp"

#include <algorithm>
#include <cmath>

#include "core/sort_by_time.hpp"
#include "cotween/math/key_times.hpp"
#include "cotween/tween/tween.hpp"

namespace cotween {
namespace {

using unity::AnimationCurve;
using unity::Quaternion;
using unity::Transform;
using unity::Vector3;

bool has_keys(std::span<const AnimationCurve> curves) {
  return std::ranges::any_of(curves, [](const AnimationCurve& curve) { return curve.length() > 0; });
}

float component_at(const AnimationCurve& curve, float time, float current) {
  return curve.length() > 0 ? curve.Evaluate(time) : current;
}

Vector3 vector_at(const std::array<AnimationCurve, 3>& curves, float time, Vector3 current) {
  return {component_at(curves[0], time, current.x), component_at(curves[1], time, current.y),
          component_at(curves[2], time, current.z)};
}

Quaternion rotation_at(const std::array<AnimationCurve, 4>& curves, float time, Quaternion current) {
  return Quaternion{component_at(curves[0], time, current.x), component_at(curves[1], time, current.y),
                    component_at(curves[2], time, current.z), component_at(curves[3], time, current.w)}
      .normalized();
}

Quaternion from_euler(Vector3 degrees, UnityClip::RotationOrder order) {
  const Quaternion x = Quaternion::AngleAxis(degrees.x, Vector3::right);
  const Quaternion y = Quaternion::AngleAxis(degrees.y, Vector3::up);
  const Quaternion z = Quaternion::AngleAxis(degrees.z, Vector3::forward);
  switch (order) {
    case UnityClip::RotationOrder::xyz: return z * y * x;
    case UnityClip::RotationOrder::xzy: return y * z * x;
    case UnityClip::RotationOrder::yzx: return x * z * y;
    case UnityClip::RotationOrder::yxz: return z * x * y;
    case UnityClip::RotationOrder::zyx: return x * y * z;
    case UnityClip::RotationOrder::zxy: break;
  }
  return Quaternion::Euler(degrees);
}

void pose_transform(const UnityClip::TransformCurves& curves, const Transform& target, float time) {
  if (target == nullptr) return;
  if (has_keys(curves.position)) target.setLocalPosition(vector_at(curves.position, time, target.localPosition()));
  if (has_keys(curves.scale)) target.setLocalScale(vector_at(curves.scale, time, target.localScale()));
  if (has_keys(curves.rotation)) {
    target.setLocalRotation(rotation_at(curves.rotation, time, target.localRotation()));
  } else if (has_keys(curves.euler)) {
    const Vector3 degrees = vector_at(curves.euler, time, target.localEulerAngles());
    target.setLocalRotation(from_euler(degrees, curves.rotation_order));
  }
}

Transform transform_at(const Transform& root, const std::string& path) {
  return path.empty() || root == nullptr ? root : root.Find(path);
}

template <class Curve>
const Curve* find_by_binding(const std::vector<Curve>& curves, std::string_view path, std::string_view attribute) {
  const auto found = std::ranges::find_if(
      curves, [&](const Curve& curve) { return curve.path == path && curve.attribute == attribute; });
  return found == curves.end() ? nullptr : &*found;
}

// The latest key that counts as reached at `time`. Frames and keys are rounded apart, so they seldom meet exactly.
double reach_of(double time) { return time + std::min(std::abs(time) * 1e-6, 1e-4); }

void add_step_times(std::span<const AnimationCurve> curves, std::vector<float>& times) {
  for (const AnimationCurve& curve : curves) {
    for (int i = 1; i < curve.length(); ++i) {
      const bool step = std::isinf(curve[i - 1].outTangent) || std::isinf(curve[i].inTangent);
      if (step || curve[i - 1].time == curve[i].time) times.push_back(curve[i].time);
    }
  }
}

// A task that has been stopped runs on until its next co_await, even of a task that does nothing.
Task<> end_here_if_stopped() { co_return; }

}  // namespace

UnityClip::Reference UnityClip::ReferenceCurve::Evaluate(float time) const {
  if (keys.empty()) return {};
  const auto next = std::ranges::upper_bound(keys, reach_of(time), {}, &ReferenceKey::time);
  return next == keys.begin() || std::isnan(time) ? keys.front().value : (next - 1)->value;
}

struct UnityClip::Data {
  Content content;
  std::vector<float> step_times;  // When a transform jumps, in order.
};

UnityClip::UnityClip(Content content) {
  for (Event& event : content.events) event.time = std::max(0.0f, event.time);
  detail::sort_by_time(content.events);
  std::vector<float> steps;
  for (const TransformCurves& curves : content.transforms) {
    add_step_times(curves.position, steps);
    add_step_times(curves.rotation, steps);
    add_step_times(curves.euler, steps);
    add_step_times(curves.scale, steps);
  }
  std::ranges::sort(steps);
  data_ = std::make_shared<const Data>(Data{std::move(content), std::move(steps)});
}

// `time`, or that of a step which it just misses.
float UnityClip::key_time(double time) const {
  if (!data_) return 0;
  const auto next = std::ranges::upper_bound(data_->step_times, reach_of(time));
  return std::max(static_cast<float>(time), next == data_->step_times.begin() ? 0 : *(next - 1));
}

const UnityClip::Content& UnityClip::content() const {
  static const Content nothing;
  return data_ ? data_->content : nothing;
}

const AnimationCurve* UnityClip::find_curve(std::string_view path, std::string_view attribute) const {
  const FloatCurve* found = find_by_binding(content().float_curves, path, attribute);
  return found ? &found->curve : nullptr;
}

const UnityClip::ReferenceCurve* UnityClip::find_reference_curve(std::string_view path,
                                                                 std::string_view attribute) const {
  return find_by_binding(content().reference_curves, path, attribute);
}

std::vector<std::string> UnityClip::missing_paths(Transform root) const {
  std::vector<std::string> paths;
  for (const TransformCurves& curves : content().transforms) {
    if (transform_at(root, curves.path) == nullptr) paths.push_back(curves.path);
  }
  return paths;
}

void UnityClip::sample(Seconds time, Transform root, std::source_location where) const {
  if (std::isnan(time.count())) {
    report(
        {Diagnostic::Kind::misuse, "UnityClip::sample", "the time is NaN; pass a number. Nothing was changed.", where});
    return;
  }
  const Wrap wrap = loop && length > 0 ? Wrap::loop : Wrap::clamp;
  const float inside = key_time(detail::wrapped_time(time.count(), 0, std::max(0.0f, length), {wrap, wrap}));
  for (const TransformCurves& curves : content().transforms) {
    pose_transform(curves, transform_at(root, curves.path), inside);
  }
}

COTWEEN_BEGIN_COROUTINES

// The clip's time is tweened from one event to the next, so leftover time carries through events and cycles.
unity::IEnumerator UnityClip::run(UnityClip clip, Transform root, std::function<void(const Event&)> on_event,
                                  std::source_location where) {
  const Content& content = clip.content();
  std::vector<Transform> targets;
  targets.reserve(content.transforms.size());
  for (const TransformCurves& curves : content.transforms) targets.push_back(transform_at(root, curves.path));
  const auto pose = [&clip, &content, &targets](double seconds) {
    const float time = clip.key_time(seconds);
    for (std::size_t i = 0; i < targets.size(); ++i) pose_transform(content.transforms[i], targets[i], time);
  };

  const double length = std::max(0.0f, clip.length);
  const std::span<const Event> events = on_event ? content.events : std::span<const Event>();
  while (root != nullptr) {
    pose(0);
    double reached = 0;
    for (std::size_t next = 0; next <= events.size() && root != nullptr; ++next) {
      const double stop = next < events.size() ? std::min<double>(events[next].time, length) : length;
      if (stop > reached) co_await tween_with(pose, reached, stop, stop - reached, {}, where);
      reached = stop;
      if (next == events.size() || root == nullptr) break;
      on_event(events[next]);
      co_await end_here_if_stopped();
    }
    if (!clip.loop) co_return;
    if (length == 0) co_await next_frame();
  }
}

COTWEEN_END_COROUTINES

}  // namespace cotween
