#pragma once

// Lets glm's vectors and quaternions be interpolated, tweened, smoothed and used in tracks and paths.

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "cotween/math/elementary.hpp"
#include "cotween/math/quat.hpp"
#include "cotween/math/value_traits.hpp"
#include "cotween/math/vector.hpp"
#include "cotween/smooth/towards.hpp"

namespace cotween {

/// Every vector of floats, doubles or integers. Integers round to nearest, so tween them but do not smooth them.
template <glm::length_t Length, class Number, glm::qualifier Qualifier>
  requires std::floating_point<Number> || detail::Integer<Number>
struct ValueTraits<glm::vec<Length, Number, Qualifier>> {
 private:
  using Vector = glm::vec<Length, Number, Qualifier>;
  using Numbers = std::array<Scalar<Number>, static_cast<std::size_t>(Length)>;

 public:
  static Numbers to_components(const Vector& vector) {
    Numbers numbers{};
    glm::length_t next = 0;
    for (auto& number : numbers) number = ValueTraits<Number>::to_components(vector[next++])[0];
    return numbers;
  }
  static Vector from_components(const Numbers& numbers) {
    Vector vector(Number{0});
    glm::length_t next = 0;
    for (const auto number : numbers) vector[next++] = ValueTraits<Number>::from_components({number});
    return vector;
  }
};

/// As for `Quat`: rotations take the short arc, and a velocity is an axis times radians per second, in world space.
template <std::floating_point Real, glm::qualifier Qualifier>
struct ValueTraits<glm::qua<Real, Qualifier>> {
 private:
  using Rotation = glm::qua<Real, Qualifier>;
  using Step = glm::vec<3, Real, Qualifier>;
  using WideRotation = glm::qua<double, Qualifier>;
  using WideStep = glm::vec<3, double, Qualifier>;

 public:
  static Step difference(const Rotation& from, const Rotation& to) {
    const WideRotation start(from);
    const WideRotation end(to);
    // The product `end * conjugate(start)`, in an order that gives exactly no turn when the two are equal.
    const WideStep axis = (axis_of(end) * start.w - axis_of(start) * end.w) + glm::cross(axis_of(start), axis_of(end));
    const double size = glm::length(axis);
    if (size == 0 || from == to) return Step(axis * 0.0);
    const double cosine = glm::dot(start, end);
    const double angle = 2 * detail::atan2(size, cosine < 0 ? -cosine : cosine);
    return Step(axis * ((cosine < 0 ? -angle : angle) / size));
  }

  static Rotation offset(const Rotation& value, const Step& by) {
    const double angle = glm::length(WideStep(by));
    if (angle == 0) return value;
    const WideRotation turn(detail::cos(angle / 2), WideStep(by) * (detail::sin(angle / 2) / angle));
    return Rotation(glm::normalize(turn * WideRotation(value)));
  }

 private:
  static WideStep axis_of(const WideRotation& rotation) { return {rotation.x, rotation.y, rotation.z}; }
};

/// The same numbers in glm's type. A colour becomes a `vec4`.
[[nodiscard]] inline glm::vec2 to_glm(Vec2 v) { return {v.x, v.y}; }
[[nodiscard]] inline glm::vec3 to_glm(Vec3 v) { return {v.x, v.y, v.z}; }
[[nodiscard]] inline glm::vec4 to_glm(Vec4 v) { return {v.x, v.y, v.z, v.w}; }
[[nodiscard]] inline glm::vec4 to_glm(Color c) { return {c.r, c.g, c.b, c.a}; }
[[nodiscard]] inline glm::quat to_glm(Quat q) { return {q.w, glm::vec3(q.x, q.y, q.z)}; }

/// The same numbers in the library's own type, which skeletons use.
[[nodiscard]] inline Vec2 from_glm(const glm::vec2& v) { return {v.x, v.y}; }
[[nodiscard]] inline Vec3 from_glm(const glm::vec3& v) { return {v.x, v.y, v.z}; }
[[nodiscard]] inline Vec4 from_glm(const glm::vec4& v) { return {v.x, v.y, v.z, v.w}; }
[[nodiscard]] inline Quat from_glm(const glm::quat& q) { return {q.x, q.y, q.z, q.w}; }

// `rotate_towards`, as for the library's own directions and rotations.

[[nodiscard]] inline glm::vec2 rotate_towards(glm::vec2 current, glm::vec2 target, double max_radians) {
  return to_glm(cotween::rotate_towards(from_glm(current), from_glm(target), max_radians));
}
[[nodiscard]] inline glm::vec3 rotate_towards(glm::vec3 current, glm::vec3 target, double max_radians) {
  return to_glm(cotween::rotate_towards(from_glm(current), from_glm(target), max_radians));
}
template <std::floating_point Real, glm::qualifier Qualifier>
[[nodiscard]] glm::qua<Real, Qualifier> rotate_towards(const glm::qua<Real, Qualifier>& current,
                                                       const std::type_identity_t<glm::qua<Real, Qualifier>>& target,
                                                       double max_radians) {
  return cotween::move_towards(current, target, max_radians);
}

}  // namespace cotween
