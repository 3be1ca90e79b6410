#pragma once

#include <concepts>
#include <source_location>
#include <string_view>

#include "cotween/core/seconds.hpp"
#include "cotween/skeleton/blend_tree.hpp"
#include "cotween/skeleton/markers.hpp"
#include "cotween/skeleton/playback.hpp"

namespace cotween {

/// A clip that plays on top of an animator's own, on its own clock: a lean, a breath, a flinch.
///
/// What it adds is its difference from a reference pose. Each bone is moved by that difference, turned by it in the
/// bone's own space, and scaled by the ratio. Changes show from the animator's next update.
/// `Animator::layer` makes one. It belongs to that animator, so hold it by reference.
template <BoneType Bone>
class BasicAdditiveLayer {
 public:
  /// As `Animator::play`. A fade starts from what the layer is adding.
  Playback play(const BasicBlendTree<Bone>& clip, const PlayOptions& options = {},
                std::source_location where = std::source_location::current());
  /// The same for the skeleton's first clip with this name.
  Playback play(std::string_view name, const PlayOptions& options = {},
                std::source_location where = std::source_location::current());
  /// A number is not a clip.
  Playback play(std::integral auto index, const PlayOptions& options = {}) = delete;

  /// Fades to adding nothing. Asking again changes nothing.
  void stop(Seconds fade = 0, std::source_location where = std::source_location::current());

  /// How much is added: 1 at first. Any finite number serves, so -1 leans the other way and 2 twice as far. The pose
  /// follows with no fade, so smooth a weight that jumps.
  void set_weight(float weight, std::source_location where = std::source_location::current());
  /// What `set_weight` last accepted.
  [[nodiscard]] float weight() const;

  /// Multiplies the weight for each bone. It has a finite number for each, or is empty for all ones, as at first.
  void set_mask(BoneMask mask, std::source_location where = std::source_location::current());

  /// The pose that counts as no change: at first the rest pose. For a clip that was made on top of another stance, pass
  /// that stance, often the clip's own first frame. It has the bones of the skeleton.
  void set_reference(const BasicPose<Bone>& pose, std::source_location where = std::source_location::current());

  /// As on `Animator`.
  void set_speed(float speed, std::source_location where = std::source_location::current());
  /// As on `Animator`.
  [[nodiscard]] float speed() const;
  /// As on `Animator`.
  void seek(Seconds time, std::source_location where = std::source_location::current());
  /// As on `Animator`. A layer has its own parameters.
  void set_parameter(std::string_view name, float value, std::source_location where = std::source_location::current());
  /// Zero until it is set.
  [[nodiscard]] float parameter(std::string_view name) const;
  /// As on `Animator`, at any weight.
  [[nodiscard]] CrossedMarkers markers() const;
  /// As on `Animator`.
  [[nodiscard]] MarkerWait next_marker(std::string_view name,
                                       std::source_location where = std::source_location::current());
  /// What was last played.
  [[nodiscard]] const BasicBlendTree<Bone>& current() const;
  /// How far through its cycle that is, in seconds.
  [[nodiscard]] double time() const;

 protected:
  BasicAdditiveLayer() = default;
  BasicAdditiveLayer(const BasicAdditiveLayer&) = default;
  BasicAdditiveLayer& operator=(const BasicAdditiveLayer&) = default;
  ~BasicAdditiveLayer() = default;
};

}  // namespace cotween
