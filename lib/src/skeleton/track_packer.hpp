#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "skeleton/key_group.hpp"

namespace cotween::detail {

/// A track as plain numbers, on its way into a group.
struct PlainTrack {
  KeyKind kind = KeyKind::flat;
  Interpolation interpolation = Interpolation::eased;
  std::size_t size = 0;  ///< The numbers in one value.
  std::vector<double> times{};
  std::vector<float> numbers{};         ///< Each key's value, and in a hermite track its two tangents.
  std::vector<std::uint32_t> places{};  ///< As in `KeyGroup`.

  /// Whether it moves by no more than the rounding noise that exporters leave.
  [[nodiscard]] bool still() const;
};

/// Where a track is in a list of groups.
struct TrackSeat {
  std::uint32_t group = 0;
  std::uint32_t column = 0;             ///< The place of its first number in a frame.
  std::vector<std::uint32_t> frames{};  ///< Those that are its own keys. Empty if all are.
};

/// Appends groups that hold `tracks`, and gives the seat of each. Tracks with different times share a group, with keys
/// added on their way, as long as that does not make it more than four times as large.
[[nodiscard]] std::vector<TrackSeat> pack_tracks(const std::vector<PlainTrack>& tracks, std::vector<KeyGroup>& groups);

/// How far apart the numbers of one value are in a frame.
[[nodiscard]] inline std::size_t number_spacing(const KeyGroup& group) {
  return group.kind == KeyKind::rotation ? group.width / 4 : 1;
}

}  // namespace cotween::detail
