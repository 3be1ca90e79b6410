#pragma once

#include <cstdint>

namespace cotween::detail {

/// SplitMix64. It uses only integers, so a seed gives the same numbers everywhere.
class RandomSource {
 public:
  constexpr explicit RandomSource(std::uint64_t seed = 0) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
  }

  /// From 0 to 1, both included.
  float fraction() { return static_cast<float>(next() >> 40U) / 0xFFFFFFp0f; }

  /// From -1 to 1.
  float signed_fraction() { return 2 * fraction() - 1; }

 private:
  std::uint64_t state_;
};

}  // namespace cotween::detail
