#pragma once

#include <cstdint>
#include <source_location>

#include "cotween/core/seconds.hpp"

// Noise is smooth, is 0 at the origin, and changes direction about once a unit. One octave is 0 at all whole numbers.
// Coordinates are doubles, so it stays smooth far from the origin. A coordinate that is not finite gives 0.

namespace cotween {

/// Which noise to sample. The defaults give the same values as the overloads with no options.
struct NoiseOptions {
  std::uint32_t seed = 0;  ///< Each gives unrelated noise. Seed 0 repeats every 256 units, the others every 2^32.
  int octaves = 1;         ///< Layers of ever finer detail, 1 to 32. Their sum is scaled back to the range of one.
  float lacunarity = 2;    ///< Each layer's frequency over that of the one before. Positive.
  float gain = 0.5f;       ///< Each layer's strength over that of the one before, 0 to 1.
};

/// Gradient noise on a line, from -1 to 1.
[[nodiscard]] float perlin(double x);

/// `perlin(x, y, 0)`, from -1 to 1.
[[nodiscard]] float perlin(double x, double y);

/// Ken Perlin's improved noise of 2002. Within +-1.04, and very rarely beyond +-1.
[[nodiscard]] float perlin(double x, double y, double z);

/// Seeded and fractal noise. Options out of range give 0 and a diagnostic.
[[nodiscard]] float perlin(double x, const NoiseOptions& options,
                           std::source_location where = std::source_location::current());
[[nodiscard]] float perlin(double x, double y, const NoiseOptions& options,
                           std::source_location where = std::source_location::current());
[[nodiscard]] float perlin(double x, double y, double z, const NoiseOptions& options,
                           std::source_location where = std::source_location::current());

/// A value that wanders between -1 and 1, changing direction about `frequency` times a second. It is as smooth after a
/// week as at the start, provided that `time` never passed through a float: `Scheduler::time()` does not.
[[nodiscard]] float perlin_over_time(Seconds time, double frequency, const NoiseOptions& options = {},
                                     std::source_location where = std::source_location::current());

}  // namespace cotween
