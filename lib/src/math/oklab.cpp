#include "cotween/math/oklab.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cotween/math/lerp.hpp"
#include "cotween/math/scalar.hpp"

namespace cotween {
namespace {

using Channels = std::array<double, 3>;
using ColorMatrix = std::array<Channels, 3>;

// The matrices that define Oklab: linear sRGB to cone responses, and their cube roots to L, a and b.
constexpr ColorMatrix cones_from_linear{{{0.4122214708, 0.5363325363, 0.0514459929},
                                         {0.2119034982, 0.6806995451, 0.1073969566},
                                         {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr ColorMatrix lab_from_roots{{{0.2104542553, 0.7936177850, -0.0040720468},
                                      {1.9779984951, -2.4285922050, 0.4505937099},
                                      {0.0259040371, 0.7827717662, -0.8086757660}}};

constexpr ColorMatrix inverted(const ColorMatrix& m) {
  const auto cofactor = [&m](std::size_t row, std::size_t column) {
    return m[(row + 1) % 3][(column + 1) % 3] * m[(row + 2) % 3][(column + 2) % 3] -
           m[(row + 1) % 3][(column + 2) % 3] * m[(row + 2) % 3][(column + 1) % 3];
  };
  const double determinant = m[0][0] * cofactor(0, 0) + m[0][1] * cofactor(0, 1) + m[0][2] * cofactor(0, 2);
  ColorMatrix inverse{};
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) inverse[i][j] = cofactor(j, i) / determinant;
  }
  return inverse;
}

constexpr ColorMatrix linear_from_cones = inverted(cones_from_linear);
constexpr ColorMatrix roots_from_lab = inverted(lab_from_roots);

Channels transformed(const ColorMatrix& m, const Channels& c) {
  const auto row = [&c](const Channels& r) { return r[0] * c[0] + r[1] * c[1] + r[2] * c[2]; };
  return {row(m[0]), row(m[1]), row(m[2])};
}

Channels each_channel(double (*change)(double), const Channels& c) {
  return {change(c[0]), change(c[1]), change(c[2])};
}

/// The cube or fifth root. The exponent is divided exactly, and Newton's method finds the root of what is left.
double odd_root(double x, int degree) {
  if (x == 0 || !std::isfinite(x)) return x;
  int exponent = 0;
  const double mantissa = std::frexp(std::abs(x), &exponent);
  const int spare = (exponent % degree + degree) % degree;
  const double rest = std::ldexp(mantissa, spare);
  double root = 0.8 + 0.85 * (spare + 0.5) / degree;  // Within 20%, which five rounds take far below a float's error.
  for (int round = 0; round < 5; ++round) {
    double power = root;
    for (int i = 2; i < degree; ++i) power *= root;
    root += (rest / power - root) / degree;
  }
  return std::copysign(std::ldexp(root, (exponent - spare) / degree), x);
}

double cube_root(double x) { return odd_root(x, 3); }

double cubed(double x) { return x * x * x; }

double decode_srgb(double encoded) {
  if (std::abs(encoded) <= 0.04045) return encoded / 12.92;
  const double base = (std::abs(encoded) + 0.055) / 1.055;
  return std::copysign(base * base * odd_root(base * base, 5), encoded);  // 2.4 = 2 + 2/5
}

double encode_srgb(double linear) {
  if (std::abs(linear) <= 0.04045 / 12.92) return linear * 12.92;
  const double third = cube_root(std::abs(linear));
  return std::copysign(1.055 * third * std::sqrt(std::sqrt(third)) - 0.055, linear);  // 1/2.4 = 1/3 + 1/12
}

template <class Target>
Target with_alpha(const Channels& c, float alpha) {
  return {static_cast<float>(c[0]), static_cast<float>(c[1]), static_cast<float>(c[2]), alpha};
}

}  // namespace

Oklab to_oklab(Color srgb) {
  const Channels cones = transformed(cones_from_linear, each_channel(decode_srgb, {srgb.r, srgb.g, srgb.b}));
  return with_alpha<Oklab>(transformed(lab_from_roots, each_channel(cube_root, cones)), srgb.a);
}

Color to_srgb(Oklab color) {
  const Channels cones = each_channel(cubed, transformed(roots_from_lab, {color.l, color.a, color.b}));
  return with_alpha<Color>(each_channel(encode_srgb, transformed(linear_from_cones, cones)), color.alpha);
}

Color lerp_oklab(Color from, Color to, float t) {
  if (t == 0) return from;
  if (t == 1 || from == to) return to;
  Color blend = to_srgb(cotween::lerp(to_oklab(from), to_oklab(to), t));
  for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
    const auto [low, high] = std::minmax({0.0f, 1.0f, from.*channel, to.*channel});
    blend.*channel = std::clamp(blend.*channel, low, high);
  }
  return blend;
}

Color clamp_to_gamut(Color color) {
  using detail::clamped_to_unit;
  return {clamped_to_unit(color.r), clamped_to_unit(color.g), clamped_to_unit(color.b), clamped_to_unit(color.a)};
}

Color srgb_to_linear(Color srgb) {
  return with_alpha<Color>(each_channel(decode_srgb, {srgb.r, srgb.g, srgb.b}), srgb.a);
}

Color linear_to_srgb(Color linear) {
  return with_alpha<Color>(each_channel(encode_srgb, {linear.r, linear.g, linear.b}), linear.a);
}

}  // namespace cotween
