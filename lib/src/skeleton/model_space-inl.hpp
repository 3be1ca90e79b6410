// From a pose to model space, and from there to a skin's matrices. Compiled for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// A `ModelBone3D` in registers. The fourth number of each axis and of the position means nothing.
struct BoneQuads {
  Quad x_axis, y_axis, z_axis, position, rotation;

  COTWEEN_LANE_FUNCTION static BoneQuads of(const ModelBone3D& bone) {
    const auto* const numbers = reinterpret_cast<const float*>(&bone);
    return {load_quad(numbers), load_quad(numbers + 3), load_quad(numbers + 6), load_quad(numbers + 9),
            load_quad(numbers + 12)};
  }

  /// Each store covers the spare number of the one before.
  COTWEEN_LANE_FUNCTION void write(ModelBone3D& bone) const {
    auto* const numbers = reinterpret_cast<float*>(&bone);
    store_quad(x_axis, numbers);
    store_quad(y_axis, numbers + 3);
    store_quad(z_axis, numbers + 6);
    store_quad(position, numbers + 9);
    store_quad(rotation, numbers + 12);
  }

  /// The direction whose three numbers are in `lane` of three rows, carried to model space.
  COTWEEN_LANE_FUNCTION Quad carried(const PoseRow* rows, std::size_t lane) const {
    return x_axis * rows[0][lane] + y_axis * rows[1][lane] + z_axis * rows[2][lane];
  }

  /// `rotation` times the quaternion in `lane` of four rows.
  COTWEEN_LANE_FUNCTION Quad turned(const PoseRow* rows, std::size_t lane) const {
    const Quad by_x = wzyx(rotation) * with_signs(rows[0][lane], load_quad(quat_product_signs[0].data()));
    const Quad by_y = zwxy(rotation) * with_signs(rows[1][lane], load_quad(quat_product_signs[1].data()));
    const Quad by_z = yxwz(rotation) * with_signs(rows[2][lane], load_quad(quat_product_signs[2].data()));
    return (rotation * rows[3][lane] + by_x) + (by_y + by_z);
  }
};

/// Sets nine rows to the scaled and rotated axes of `lane_count` bones.
COTWEEN_LANE_FUNCTION void build_axes(const PoseBlock<Bone3D>& block, std::size_t lane, PoseRow* axes) {
  const PoseRow* const rotation = &block.rows[rotation_row<Bone3D>];
  const PoseRow* const scale = &block.rows[size_row<Bone3D>];
  const Floats x = load(&rotation[0][lane]);
  const Floats y = load(&rotation[1][lane]);
  const Floats z = load(&rotation[2][lane]);
  const Floats w = load(&rotation[3][lane]);
  const Floats x2 = x + x;
  const Floats y2 = y + y;
  const Floats z2 = z + z;
  const Floats scale_x = load(&scale[0][lane]);
  const Floats scale_y = load(&scale[1][lane]);
  const Floats scale_z = load(&scale[2][lane]);
  store((1.0f - (y * y2 + z * z2)) * scale_x, &axes[0][lane]);
  store((x * y2 + w * z2) * scale_x, &axes[1][lane]);
  store((x * z2 - w * y2) * scale_x, &axes[2][lane]);
  store((x * y2 - w * z2) * scale_y, &axes[3][lane]);
  store((1.0f - (x * x2 + z * z2)) * scale_y, &axes[4][lane]);
  store((y * z2 + w * x2) * scale_y, &axes[5][lane]);
  store((x * z2 + w * y2) * scale_z, &axes[6][lane]);
  store((y * z2 - w * x2) * scale_z, &axes[7][lane]);
  store((1.0f - (x * x2 + y * y2)) * scale_z, &axes[8][lane]);
}

/// Most bones follow their parent, so the last bone stays in registers.
inline void attach_bones(const PoseBlock<Bone3D>* blocks, const BoneIndex* parents, std::size_t count,
                         ModelBone3D* out) {
  BoneQuads parent = BoneQuads::of(model_origin);
  for (std::size_t first = 0; first < count; first += pose_block_size) {
    const PoseBlock<Bone3D>& block = blocks[first / pose_block_size];
    const std::size_t used = count - first < pose_block_size ? count - first : pose_block_size;
    alignas(64) std::array<PoseRow, 9> axes;
    for (std::size_t lane = 0; lane < used; lane += lane_count) build_axes(block, lane, axes.data());

    for (std::size_t lane = 0; lane < used; ++lane) {
      const BoneIndex bone = first + lane;
      if (const BoneIndex above = parents[bone]; above + 1 != bone) {
        parent = BoneQuads::of(above == no_bone ? model_origin : out[above]);
      }
      parent = {parent.carried(axes.data(), lane), parent.carried(&axes[3], lane), parent.carried(&axes[6], lane),
                parent.carried(&block.rows[position_row<Bone3D>], lane) + parent.position,
                parent.turned(&block.rows[rotation_row<Bone3D>], lane)};
      parent.write(out[bone]);
    }
  }
}

inline void multiply_joints(const ModelBone3D* bones, const BoneIndex* joints, const JointMatrix* inverse_binds,
                            std::size_t count, JointMatrix* out) {
  const Quad zero = load_quad(affine_row.data()) * 0.0f;
  for (std::size_t joint = 0; joint < count; ++joint) {
    const BoneQuads bone = BoneQuads::of(bones[joints[joint]]);
    const Quad x_axis = with_w(bone.x_axis, zero);
    const Quad y_axis = with_w(bone.y_axis, zero);
    const Quad z_axis = with_w(bone.z_axis, zero);
    const Quad position = with_w(bone.position, load_quad(affine_row.data()));
    for (std::size_t first = 0; first < 16; first += 4) {
      const float* const column = &inverse_binds[joint][first];
      store_quad((x_axis * column[0] + y_axis * column[1]) + (z_axis * column[2] + position * column[3]),
                 &out[joint][first]);
    }
  }
}

}  // namespace cotween::detail::COTWEEN_TARGET
