#include "cotween/math/noise.hpp"

#include <array>
#include <cmath>
#include <string>

#include "cotween/core/diagnostic.hpp"

namespace cotween {
namespace {

// The permutation that defines Perlin's 2002 noise.
constexpr std::array<std::uint8_t, 256> perlin_permutation = {
    151, 160, 137, 91,  90,  15,  131, 13,  201, 95,  96,  53,  194, 233, 7,   225, 140, 36,  103, 30,  69,  142,
    8,   99,  37,  240, 21,  10,  23,  190, 6,   148, 247, 120, 234, 75,  0,   26,  197, 62,  94,  252, 219, 203,
    117, 35,  11,  32,  57,  177, 33,  88,  237, 149, 56,  87,  174, 20,  125, 136, 171, 168, 68,  175, 74,  165,
    71,  134, 139, 48,  27,  166, 77,  146, 158, 231, 83,  111, 229, 122, 60,  211, 133, 230, 220, 105, 92,  41,
    55,  46,  245, 40,  244, 102, 143, 54,  65,  25,  63,  161, 1,   216, 80,  73,  209, 76,  132, 187, 208, 89,
    18,  169, 200, 196, 135, 130, 116, 188, 159, 86,  164, 100, 109, 198, 173, 186, 3,   64,  52,  217, 226, 250,
    124, 123, 5,   202, 38,  147, 118, 126, 255, 82,  85,  212, 207, 206, 59,  227, 47,  16,  58,  17,  182, 189,
    28,  42,  223, 183, 170, 213, 119, 248, 152, 2,   44,  154, 163, 70,  221, 153, 101, 155, 167, 43,  172, 9,
    129, 22,  39,  253, 19,  98,  108, 110, 79,  113, 224, 232, 178, 185, 112, 104, 218, 246, 97,  228, 251, 34,
    242, 193, 238, 210, 144, 12,  191, 179, 162, 241, 81,  51,  145, 235, 249, 14,  239, 107, 49,  192, 214, 31,
    181, 199, 106, 157, 184, 84,  204, 176, 115, 121, 50,  45,  127, 4,   150, 254, 138, 236, 205, 93,  222, 114,
    67,  29,  24,  72,  243, 141, 128, 195, 78,  66,  215, 61,  156, 180};

/// A bijection in which each bit of the input flips about half the bits of the output. Only 0 gives 0.
constexpr std::uint32_t scramble(std::uint32_t bits) {
  bits = (bits ^ (bits >> 16U)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13U)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16U);
}

/// Folds one more lattice coordinate into `hash`. A key of 0 means Perlin's own permutation.
std::uint32_t lattice_hash(std::uint32_t key, std::uint32_t hash, std::uint32_t cell) {
  return key == 0 ? perlin_permutation[(hash + cell) & 255U] : scramble(scramble(hash + cell) ^ key);
}

/// A finite coordinate, split into its lattice cell and its place in that cell.
struct LatticePlace {
  explicit LatticePlace(double coordinate) {
    const double whole = std::floor(coordinate);
    cell = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::abs(whole) < 0x1p62 ? whole : 0));
    offset = coordinate - whole;
  }

  /// Blends `corner(cell, distance from it)` of the two corners by the quintic whose first and second derivatives are
  /// 0 at both.
  template <class Corner>
  double blend(const Corner& corner) const {
    const double low = corner(cell, offset);
    if (offset == 0) return low;
    const double fade = offset * offset * offset * (offset * (offset * 6 - 15) + 10);
    return low + fade * (corner(cell + 1, offset - 1) - low);
  }

  std::uint32_t cell;
  double offset;
};

/// The dot product of (x, y, z) with one of the twelve edge directions of a cube; four of them come up twice.
double along_cube_edge(std::uint32_t hash, double x, double y, double z) {
  const std::uint32_t edge = hash & 15U;
  const double first = edge < 8 ? x : y;
  double second = edge < 4 ? y : z;
  if (edge == 12 || edge == 14) second = x;
  return ((edge & 1U) == 0 ? first : -first) + ((edge & 2U) == 0 ? second : -second);
}

