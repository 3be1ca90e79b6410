#pragma once

#include <array>
#include <cstdint>

#include "cotween/math/easing.hpp"

namespace cotween::detail::timeline {

/// Gathers the floats of many players by easing, so that no branch depends on which each one has.
class RampBatch {
 public:
  void add(Ease curve, float phase, float from, float to, void* place) {
    Bucket& bucket = buckets_[static_cast<std::size_t>(curve)];
    const std::size_t index = bucket.count++;
    bucket.phases[index] = phase;
    bucket.items[index] = {from, to, place};
    if (bucket.count == bucket_size) write(curve);
  }
  void flush();

 private:
  static constexpr std::size_t bucket_size = 64;

  struct Item {
    float from;
    float to;
    void* place;
  };
  struct Bucket {
    std::size_t count = 0;
    std::array<float, bucket_size> phases{};
    std::array<Item, bucket_size> items{};
  };

  void write(Ease curve);

  std::array<Bucket, ease_count> buckets_{};
};

}  // namespace cotween::detail::timeline
