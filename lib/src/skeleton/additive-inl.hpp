// Adds differences to a pose, for additive layers and inertial fades. Compiled for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// The quaternions of `lane_count` neighbouring bones.
struct Rotations {
  Floats x, y, z, w;

  COTWEEN_LANE_FUNCTION static Rotations in(const PoseBlock<Bone3D>& block, std::size_t lane) {
    const PoseRow* const rows = &block.rows[rotation_row<Bone3D>];
    return {load(&rows[0][lane]), load(&rows[1][lane]), load(&rows[2][lane]), load(&rows[3][lane])};
  }

  /// About an axis that is `size` long. `turns` is half of the angle, in whole turns.
  COTWEEN_LANE_FUNCTION static Rotations about(Floats x, Floats y, Floats z, Floats size, Floats turns) {
    const Floats part = turns - floor(turns + 0.5f);
    // The sine, folded into the quarter turn where its polynomial holds.
    const Floats sine = quarter_sine(4.0f * select(abs(part) > 0.25f, copysign(Floats(0.5f), part) - part, part));
    const Floats along = sine / greater(size, 1e-30f);
    return {x * along, y * along, z * along, cos_turns(part)};
  }

  COTWEEN_LANE_FUNCTION Rotations times(const Rotations& q) const {
    return {(w * q.x + x * q.w) + (y * q.z - z * q.y), (w * q.y + y * q.w) + (z * q.x - x * q.z),
            (w * q.z + z * q.w) + (x * q.y - y * q.x), w * q.w - x * q.x - y * q.y - z * q.z};
  }

  COTWEEN_LANE_FUNCTION void write(PoseBlock<Bone3D>& block, std::size_t lane) const {
    PoseRow* const rows = &block.rows[rotation_row<Bone3D>];
    store(x, &rows[0][lane]);
    store(y, &rows[1][lane]);
    store(z, &rows[2][lane]);
    store(w, &rows[3][lane]);
  }
};

/// `ValueTraits<Bone3D>::offset` for a block. The first nine rows of `changes` are the numbers of each change.
inline void offset_bones(const PoseBlock<Bone3D>& changes, PoseBlock<Bone3D>& pose) {
  for (std::size_t lane = 0; lane < pose_block_size; lane += lane_count) {
    const Floats x = load(&changes.rows[0][lane]);
    const Floats y = load(&changes.rows[1][lane]);
    const Floats z = load(&changes.rows[2][lane]);
    const Floats angle = sqrt(x * x + y * y + z * z);
    Rotations::about(x, y, z, angle, angle * (0.5f / full_turn)).times(Rotations::in(pose, lane)).write(pose, lane);
    for (std::size_t i = 0; i < 3; ++i) {
      float* const position = &pose.rows[position_row<Bone3D> + i][lane];
      float* const size = &pose.rows[size_row<Bone3D> + i][lane];
      store(load(position) + load(&changes.rows[3 + i][lane]), position);
      store(load(size) + load(&changes.rows[6 + i][lane]), size);
    }
  }
}

/// `lane_count` neighbouring bones of three blocks. A bone with no weight or no difference keeps its bits.
template <BoneType Bone>
struct AdditiveLanes {
  const PoseBlock<Bone>& reference;
  const PoseBlock<Bone>& layer;
  PoseBlock<Bone>& base;
  std::size_t lane;
  Floats weight;

  COTWEEN_LANE_FUNCTION Floats read(const PoseBlock<Bone>& block, std::size_t row) const {
    return load(&block.rows[row][lane]);
  }
  COTWEEN_LANE_FUNCTION void write(std::size_t row, Floats value) const { store(value, &base.rows[row][lane]); }
  COTWEEN_LANE_FUNCTION Floats change(std::size_t row) const { return read(layer, row) - read(reference, row); }

  COTWEEN_LANE_FUNCTION void move(std::size_t row) const { write(row, read(base, row) + change(row) * weight); }

  /// A reference of zero has no ratio, so there the difference is added.
  COTWEEN_LANE_FUNCTION void scale(std::size_t row) const {
    const Floats from = read(reference, row);
    const Floats size = read(base, row);
    write(row, size + change(row) * weight *
                          select(from == 0.0f, Floats(1.0f), size / select(from == 0.0f, Floats(1.0f), from)));
  }

  COTWEEN_LANE_FUNCTION void turn_angle(std::size_t row) const {
    const Floats turn = (change(row) - floor(change(row) * (1 / full_turn) + 0.5f) * full_turn) * weight;
    write(row, read(base, row) + turn);
  }

  /// atan2(sine, cosine) in turns, for a cosine of zero or more. Halving the angle three times brings its tangent under
  /// 0.2, where five terms of the series are exact to rounding.
  COTWEEN_LANE_FUNCTION static Floats turns_of(Floats sine, Floats cosine) {
    Floats t = sine / greater(cosine + sqrt(sine * sine + cosine * cosine), 1e-30f);
    t = t / (1.0f + sqrt(1.0f + t * t));
    t = t / (1.0f + sqrt(1.0f + t * t));
    const Floats s = t * t;
    return t * (1.0f + s * (-1.0f / 3 + s * (1.0f / 5 + s * (-1.0f / 7 + s * (1.0f / 9))))) * (8 / full_turn);
  }

  COTWEEN_LANE_FUNCTION void turn_quat() const {
    const Rotations from = Rotations::in(reference, lane);
    const Rotations gap = Rotations{-from.x, -from.y, -from.z, from.w}.times(Rotations::in(layer, lane));
    const Floats sine = sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
    const Floats turns = turns_of(sine, abs(gap.w)) * select(gap.w < 0.0f, -weight, weight);
    Rotations::in(base, lane).times(Rotations::about(gap.x, gap.y, gap.z, sine, turns)).write(base, lane);
  }

  COTWEEN_LANE_FUNCTION void add() const {
    if constexpr (std::same_as<Bone, Bone2D>) {
      turn_angle(rotation_row<Bone>);
      for (std::size_t i = 0; i < 3; ++i) move(position_row<Bone> + i);  // The length follows the offset.
    } else {
      turn_quat();
      for (std::size_t i = 0; i < 3; ++i) move(position_row<Bone> + i);
      for (std::size_t i = 0; i < 3; ++i) scale(size_row<Bone> + i);
    }
  }
};

template <BoneType Bone>
void add_block(const PoseBlock<Bone>& reference, const PoseBlock<Bone>& layer, const PoseRow& weights,
               PoseBlock<Bone>& base) {
  for (std::size_t lane = 0; lane < pose_block_size; lane += lane_count) {
    AdditiveLanes<Bone>{reference, layer, base, lane, load(&weights[lane])}.add();
  }
}

}  // namespace cotween::detail::COTWEEN_TARGET
