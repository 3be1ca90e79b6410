#include "cotween/unity/scene/random.hpp"

#include <algorithm>

#include "unity/loop.hpp"

namespace cotween {
namespace {

detail::RandomSource& random_source(const char* call, std::source_location where) {
  if (detail::Loop* const loop = detail::loop_for(call, "It used the thread's own sequence.", where)) {
    return loop->random;
  }
  thread_local constinit detail::RandomSource spare;
  return spare;
}

/// A point inside the ball of `dimensions`, and not so near its middle that it has no direction. Drawing from the cube
/// until one fits needs no trigonometry.
Vec4 point_in_ball(int dimensions, const char* call, std::source_location where) {
  detail::RandomSource& source = random_source(call, where);
  for (;;) {
    Vec4 point{source.signed_fraction(), source.signed_fraction(), 0, 0};
    if (dimensions > 2) point.z = source.signed_fraction();
    if (dimensions > 3) point.w = source.signed_fraction();
    if (const float square = dot(point, point); square <= 1 && square > 1e-8f) return point;
  }
}

}  // namespace

std::int64_t detail::random_whole(std::int64_t from, std::int64_t past, std::source_location where) {
  const auto start = static_cast<std::uint64_t>(from);
  const auto end = static_cast<std::uint64_t>(past);
  const std::uint64_t count = past > from ? end - start : start - end;
  RandomSource& source = random_source("Random::Range", where);
  if (count == 0) return from;
  std::uint64_t bits = source.next();
  while (bits < (0 - count) % count) bits = source.next();  // These few would make the low results likelier.
  return static_cast<std::int64_t>(past > from ? start + bits % count : start - bits % count);
}

float detail::random_real(float from, float to, std::source_location where) {
  const double share = random_source("Random::Range", where).fraction();
  const auto number = static_cast<float>(from * (1 - share) + to * share);
  return std::min(std::max(number, std::min(from, to)), std::max(from, to));
}

namespace unity::Random {

void InitState(int seed, std::source_location where) {
  random_source("Random::InitState", where) = detail::RandomSource{static_cast<std::uint64_t>(seed)};
}

float value(std::source_location where) { return random_source("Random::value", where).fraction(); }

Vector2 insideUnitCircle(std::source_location where) {
  const Vec4 point = point_in_ball(2, "Random::insideUnitCircle", where);
  return {point.x, point.y};
}

Vector3 insideUnitSphere(std::source_location where) {
  const Vec4 point = point_in_ball(3, "Random::insideUnitSphere", where);
  return {point.x, point.y, point.z};
}

Vector3 onUnitSphere(std::source_location where) {
  const Vec4 point = point_in_ball(3, "Random::onUnitSphere", where);
  return normalized(Vec3{point.x, point.y, point.z});
}

Quaternion rotation(std::source_location where) {
  const Vec4 point = point_in_ball(4, "Random::rotation", where);
  return normalized(Quat{point.x, point.y, point.z, point.w});
}

Quaternion rotationUniform(std::source_location where) { return rotation(where); }

}  // namespace unity::Random
}  // namespace cotween
