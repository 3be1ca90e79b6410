#pragma once

// The library's own elementary functions. They use only + - * / and sqrt, so unlike the C library's they give the same
// bits on every processor. NaN gives NaN. Errors are in units in the last place (ulp) of the double forms; each float
// form rounds the double result, and is within 0.51 ulp.

namespace cotween::detail {

/// Within 1.5 ulp.
[[nodiscard]] double exp(double x);
[[nodiscard]] float exp(float x);

/// e^x - 1, accurate near zero too. Within 2.5 ulp.
[[nodiscard]] double expm1(double x);
[[nodiscard]] float expm1(float x);

/// Within 2 ulp. Minus infinity at zero, and NaN below.
[[nodiscard]] double log(double x);
[[nodiscard]] float log(float x);

/// Within 2.5 ulp up to a million radians. Beyond that, in float too, the error is up to 4e-17 times `x`.
[[nodiscard]] double sin(double x);
[[nodiscard]] float sin(float x);
[[nodiscard]] double cos(double x);
[[nodiscard]] float cos(float x);

/// Within 4 ulp. Clamps `x` to [-1, 1], as the dot product of two unit vectors can round to just outside.
[[nodiscard]] double acos(double x);
[[nodiscard]] float acos(float x);

/// Within 3 ulp. Zeros and infinities are treated as in the C library.
[[nodiscard]] double atan2(double y, double x);
[[nodiscard]] float atan2(float y, float x);

}  // namespace cotween::detail
