#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <source_location>
#include <span>
#include <utility>
#include <vector>

#include "cotween/skeleton/bone.hpp"

namespace cotween {

template <BoneType Bone>
class BasicPose;

/// A weight for each bone, from 0 (left alone) to 1.
using BoneMask = std::vector<float>;

/// Sets `out` to the pose `weight` of the way from `from` to `to`: exactly `from` at 0 and `to` at 1. `weight` is not
/// clamped. Each bone turns by the shortest arc (as `nlerp` does, in 3D), and all else moves linearly. `out` may be
/// either input. The three poses must be of one size: if not, or if `weight` is not finite, nothing changes.
/// Morph weights blend too. If the inputs have different targets, `out` gets the weights of the one that has more.
template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, BasicPose<Bone>& out,
                 std::source_location where = std::source_location::current());

/// The same, with the weight of bone `i` and of its morph targets multiplied by `mask[i]`. The mask has one number for
/// each bone.
template <class Bone>
void blend_poses(const BasicPose<Bone>& from, const BasicPose<Bone>& to, float weight, std::span<const float> mask,
                 BasicPose<Bone>& out, std::source_location where = std::source_location::current());

namespace detail {

inline constexpr std::size_t pose_block_size = 16;

using PoseRow = std::array<float, pose_block_size>;

/// Sixteen bones, with one row for each float of a bone, so that vectors load them with no shuffling.
template <BoneType Bone>
struct alignas(64) PoseBlock {
  using Numbers = std::array<float, sizeof(Bone) / sizeof(float)>;
  std::array<PoseRow, std::tuple_size_v<Numbers>> rows;
};

struct PoseAccess;

}  // namespace detail

/// Every bone of a skeleton, each relative to its parent, and the weights of their morph targets. Assigning a pose of
/// the same size does not allocate. Bones are stored number by number, so they are read by value and written with
/// `set`.
template <BoneType Bone>
class BasicPose {
 public:
  /// Gives copies of the bones, in order of index. Valid while the pose lives and stays put.
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Bone;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Bone;

    Iterator() = default;
    Iterator(const BasicPose& pose, BoneIndex bone) : pose_(&pose), bone_(bone) {}

    Bone operator*() const { return (*pose_)[bone_]; }
    Iterator& operator++() { return *this = {*pose_, bone_ + 1}; }
    Iterator operator++(int) { return {*pose_, bone_++}; }
    friend bool operator==(const Iterator&, const Iterator&) = default;

   private:
    const BasicPose* pose_ = nullptr;
    BoneIndex bone_ = 0;
  };
  using value_type = Bone;
  using const_iterator = Iterator;

  BasicPose() = default;
  /// `count` bones, each `Bone{}`.
  explicit BasicPose(std::size_t count);
  BasicPose(std::initializer_list<Bone> bones);

  BasicPose(const BasicPose&) = default;
  BasicPose& operator=(const BasicPose&) = default;
  BasicPose(BasicPose&& other) noexcept { *this = std::move(other); }
  BasicPose& operator=(BasicPose&& other) noexcept;
  ~BasicPose() = default;

  /// The number of bones.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// True with no bones, as after a move.
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Iterator begin() const { return {*this, 0}; }
  [[nodiscard]] Iterator end() const { return {*this, size_}; }

  /// A copy of a bone. It is const so that `pose[i].rotation = q`, which would change nothing, does not compile.
  /// An index out of range gives `Bone{}` and a diagnostic.
  [[nodiscard]] const Bone operator[](BoneIndex bone) const;  // NOLINT(readability-const-return-type)

  /// An index out of range changes nothing, and gives a diagnostic.
  void set(BoneIndex bone, const Bone& value, std::source_location where = std::source_location::current());

  /// Adds a bone, whose index is the old `size()`. It may allocate.
  void push_back(const Bone& value);

  /// The weight of each morph target of the mesh on `bone`. Empty if it has none, or if there is no such bone.
  [[nodiscard]] std::span<const float> morph_weights(BoneIndex bone) const;

  /// Gives `bone` one morph target for each of `weights`. It allocates only if their number changes. An index out of
  /// range, or a weight that is not finite, changes nothing and gives a diagnostic.
  void set_morph_weights(BoneIndex bone, std::span<const float> weights,
                         std::source_location where = std::source_location::current());
  /// The same from a list in braces.
  void set_morph_weights(BoneIndex bone, std::initializer_list<float> weights,
                         std::source_location where = std::source_location::current()) {
    set_morph_weights(bone, std::span{weights.begin(), weights.size()}, where);
  }

  [[nodiscard]] bool operator==(const BasicPose& other) const;

 private:
  friend struct detail::PoseAccess;

  std::vector<detail::PoseBlock<Bone>> blocks_;
  std::size_t size_ = 0;
  std::vector<float> morph_weights_;
  std::vector<BoneIndex> morph_bones_;  // The bone of each weight, in order.
};

using Pose = BasicPose<Bone3D>;    ///< For 3D bones.
using Pose2D = BasicPose<Bone2D>;  ///< For 2D bones.

}  // namespace cotween
