// The one formula that blends bones, compiled for each target. See math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// The bones in `lane_count` neighbouring lanes of three blocks, and their weights. `out` may be `from` or `to`.
/// With `PinEnds`, a lane whose weight is 0 or 1 gets that input's own bits.
template <BoneType Bone, bool PinEnds>
struct BoneLanes {
  const PoseBlock<Bone>& from;
  const PoseBlock<Bone>& to;
  PoseBlock<Bone>& out;
  std::size_t lane;
  Floats weight;

  COTWEEN_LANE_FUNCTION Floats start(std::size_t row) const { return load(&from.rows[row][lane]); }
  COTWEEN_LANE_FUNCTION Floats goal(std::size_t row) const { return load(&to.rows[row][lane]); }

  COTWEEN_LANE_FUNCTION void put(std::size_t row, Floats value) const {
    if constexpr (PinEnds) value = select(weight == 0.0f, start(row), select(weight == 1.0f, goal(row), value));
    store(value, &out.rows[row][lane]);
  }

  COTWEEN_LANE_FUNCTION Floats between(Floats a, Floats b) const { return a + (b - a) * weight; }

  COTWEEN_LANE_FUNCTION void slide(std::size_t row) const { put(row, between(start(row), goal(row))); }

  COTWEEN_LANE_FUNCTION void slide_three(std::size_t row) const {
    slide(row);
    slide(row + 1);
    slide(row + 2);
  }

  COTWEEN_LANE_FUNCTION static Floats wrapped(Floats angle) {
    return angle - floor(angle * (1 / full_turn) + 0.5f) * full_turn;
  }

  COTWEEN_LANE_FUNCTION void turn_angle(std::size_t row) const {
    put(row, wrapped(start(row) + wrapped(goal(row) - start(row)) * weight));
  }

  COTWEEN_LANE_FUNCTION void turn_quat(std::size_t row) const {
    const Floats agreement = start(row) * goal(row) + start(row + 1) * goal(row + 1) + start(row + 2) * goal(row + 2) +
                             start(row + 3) * goal(row + 3);
    const Floats stay = 1.0f - weight;
    const Floats go = select(agreement < 0.0f, -weight, weight);
    const Floats x = start(row) * stay + goal(row) * go;
    const Floats y = start(row + 1) * stay + goal(row + 1) * go;
    const Floats z = start(row + 2) * stay + goal(row + 2) * go;
    const Floats w = start(row + 3) * stay + goal(row + 3) * go;
    const Floats scale = 1.0f / sqrt(greater((x * x + y * y) + (z * z + w * w), 1e-30f));
    put(row, x * scale);
    put(row + 1, y * scale);
    put(row + 2, z * scale);
    put(row + 3, w * scale);
  }

  COTWEEN_LANE_FUNCTION void blend() const {
    if constexpr (std::same_as<Bone, Bone2D>) {
      turn_angle(offsetof(Bone2D, angle) / sizeof(float));
      slide_three(offsetof(Bone2D, offset) / sizeof(float));  // The length follows the offset.
    } else {
      turn_quat(offsetof(Bone3D, rotation) / sizeof(float));
      slide_three(offsetof(Bone3D, translation) / sizeof(float));
      slide_three(offsetof(Bone3D, scale) / sizeof(float));
    }
  }
};

template <BoneType Bone>
void blend_blocks(const PoseBlock<Bone>* from, const PoseBlock<Bone>* to, PoseBlock<Bone>* out, std::size_t count,
                  float weight) {
  for (std::size_t block = 0; block < count; ++block) {
    for (std::size_t lane = 0; lane < pose_block_size; lane += lane_count) {
      BoneLanes<Bone, false>{from[block], to[block], out[block], lane, weight}.blend();
    }
  }
}

template <BoneType Bone>
void blend_block_masked(const PoseBlock<Bone>& from, const PoseBlock<Bone>& to, PoseBlock<Bone>& out,
                        const std::array<float, pose_block_size>& weights) {
  for (std::size_t lane = 0; lane < pose_block_size; lane += lane_count) {
    BoneLanes<Bone, true>{from, to, out, lane, load(&weights[lane])}.blend();
  }
}

}  // namespace cotween::detail::COTWEEN_TARGET
