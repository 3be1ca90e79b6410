#pragma once

#include <cstring>
#include <memory>

#include "cotween/tween/plan.hpp"

namespace cotween::detail {

// Float by float, because a copy of unknown size is a call.

inline PackedFloats load_packed(const void* from, std::size_t width) {
  PackedFloats floats{};
  for (std::size_t i = 0; i < max_packed_width; ++i) {
    if (i < width) std::memcpy(&floats[i], static_cast<const char*>(from) + i * sizeof(float), sizeof(float));
  }
  return floats;
}

inline void store_packed(const PackedFloats& floats, void* to, std::size_t width) {
  for (std::size_t i = 0; i < max_packed_width; ++i) {
    if (i < width) std::memcpy(static_cast<char*>(to) + i * sizeof(float), &floats[i], sizeof(float));
  }
}

inline std::size_t width_of(const Target& packed) { return packed.size / sizeof(float); }

struct PackedAccess {
  Target memory;

  [[nodiscard]] Target target() const { return memory; }
  [[nodiscard]] PackedFloats get() const { return load_packed(memory.address, width_of(memory)); }
  void set(const PackedFloats& value) const { store_packed(value, memory.address, width_of(memory)); }
};

/// One channel serves every packed type. Its components past the type's width stay zero.
inline std::unique_ptr<Channel> channel_for(const PackedTween& tween) {
  return std::make_unique<TypedChannel<PackedFloats, PackedAccess>>(PackedAccess{tween.target}, tween.values);
}

/// How many of a channel's numbers mean anything.
inline std::size_t used_width(const Channel& channel) {
  return channel.target.type ? channel.width : width_of(channel.target);
}

}  // namespace cotween::detail
