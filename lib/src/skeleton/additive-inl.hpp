// Adds a pose's difference from a reference to another pose. Compiled for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

/// `lane_count` neighbouring bones of three blocks. A bone with no weight or no difference keeps its bits.
template <BoneType Bone>
struct AdditiveLanes {
  const PoseBlock<Bone>& reference;
  const PoseBlock<Bone>& layer;
  PoseBlock<Bone>& base;
  std::size_t lane;
  Floats weight;

  struct Rotation {
    Floats x, y, z, w;
  };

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

  COTWEEN_LANE_FUNCTION Rotation rotation_in(const PoseBlock<Bone>& block, std::size_t row) const {
    return {read(block, row), read(block, row + 1), read(block, row + 2), read(block, row + 3)};
  }

  COTWEEN_LANE_FUNCTION static Rotation product(const Rotation& p, const Rotation& q) {
    return {(p.w * q.x + p.x * q.w) + (p.y * q.z - p.z * q.y), (p.w * q.y + p.y * q.w) + (p.z * q.x - p.x * q.z),
            (p.w * q.z + p.z * q.w) + (p.x * q.y - p.y * q.x), p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z};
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

  COTWEEN_LANE_FUNCTION void turn_quat(std::size_t row) const {
    const Rotation from = rotation_in(reference, row);
    const Rotation gap = product({-from.x, -from.y, -from.z, from.w}, rotation_in(layer, row));
    const Floats sine = sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
    const Floats turns = turns_of(sine, abs(gap.w)) * weight;
    const Floats part = turns - floor(turns + 0.5f);
    // sin(2 pi part), folded into the quarter turn where the polynomial holds.
    const Floats new_sine = quarter_sine(4.0f * select(abs(part) > 0.25f, copysign(Floats(0.5f), part) - part, part));
    const Floats along = select(gap.w < 0.0f, -new_sine, new_sine) / greater(sine, 1e-30f);
    const Rotation turned =
        product(rotation_in(base, row), {gap.x * along, gap.y * along, gap.z * along, cos_turns(part)});
    write(row, turned.x);
    write(row + 1, turned.y);
    write(row + 2, turned.z);
    write(row + 3, turned.w);
  }

  COTWEEN_LANE_FUNCTION void add() const {
    if constexpr (std::same_as<Bone, Bone2D>) {
      turn_angle(rotation_row<Bone>);
      for (std::size_t i = 0; i < 3; ++i) move(position_row<Bone> + i);  // The length follows the offset.
    } else {
      turn_quat(rotation_row<Bone>);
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
