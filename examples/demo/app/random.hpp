#pragma once

#include <cstdint>

namespace demo {

/// Seeded random numbers that are the same on every machine, which the standard distributions are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// Evenly spread from `low` to `high`.
  float between(float low, float high) { return low + (high - low) * (static_cast<float>(next()) / 0x1p24f); }

  /// From 0 up to, but not including, `count`.
  std::size_t below(std::size_t count) { return next() % count; }

 private:
  /// The top 24 bits of a linear congruential generator with Knuth's constants.
  std::uint32_t next() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>(state_ >> 40U);
  }

  std::uint64_t state_;
};

}  // namespace demo
