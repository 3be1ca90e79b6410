#include "cotween/unity/mathf.hpp"

#include <cmath>

#include "cotween/math/elementary.hpp"
#include "cotween/math/noise.hpp"
#include "unity/damp_step.hpp"

// The order of operations is deliberate: scripts see the rounding, and the overflow, of 32-bit floats.

namespace cotween::unity::Mathf {
namespace {

double wide(float value) { return static_cast<double>(value); }

int whole_to_int(float whole) { return ValueTraits<int>::from_components({wide(whole)}); }

}  // namespace

bool Approximately(float a, float b) {
  return std::abs(b - a) < Max(1e-6f * Max(std::abs(a), std::abs(b)), Epsilon * 8);
}

float Floor(float value) { return std::floor(value); }
float Ceil(float value) { return std::ceil(value); }

float Round(float value) {
  const float nearest = std::round(value);
  return std::abs(nearest - value) == 0.5f ? 2 * std::round(value / 2) : nearest;
}

int FloorToInt(float value) { return whole_to_int(Floor(value)); }
int CeilToInt(float value) { return whole_to_int(Ceil(value)); }
int RoundToInt(float value) { return whole_to_int(Round(value)); }

float Sin(float radians) { return detail::sin(radians); }
float Cos(float radians) { return detail::cos(radians); }
float Tan(float radians) { return static_cast<float>(detail::sin(wide(radians)) / detail::cos(wide(radians))); }

float Asin(float value) {
  return static_cast<float>(detail::atan2(wide(value), std::sqrt(1 - wide(value) * wide(value))));
}

float Acos(float value) { return std::abs(value) > 1 ? std::numeric_limits<float>::quiet_NaN() : detail::acos(value); }
float Atan(float value) { return detail::atan2(value, 1.0f); }
float Atan2(float y, float x) { return detail::atan2(y, x); }

float Sqrt(float value) { return std::sqrt(value); }

float Pow(float base, float power) {
  if (power == 0 || base == 1) return 1;
  if (base < 0 && std::isfinite(base) && power != std::floor(power)) return std::numeric_limits<float>::quiet_NaN();
  const auto size = static_cast<float>(detail::exp(wide(power) * detail::log(std::abs(wide(base)))));
  const bool odd_power = std::abs(std::fmod(power, 2.0f)) == 1;
  return odd_power ? std::copysign(size, base) : size;
}

float Exp(float power) { return detail::exp(power); }
float Log(float value) { return detail::log(value); }
float Log(float value, float base) { return static_cast<float>(detail::log(wide(value)) / detail::log(wide(base))); }
float Log10(float value) { return Log(value, 10); }

float Lerp(float a, float b, float t) { return LerpUnclamped(a, b, Clamp01(t)); }
float LerpUnclamped(float a, float b, float t) { return a + (b - a) * t; }
float InverseLerp(float a, float b, float value) { return a == b ? 0 : Clamp01((value - a) / (b - a)); }

float SmoothStep(float from, float to, float t) {
  t = Clamp01(t);
  const float share = 3 * t * t - 2 * t * t * t;
  return to * share + from * (1 - share);
}

float MoveTowards(float current, float target, float maxDelta) {
  const float gap = target - current;
  return std::abs(gap) <= maxDelta ? target : current + Sign(gap) * maxDelta;
}

float Repeat(float t, float length) { return Clamp(t - Floor(t / length) * length, 0, length); }
float PingPong(float t, float length) { return length - std::abs(Repeat(t, length * 2) - length); }

float DeltaAngle(float current, float target) {
  const float turn = Repeat(target - current, 360);
  return turn > 180 ? turn - 360 : turn;
}

float LerpAngle(float a, float b, float t) { return a + DeltaAngle(a, b) * Clamp01(t); }

float MoveTowardsAngle(float current, float target, float maxDelta) {
  const float turn = DeltaAngle(current, target);
  return std::abs(turn) < maxDelta ? target : MoveTowards(current, current + turn, maxDelta);
}

float SmoothDamp(float current, float target, float& currentVelocity, float smoothTime, float maxSpeed,
                 float deltaTime) {
  const detail::DampStep step{smoothTime, deltaTime};
  const float reach = step.reach(maxSpeed);
  const float next = step.advance(current, Clamp(current - target, -reach, reach), currentVelocity);
  const bool passed = (target > current) == (next > target);
  if (!passed) return next;
  if (deltaTime != 0) currentVelocity = 0;
  return target;
}

float SmoothDampAngle(float current, float target, float& currentVelocity, float smoothTime, float maxSpeed,
                      float deltaTime) {
  return SmoothDamp(current, current + DeltaAngle(current, target), currentVelocity, smoothTime, maxSpeed, deltaTime);
}

// Scripts pass whole numbers as seeds, where the noise is 0 in the plane z = 0, so take a slice between the planes.
float PerlinNoise(float x, float y) { return Clamp01(0.5f + 0.5f * cotween::perlin(wide(x), wide(y), 0.37)); }
float PerlinNoise1D(float x) { return PerlinNoise(x, 0); }

}  // namespace cotween::unity::Mathf
