#pragma once

#include <cstddef>
#include <vector>

#include "adapters/gltf/accessors.hpp"
#include "cotween/math/track.hpp"

namespace cotween::detail::gltf {

/// Checks a sampler's interpolation and indices.
Fault check_sampler(const Document& document, const Sampler& sampler, const std::string& place);

/// Turns the keys of a sampler that has passed `check_sampler` into tracks. The caller has bounded their number.
class TrackReader {
 public:
  /// Reads the times, which never decrease. They may be negative, and two that are equal make a jump.
  [[nodiscard]] static Result<TrackReader> make(const Document& document, Buffers& buffers, const Sampler& sampler);

  [[nodiscard]] std::size_t key_count() const { return times_.size(); }
  [[nodiscard]] float last_time() const { return times_.back(); }

  // Each leaves its argument alone if it fails.
  Fault read_vectors(Track<Vec3>& track);
  Fault read_rotations(BoneTracks3D& tracks);

  /// A track for each of the `count` weights that a key holds.
  Result<std::vector<Track<float>>> read_weights(std::size_t count);

 private:
  TrackReader(const Document& document, Buffers& buffers, const Sampler& sampler, std::vector<float> times);

  Fault read_values(const Element& element, std::size_t elements_per_value);
  /// `first` is where the track's numbers start in each value.
  template <class T>
  Fault fill(Track<T>& track, std::size_t first = 0) const;

  const Document* document_;
  Buffers* buffers_;
  const Sampler* sampler_;
  Interpolation interpolation_;
  std::vector<float> times_;
  std::vector<float> values_;
  std::size_t value_width_ = 0;
};

}  // namespace cotween::detail::gltf
