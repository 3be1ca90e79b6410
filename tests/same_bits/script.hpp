#pragma once

#include <cstddef>
#include <cstdint>

#include "cotween/math/quat.hpp"

namespace same_bits {

/// Seeded inputs, and a hash of the results.
/// Draws inside braces run from left to right. Those in a call's arguments have no fixed order, so there are none.
class Script {
 public:
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 protected:
  std::uint32_t draw(std::uint32_t limit) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>(state_ >> 33U) % limit;
  }
  float number(float low, float high) {
    return low + (high - low) * (static_cast<float>(draw(1U << 24U)) / (1U << 24U));
  }
  cotween::Vec3 point() { return {number(-50, 50), number(-50, 50), number(-50, 50)}; }
  cotween::Quat turn() { return cotween::Quat::from_rotation_vector(point() / 20.0f); }

  /// FNV-1a.
  template <class T>
  void add(const T& value) {
    const auto* const bytes = reinterpret_cast<const unsigned char*>(&value);
    for (std::size_t i = 0; i < sizeof value; ++i) hash_ = (hash_ ^ bytes[i]) * 0x100000001b3U;
  }
  void add_each(const auto& values) {
    for (const auto& value : values) add(value);
  }

 private:
  std::uint64_t state_ = 1;
  std::uint64_t hash_ = 0xcbf29ce484222325U;
};

/// One scripted run. A change that is meant to alter its results must pin the new hash.
struct Part {
  const char* name;
  std::uint64_t pinned_hash;
  std::uint64_t (*run)();
};

Part maths_part();
Part tweens_part();
Part values_part();

}  // namespace same_bits
