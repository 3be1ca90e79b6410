#include "cotween/skeleton/bone.hpp"

namespace cotween {

std::array<float, 4> ValueTraits<Bone2D>::difference(const Bone2D& from, const Bone2D& to) {
  const Vec2 move = to.offset - from.offset;
  return {ValueTraits<Angle>::difference(from.angle, to.angle), move.x, move.y, to.length - from.length};
}

Bone2D ValueTraits<Bone2D>::offset(const Bone2D& bone, const std::array<float, 4>& by) {
  return {ValueTraits<Angle>::offset(bone.angle, by[0]), bone.offset + Vec2{by[1], by[2]}, bone.length + by[3]};
}

std::array<float, 9> ValueTraits<Bone3D>::difference(const Bone3D& from, const Bone3D& to) {
  const Vec3 turn = ValueTraits<Quat>::difference(from.rotation, to.rotation);
  const Vec3 move = to.translation - from.translation;
  const Vec3 growth = to.scale - from.scale;
  return {turn.x, turn.y, turn.z, move.x, move.y, move.z, growth.x, growth.y, growth.z};
}

Bone3D ValueTraits<Bone3D>::offset(const Bone3D& bone, const std::array<float, 9>& by) {
  return {bone.translation + Vec3{by[3], by[4], by[5]}, ValueTraits<Quat>::offset(bone.rotation, {by[0], by[1], by[2]}),
          bone.scale + Vec3{by[6], by[7], by[8]}};
}

}  // namespace cotween