// A line through the 3D noise would lie flat in many cells, so one dimension has its own slopes: 1/4 to 2, of either
// sign. Opposite slopes of 2 meet at a height of 1.
double line_noise(std::uint32_t key, double x) {
  if (!std::isfinite(x)) return 0;
  return LatticePlace(x).blend([key](std::uint32_t cell, double dx) {
    const std::uint32_t hash = lattice_hash(key, 0, cell);
    const double slope = (1 + (hash & 7U)) / 4.0;
    return ((hash & 8U) == 0 ? slope : -slope) * dx;
  });
}

double space_noise(std::uint32_t key, double x, double y, double z) {
  if (!std::isfinite(x) || !std::isfinite(y) || !std::isfinite(z)) return 0;
  const LatticePlace along_y(y);
  const LatticePlace along_z(z);
  return LatticePlace(x).blend([&](std::uint32_t cell_x, double dx) {
    const std::uint32_t hash_x = lattice_hash(key, 0, cell_x);
    return along_y.blend([&](std::uint32_t cell_y, double dy) {
      const std::uint32_t hash_xy = lattice_hash(key, hash_x, cell_y);
      return along_z.blend([&](std::uint32_t cell_z, double dz) {
        return along_cube_edge(lattice_hash(key, hash_xy, cell_z), dx, dy, dz);
      });
    });
  });
}

/// Empty when the options are usable.
std::string noise_options_fault(const NoiseOptions& options) {
  if (options.octaves < 1 || options.octaves > 32) {
    return "octaves is " + std::to_string(options.octaves) + "; pass 1 to 32.";
  }
  if (!std::isfinite(options.lacunarity) || options.lacunarity <= 0) {
    return "lacunarity is " + detail::number_text(options.lacunarity) + "; pass a positive number, such as 2.";
  }
  if (std::isnan(options.gain) || options.gain < 0 || options.gain > 1) {
    return "gain is " + detail::number_text(options.gain) + "; pass 0 to 1.";
  }
  return {};
}

/// The weighted mean of `layer(key, frequency)` over the octaves.
template <class Layer>
float sum_octaves(const char* call, const NoiseOptions& options, std::source_location where, const Layer& layer) {
  if (const std::string fault = noise_options_fault(options); !fault.empty()) {
    report({Diagnostic::Kind::misuse, call, fault + " The noise is 0.", where});
    return 0;
  }
  std::uint32_t key = scramble(options.seed);
  double frequency = 1;
  double weight = 1;
  double sum = 0;
  double total_weight = 0;
  for (int octave = 0; octave < options.octaves; ++octave) {
    sum += weight * layer(key, frequency);
    total_weight += weight;
    weight *= options.gain;
    frequency *= options.lacunarity;
    key = scramble(key + 0x9e3779b9U);
  }
  return static_cast<float>(sum / total_weight);
}

}  // namespace

float perlin(double x) { return static_cast<float>(line_noise(0, x)); }

float perlin(double x, double y) { return perlin(x, y, 0.0); }

float perlin(double x, double y, double z) { return static_cast<float>(space_noise(0, x, y, z)); }

float perlin(double x, const NoiseOptions& options, std::source_location where) {
  return sum_octaves("perlin", options, where, [x](std::uint32_t key, double f) { return line_noise(key, x * f); });
}

float perlin(double x, double y, const NoiseOptions& options, std::source_location where) {
  return perlin(x, y, 0.0, options, where);
}

float perlin(double x, double y, double z, const NoiseOptions& options, std::source_location where) {
  return sum_octaves("perlin", options, where,
                     [=](std::uint32_t key, double f) { return space_noise(key, x * f, y * f, z * f); });
}

float perlin_over_time(Seconds time, double frequency, const NoiseOptions& options, std::source_location where) {
  const double x = time.count() * frequency;
  return sum_octaves("perlin_over_time", options, where,
                     [x](std::uint32_t key, double f) { return line_noise(key, x * f); });
}

}  // namespace cotween
