#include "cotween/unity/vector.hpp"

#include <cmath>
#include <string>

#include "cotween/core/diagnostic.hpp"
#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "math/wide.hpp"
#include "unity/damp_step.hpp"

namespace cotween {
namespace {

/// A vector no longer than this has no direction.
constexpr float shortest_direction = 1e-5f;

Vec2 each_component(Vec2 a, Vec2 b, float (*combine)(float, float)) { return {combine(a.x, b.x), combine(a.y, b.y)}; }

Vec3 each_component(Vec3 a, Vec3 b, float (*combine)(float, float)) {
  return {combine(a.x, b.x), combine(a.y, b.y), combine(a.z, b.z)};
}

float* component_of(unity::Vector2& vector, int index) {
  if (index == 0) return &vector.x;
  return index == 1 ? &vector.y : nullptr;
}

float* component_of(unity::Vector3& vector, int index) {
  if (index == 0) return &vector.x;
  if (index == 1) return &vector.y;
  return index == 2 ? &vector.z : nullptr;
}

bool has_direction(unity::Vector3 vector) { return vector.magnitude() > shortest_direction; }

/// A vector of length `size`, `radians` from `from` on the way to `to`.
unity::Vector3 swung(unity::Vector3 from, unity::Vector3 to, float radians, float size) {
  const detail::WideVec axis = detail::WideVec::of(from).axis_to(detail::WideVec::of(to));
  const Quat turn = Quat::from_axis_angle((axis * (1 / axis.length())).rounded(), radians);
  return turn * Vec3(from.normalized()) * size;
}

}  // namespace

namespace detail {

template <class Self, class Plain>
float UnityVector<Self, Plain>::magnitude() const {
  return std::sqrt(sqrMagnitude());
}

template <class Self, class Plain>
float UnityVector<Self, Plain>::sqrMagnitude() const {
  return Dot(self(), self());
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::normalized() const {
  const float size = magnitude();
  return size > shortest_direction ? self() / size : Self{};
}

template <class Self, class Plain>
void UnityVector<Self, Plain>::Normalize() {
  self() = normalized();
}

template <class Self, class Plain>
void UnityVector<Self, Plain>::Scale(Self scale) {
  self() = Scale(self(), scale);
}

template <class Self, class Plain>
float& UnityVector<Self, Plain>::operator[](int index) {
  if (float* component = component_of(self(), index)) return *component;
  constexpr std::size_t count = std::tuple_size_v<Components<Plain>>;
  report({Diagnostic::Kind::misuse,
          "Vector" + std::to_string(count) + "[]",
          "the index is " + std::to_string(index) + "; pass 0 to " + std::to_string(count - 1) +
              ". It reads as 0, and a write is ignored.",
          {}});
  thread_local float spare = 0;
  spare = 0;
  return spare;
}

template <class Self, class Plain>
float UnityVector<Self, Plain>::operator[](int index) const {
  Self copy = self();
  return copy[index];
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::Lerp(Self a, Self b, float t) {
  return LerpUnclamped(a, b, unity::Mathf::Clamp01(t));
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::LerpUnclamped(Self a, Self b, float t) {
  return a + (b - a) * t;
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::MoveTowards(Self current, Self target, float maxDistanceDelta) {
  const Self gap = target - current;
  const float square = gap.sqrMagnitude();
  if (square == 0 || (maxDistanceDelta >= 0 && square <= maxDistanceDelta * maxDistanceDelta)) return target;
  return current + gap / std::sqrt(square) * maxDistanceDelta;
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::SmoothDamp(Self current, Self target, Self& currentVelocity, float smoothTime,
                                          float maxSpeed, float deltaTime) {
  const DampStep step{smoothTime, deltaTime};
  const Self next = step.advance(current, ClampMagnitude(current - target, step.reach(maxSpeed)), currentVelocity);
  const bool passed = Dot(target - current, next - target) > 0;
  if (!passed) return next;
  if (deltaTime != 0) currentVelocity = {};
  return target;
}

template <class Self, class Plain>
float UnityVector<Self, Plain>::Angle(Self from, Self to) {
  return to_degrees(angle_between(plain(from), plain(to)));
}

template <class Self, class Plain>
float UnityVector<Self, Plain>::Dot(Self a, Self b) {
  return dot(plain(a), plain(b));
}

template <class Self, class Plain>
float UnityVector<Self, Plain>::Distance(Self a, Self b) {
  return (a - b).magnitude();
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::ClampMagnitude(Self vector, float maxLength) {
  return vector.sqrMagnitude() > maxLength * maxLength ? vector / vector.magnitude() * maxLength : vector;
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::Reflect(Self direction, Self normal) {
  return direction - normal * (2 * Dot(direction, normal));
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::Scale(Self a, Self b) {
  return each_component(plain(a), plain(b), [](float p, float q) { return p * q; });
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::Min(Self a, Self b) {
  return each_component(plain(a), plain(b), unity::Mathf::Min<float, float>);
}

template <class Self, class Plain>
Self UnityVector<Self, Plain>::Max(Self a, Self b) {
  return each_component(plain(a), plain(b), unity::Mathf::Max<float, float>);
}

template class UnityVector<unity::Vector2, Vec2>;
template class UnityVector<unity::Vector3, Vec3>;

}  // namespace detail

namespace unity {

float Vector2::SignedAngle(Vector2 from, Vector2 to) { return Vector3::SignedAngle(from, to, Vector3::forward); }

Vector3 Vector3::Cross(Vector3 a, Vector3 b) { return cross(Vec3(a), Vec3(b)); }

float Vector3::SignedAngle(Vector3 from, Vector3 to, Vector3 axis) {
  return Angle(from, to) * Mathf::Sign(Dot(axis, Cross(from, to)));
}

Vector3 Vector3::Project(Vector3 vector, Vector3 normal) {
  const float square = normal.sqrMagnitude();
  return square == 0 ? zero : normal * Dot(vector, normal) / square;
}

Vector3 Vector3::ProjectOnPlane(Vector3 vector, Vector3 normal) { return vector - Project(vector, normal); }

Vector3 Vector3::Slerp(Vector3 a, Vector3 b, float t) { return SlerpUnclamped(a, b, Mathf::Clamp01(t)); }

Vector3 Vector3::SlerpUnclamped(Vector3 a, Vector3 b, float t) {
  if (t == 0) return a;
  if (t == 1) return b;
  if (!has_direction(a) || !has_direction(b)) return LerpUnclamped(a, b, t);
  return swung(a, b, angle_between(Vec3(a), Vec3(b)) * t, Mathf::LerpUnclamped(a.magnitude(), b.magnitude(), t));
}

Vector3 Vector3::RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta) {
  if (!has_direction(current) || !has_direction(target)) return MoveTowards(current, target, maxMagnitudeDelta);
  const float left_to_turn = angle_between(Vec3(current), Vec3(target));
  const float size = Mathf::MoveTowards(current.magnitude(), target.magnitude(), maxMagnitudeDelta);
  if (maxRadiansDelta >= left_to_turn) return target * (size / target.magnitude());
  return swung(current, target, Mathf::Max(left_to_turn - Mathf::PI, maxRadiansDelta), size);
}

}  // namespace unity
}  // namespace cotween
