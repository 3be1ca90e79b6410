#include "cotween/math/elementary.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

// Each function reduces its argument to a short range, and sums a Taylor series there until the terms are below 2^-53.

namespace cotween::detail {
namespace {

constexpr double endless_double = std::numeric_limits<double>::infinity();
constexpr double no_double = std::numeric_limits<double>::quiet_NaN();

// Constants in parts. The leading parts end in zero bits, so that their products with a whole number are exact.
constexpr std::array ln2_parts{0x1.62e42feep-1, 0x1.a39ef35793c76p-33};  // NOLINT(modernize-use-std-numbers)
constexpr std::array right_angle_parts{0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};

/// 1/first!, 1/(first + stride)!, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int stride) {
  std::array<double, Count> terms{};
  for (double& term : terms) {
    double factorial = 1;
    for (int n = 2; n <= first; ++n) factorial *= n;
    term = 1 / factorial;
    first += stride;
  }
  return terms;
}

/// 1/3, 1/5, 1/7, and so on.
template <std::size_t Count>
constexpr std::array<double, Count> inverse_odds() {
  std::array<double, Count> terms{};
  for (std::size_t i = 0; i < Count; ++i) terms[i] = 1 / static_cast<double>(2 * i + 3);
  return terms;
}

/// terms[0] + terms[1] x + ..., as separate even and odd sums, which the processor works on together.
template <std::size_t Count>
  requires(Count % 2 == 0)
double power_series(const std::array<double, Count>& terms, double x) {
  const double square = x * x;
  double even = terms[Count - 2];
  double odd = terms[Count - 1];
  for (std::size_t i = Count - 2; i > 0; i -= 2) {
    even = even * square + terms[i - 2];
    odd = odd * square + terms[i - 1];
  }
  return even + odd * x;
}

int nearest_int(double x) { return static_cast<int>(x + std::copysign(0.5, x)); }

double two_to_the(int power) { return std::bit_cast<double>(static_cast<std::uint64_t>(power + 1023) << 52U); }

/// e^x as 2^power (1 + rest).
struct SplitExp {
  explicit SplitExp(double x) : power(nearest_int(x * std::numbers::log2e)) {
    static constexpr auto terms = inverse_factorials<12>(2, 1);
    const double r = (x - power * ln2_parts[0]) - power * ln2_parts[1];
    rest = r + r * r * power_series(terms, r);
  }

  int power;
  double rest = 0;
};

/// sin(x + quarters pi / 2) for x >= 0.
double shifted_sine(double x, int quarters) {
  static constexpr auto sine_terms = inverse_factorials<8>(3, 2);
  static constexpr auto cosine_terms = inverse_factorials<8>(2, 2);
  if (!std::isfinite(x)) return no_double;
  if (x > 0x1p20) x = std::fmod(x, 2 * std::numbers::pi);
  const int turned = nearest_int(x * (2 * std::numbers::inv_pi));
  for (const double part : right_angle_parts) x -= turned * part;
  const int quadrant = (turned + quarters) % 4;
  const double s = -x * x;
  const double value =
      quadrant % 2 == 0 ? x + x * s * power_series(sine_terms, s) : 1 + s * power_series(cosine_terms, s);
  return quadrant < 2 ? value : -value;
}

/// atan(x) for x in [0, 1], from the nearest quarter at or below it.
double unit_atan(double x) {
  static constexpr std::array at_quarters{0.0, 0.24497866312686414, 0.4636476090008061, 0.6435011087932844,
                                          std::numbers::pi / 4};
  static constexpr auto terms = inverse_odds<12>();
  const auto quarters = static_cast<std::size_t>(x * 4);
  const double base = static_cast<double>(quarters) / 4;
  const double t = (x - base) / (1 + x * base);
  return at_quarters[quarters] + (t - t * t * t * power_series(terms, -t * t));
}

}  // namespace

double exp(double x) {
  if (std::isnan(x)) return x;
  if (x > 710) return endless_double;
  if (x < -746) return 0;
  const SplitExp split{x};
  // In two factors, so that results near overflow and among the denormals are reached.
  return (1 + split.rest) * two_to_the(split.power / 2) * two_to_the(split.power - split.power / 2);
}

double expm1(double x) {
  if (!(std::abs(x) < 40)) return exp(x) - 1;
  if (std::abs(x) < 0x1p-54) return x;
  const SplitExp split{x};
  const double scale = two_to_the(split.power);
  return scale * split.rest + (scale - 1);
}

double log(double x) {
  static constexpr auto terms = inverse_odds<10>();
  if (x == 0) return -endless_double;
  if (!(x > 0)) return no_double;
  if (x == endless_double) return x;
  int power = 0;
  double fraction = std::frexp(x, &power);
  if (fraction < std::numbers::sqrt2 / 2) {
    fraction *= 2;
    --power;
  }
  // log(1 + f) = 2 atanh(s), and 2 s = f - f s: the leading term is then exact.
  const double f = fraction - 1;
  const double s = f / (2 + f);
  const double small = s * (2 * s * s * power_series(terms, s * s) - f) + power * ln2_parts[1];
  return power * ln2_parts[0] + (f + small);
}

double sin(double x) { return std::signbit(x) ? -shifted_sine(-x, 0) : shifted_sine(x, 0); }

double cos(double x) { return shifted_sine(std::abs(x), 1); }

double acos(double x) {
  if (x >= 1) return 0;
  if (x <= -1) return std::numbers::pi;
  return atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return no_double;
  const double rise = std::abs(y);
  const double run = std::abs(x);
  double angle = 0;
  if (rise > run) {
    const double from_vertical = unit_atan(run / rise);
    return std::copysign(std::numbers::pi / 2 - std::copysign(from_vertical, x), y);
  }
  if (rise > 0) angle = unit_atan(rise == run ? 1 : rise / run);
  return std::copysign(std::signbit(x) ? std::numbers::pi - angle : angle, y);
}

float exp(float x) { return static_cast<float>(exp(static_cast<double>(x))); }
float expm1(float x) { return static_cast<float>(expm1(static_cast<double>(x))); }
float log(float x) { return static_cast<float>(log(static_cast<double>(x))); }
float sin(float x) { return static_cast<float>(sin(static_cast<double>(x))); }
float cos(float x) { return static_cast<float>(cos(static_cast<double>(x))); }
float acos(float x) { return static_cast<float>(acos(static_cast<double>(x))); }
float atan2(float y, float x) { return static_cast<float>(atan2(static_cast<double>(y), static_cast<double>(x))); }

}  // namespace cotween::detail
