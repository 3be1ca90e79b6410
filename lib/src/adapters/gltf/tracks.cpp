#include "adapters/gltf/tracks.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace cotween::detail::gltf {
namespace {

std::string name_of_interpolation(const Sampler& sampler) { return sampler.interpolation.value_or("LINEAR"); }

Interpolation interpolation_of(const Sampler& sampler) {
  if (sampler.interpolation == "CUBICSPLINE") return Interpolation::hermite;
  return sampler.interpolation == "STEP" ? Interpolation::step : Interpolation::eased;
}

template <class T>
T value_at(const std::vector<float>& numbers, std::size_t first) {
  std::array<float, sizeof(T) / 4> parts{};
  std::copy_n(numbers.begin() + static_cast<std::ptrdiff_t>(first), parts.size(), parts.begin());
  return std::bit_cast<T>(parts);
}

}  // namespace

Fault check_sampler(const Document& document, const Sampler& sampler, const std::string& place) {
  if (const std::string name = name_of_interpolation(sampler);
      name != "LINEAR" && interpolation_of(sampler) == Interpolation::eased) {
    return error(place, ".interpolation is ", excerpt(name), "; it must be LINEAR, STEP or CUBICSPLINE");
  }
  if (Fault fault = check_index(place + ".input", sampler.input, document.accessors.size(), "accessors")) return fault;
  return check_index(place + ".output", sampler.output, document.accessors.size(), "accessors");
}

Result<TrackReader> TrackReader::make(const Document& document, Buffers& buffers, const Sampler& sampler) {
  Result<std::vector<float>> times = read_accessor(document, buffers, sampler.input, key_time);
  if (!times) return error(times.error());
  if (const auto early = std::ranges::is_sorted_until(*times); early != times->end()) {
    return error(item("accessors", sampler.input), " has unsorted times: key ", early - times->begin(), " is at ",
                 *early, " s, after one at ", *(early - 1), " s; times must never decrease");
  }
  return TrackReader(document, buffers, sampler, *std::move(times));
}

TrackReader::TrackReader(const Document& document, Buffers& buffers, const Sampler& sampler, std::vector<float> times)
    : document_(&document),
      buffers_(&buffers),
      sampler_(&sampler),
      interpolation_(interpolation_of(sampler)),
      times_(std::move(times)) {}

Fault TrackReader::read_values(const Element& element, std::size_t elements_per_value) {
  const std::uint64_t values = std::uint64_t{times_.size()} * (interpolation_ == Interpolation::hermite ? 3 : 1);
  const std::uint64_t wanted = values * elements_per_value;
  if (const std::size_t count = document_->accessors[sampler_->output].count; count != wanted) {
    return error("the output count is ", count, ", and ", times_.size(), " ", name_of_interpolation(*sampler_),
                 " keys need ", wanted);
  }
  Result<std::vector<float>> numbers = read_accessor(*document_, *buffers_, sampler_->output, element);
  if (!numbers) return error(numbers.error());
  values_ = *std::move(numbers);
  value_width_ = element.width * elements_per_value;
  return {};
}

template <class T>
Fault TrackReader::fill(Track<T>& track, std::size_t first) const {
  const auto value = [&](std::size_t index) { return value_at<T>(values_, index * value_width_ + first); };
  const bool cubic = interpolation_ == Interpolation::hermite;
  std::vector<TrackKey<T>> keys;
  keys.reserve(times_.size());
  for (std::size_t i = 0; i < times_.size(); ++i) {
    TrackKey<T> key{.time = times_[i], .value = value(cubic ? 3 * i + 1 : i), .interpolation = interpolation_};
    if constexpr (std::same_as<T, Quat> || std::same_as<T, Vec4>) {
      if (dot(key.value, key.value) == 0)
        return error("rotation key ", i, " is all zeros; it must be a unit quaternion");
    }
    if constexpr (std::same_as<T, Quat>) {
      key.value = normalized(key.value);
    } else if (cubic) {
      key.in_tangent = value(3 * i);
      key.out_tangent = value(3 * i + 2);
    }
    keys.push_back(key);
  }
  Result<Track<T>> made = Track<T>::make(std::move(keys));
  if (!made) return error(made.error());
  track = *std::move(made);
  return {};
}

Fault TrackReader::read_vectors(Track<Vec3>& track) {
  if (Fault fault = read_values(vector3, 1)) return fault;
  return fill(track);
}

Fault TrackReader::read_rotations(BoneTracks3D& tracks) {
  if (Fault fault = read_values(vector4, 1)) return fault;
  return interpolation_ == Interpolation::hermite ? fill(tracks.rotation_components) : fill(tracks.rotation);
}

Result<std::vector<Track<float>>> TrackReader::read_weights(std::size_t count) {
  if (Fault fault = read_values(morph_weight, count)) return *fault;
  std::vector<Track<float>> tracks(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (Fault fault = fill(tracks[i], i)) return *fault;
  }
  return tracks;
}

}  // namespace cotween::detail::gltf
