#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

#include "cotween/math/angle.hpp"
#include "cotween/math/quat.hpp"
#include "cotween/math/vector.hpp"

namespace cotween {

/// A bone's place in its skeleton and in each of its poses.
using BoneIndex = std::size_t;

/// The parent of a root, and the result of a search that finds nothing.
inline constexpr BoneIndex no_bone = static_cast<BoneIndex>(-1);

/// A 2D bone, relative to its parent. It lies along its own x axis.
struct Bone2D {
  Angle angle{};     ///< Anticlockwise from the parent's direction.
  Vec2 offset{};     ///< From the parent's tip to this bone's joint, along the parent's axes.
  float length = 0;  ///< From the joint to the tip.

  friend constexpr bool operator==(const Bone2D&, const Bone2D&) = default;
};

/// A 3D bone, relative to its parent: a point is scaled, then rotated, then translated.
struct Bone3D {
  Vec3 translation{};   ///< Where its joint is, in the parent's space.
  Quat rotation{};      ///< A unit quaternion.
  Vec3 scale{1, 1, 1};  ///< Along its own axes. Its children inherit it.

  friend constexpr bool operator==(const Bone3D&, const Bone3D&) = default;
};

/// A 2D bone in the space of the whole model.
struct ModelBone2D {
  Vec2 position{};  ///< The joint.
  Vec2 tip{};       ///< The far end, where children with no offset join.
  Angle angle{};    ///< In [-pi, pi].

  friend constexpr bool operator==(const ModelBone2D&, const ModelBone2D&) = default;
};

/// A 3D bone in the space of the whole model. The axes and the position are the columns of its matrix, which holds the
/// shear that uneven scales cause.
struct ModelBone3D {
  ///@{
  /// Where one unit along that axis of the bone leads, scale included.
  Vec3 x_axis{1, 0, 0};
  Vec3 y_axis{0, 1, 0};
  Vec3 z_axis{0, 0, 1};
  ///@}
  Vec3 position{};  ///< The joint.
  Quat rotation{};  ///< The product of the rotations from the root down, without the scales.

  /// Carries a point from the bone's space to the model's.
  [[nodiscard]] constexpr Vec3 to_model(Vec3 point) const {
    return x_axis * point.x + y_axis * point.y + z_axis * point.z + position;
  }

  friend constexpr bool operator==(const ModelBone3D&, const ModelBone3D&) = default;
};

/// The two kinds of bone that skeletons are made of.
template <class T>
concept BoneType = std::same_as<T, Bone2D> || std::same_as<T, Bone3D>;

/// What `model_pose` holds for each bone of this kind.
template <BoneType Bone>
using ModelBone = std::conditional_t<std::same_as<Bone, Bone2D>, ModelBone2D, ModelBone3D>;

/// `Vec2` or `Vec3`.
template <BoneType Bone>
using BonePoint = decltype(ModelBone<Bone>::position);

/// `Angle` or `Quat`.
template <BoneType Bone>
using BoneRotation = std::conditional_t<std::same_as<Bone, Bone2D>, Angle, Quat>;

/// A change in a bone is its turn, then its offset, then its length.
template <>
struct ValueTraits<Bone2D> {
  static std::array<float, 4> difference(const Bone2D& from, const Bone2D& to);
  static Bone2D offset(const Bone2D& bone, const std::array<float, 4>& by);
};

/// A change in a bone is its turn as a rotation vector, then its translation, then its scale.
template <>
struct ValueTraits<Bone3D> {
  static std::array<float, 9> difference(const Bone3D& from, const Bone3D& to);
  static Bone3D offset(const Bone3D& bone, const std::array<float, 9>& by);
};

}  // namespace cotween
