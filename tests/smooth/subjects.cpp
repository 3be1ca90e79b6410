#include "subjects.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "cotween/smooth/exponential.hpp"
#include "cotween/smooth/spring.hpp"
#include "cotween/smooth/towards.hpp"

namespace {

/// A user's flat type, whose members differ in precision.
struct Lens {
  float zoom = 0;
  double focus = 0;
};

/// A user's curved type.
struct Bearing {
  double radians = 0;
};

}  // namespace

template <>
struct cotween::ValueTraits<Lens> : cotween::Members<&Lens::zoom, &Lens::focus> {};

template <>
struct cotween::ValueTraits<Bearing> {
  static double wrap(double radians) { return std::remainder(radians, 2 * std::numbers::pi); }
  static double difference(Bearing from, Bearing to) { return wrap(to.radians - from.radians); }
  static Bearing offset(Bearing value, double by) { return {wrap(value.radians + by)}; }
};

namespace cotween::test {
namespace {

template <class T>
Parts parts_of(const T& value) {
  if constexpr (std::same_as<T, Quat>) {
    return {value.x, value.y, value.z, value.w};
  } else if constexpr (detail::Curved<T>) {
    return {value.radians};
  } else {
    Parts parts{};
    std::size_t i = 0;
    for (const double number : ValueTraits<T>::to_components(value)) parts[i++] = number;
    return parts;
  }
}

template <class T>
T value_of(const Parts& parts) {
  if constexpr (std::same_as<T, Quat>) {
    return std::bit_cast<Quat>(value_of<Vec4>(parts));
  } else if constexpr (detail::Curved<T>) {
    return {static_cast<Scalar<T>>(parts[0])};
  } else {
    detail::Components<T> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<Scalar<T>>(parts[i]);
    return ValueTraits<T>::from_components(numbers);
  }
}

template <class T>
T call_smoother(const Smoother& s, const T& x, const T& target, Velocity<T>& v, double dt) {
  switch (s.kind) {
    case Smoother::Kind::smooth: return smooth(x, target, s.rate, dt);
    case Smoother::Kind::smooth_moving: return smooth_moving(x, target, target, s.rate, dt);
    case Smoother::Kind::smooth_damp: return smooth_damp(x, target, v, 2 / s.rate, dt);
    case Smoother::Kind::capped: return smooth_damp(x, target, v, Damp{2 / s.rate, s.max_speed}, dt);
    case Smoother::Kind::spring: return spring(x, target, v, {2 * s.rate * s.rate, 4 * s.ratio * s.rate, 2}, dt);
    case Smoother::Kind::move_towards: break;
  }
  return move_towards(x, target, s.max_speed * dt);
}

template <class T>
Subject subject_of(const char* name, Subject::Shape shape, std::size_t size, double epsilon) {
  const auto rounded = [](const Motion& motion) {
    return Motion{parts_of(value_of<T>(motion.value)), parts_of(value_of<Velocity<T>>(motion.velocity))};
  };
  const auto step = [](const Smoother& smoother, const Motion& motion, const Parts& target, double dt) {
    auto velocity = value_of<Velocity<T>>(motion.velocity);
    const T value = call_smoother(smoother, value_of<T>(motion.value), value_of<T>(target), velocity, dt);
    return Motion{parts_of(value), parts_of(velocity)};
  };
  return {name, shape, size, epsilon, rounded, step};
}

}  // namespace

const std::vector<Subject>& subjects() {
  using enum Subject::Shape;
  constexpr double coarse = std::numeric_limits<float>::epsilon();
  constexpr double fine = std::numeric_limits<double>::epsilon();
  static const std::vector all{
      subject_of<float>("float", flat, 1, coarse),       subject_of<double>("double", flat, 1, fine),
      subject_of<Vec2>("Vec2", flat, 2, coarse),         subject_of<Vec3>("Vec3", flat, 3, coarse),
      subject_of<Vec4>("Vec4", flat, 4, coarse),         subject_of<Color>("Color", flat, 4, coarse),
      subject_of<Angle>("Angle", circle, 1, coarse),     subject_of<Quat>("Quat", rotation, 4, coarse),
      subject_of<Lens>("UserFlatType", flat, 2, coarse), subject_of<Bearing>("UserCurvedType", circle, 1, fine)};
  return all;
}

double norm(const Parts& parts) { return std::hypot(std::hypot(parts[0], parts[1]), std::hypot(parts[2], parts[3])); }

double Subject::distance(const Parts& a, const Parts& b) const {
  if (shape == Shape::circle) return std::abs(std::remainder(a[0] - b[0], 2 * std::numbers::pi));
  const double scale = shape == Shape::flat ? 1 : norm(a) / norm(b);
  Parts gap{};
  Parts sum{};
  for (std::size_t i = 0; i < size; ++i) {
    gap[i] = a[i] - scale * b[i];
    sum[i] = a[i] + scale * b[i];
  }
  if (shape == Shape::flat) return norm(gap);
  return 4 * std::atan2(std::fmin(norm(gap), norm(sum)), std::fmax(norm(gap), norm(sum)));
}

Motion Subject::mirrored(Motion motion) const {
  // A mirror across x = 0 reverses turns about y and z.
  const bool turns = shape == Shape::rotation;
  for (std::size_t i = turns ? 1 : 0; i < (turns ? 3 : size); ++i) {
    motion.value[i] = -motion.value[i];
    motion.velocity[i] = -motion.velocity[i];
  }
  return motion;
}

bool same_bits(const Motion& a, const Motion& b) {
  using Bits = std::array<std::uint64_t, 8>;
  return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

}  // namespace cotween::test
