#include "unity/dotween/segment.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cotween/math/angle.hpp"
#include "unity/scene/world.hpp"

namespace cotween::detail::dotween {

void Segment::settle_goal() {
  if (!std::exchange(goal_found_, true)) find_goal();
}

void Segment::begin() {
  if (!start_) start_ = read();
  settle_goal();
  end_ = relative && !swapped_ ? sum(start(), goal) : end_from(start());
}

void Segment::write(const Progress& progress) {
  const double way = progress.eased() + progress.increments;
  put(way == 1 && progress.lap == 0 ? end_ : added(lapped(start(), progress.lap), change(), way));
}

std::optional<Segment::Line> Segment::line(double increments) const {
  const std::optional<Outlet> outlet = property.outlet();
  if (!outlet) return std::nullopt;
  return Line{*outlet, from_numbers<Vec3>(added(start(), change(), increments)), from_numbers<Vec3>(change())};
}

void Segment::swap_ends() {
  settle_goal();
  const Numbers found = read();
  start_ = relative ? sum(found, goal) : goal;
  goal = found;
  swapped_ = true;
}

void Segment::start_at(const Numbers& given, Offset offset) {
  const Numbers found = read();  // Some kinds measure from what they find, so they must look now.
  start_ = offset == Offset::none ? given : sum(found, given);
  if (offset == Offset::from_found) end_at(sum(found, goal));
}

void Segment::end_at(const Numbers& value) {
  goal = value;
  goal_found_ = true;
  relative = false;
}

void Segment::show_start() { put(start()); }

namespace {

using unity::Quaternion;
using unity::RotateMode;

Quat euler_turn(Numbers degrees) {
  for (double& angle : degrees) angle = std::fmod(angle, 720.0);
  return Quaternion::Euler(from_numbers<Vec3>(degrees));
}

class ColorSegment final : public Segment {
 public:
  using Segment::Segment;

  void set_option(bool alpha_only) override { property.axes = alpha_only ? 0b1000U : 0b1111U; }
};

/// Its numbers are an offset from nothing, and not the property's own.
class OffsetSegment : public Segment {
 public:
  using Segment::Segment;

  [[nodiscard]] std::optional<Line> line(double) const final { return std::nullopt; }

 protected:
  void write(const Progress& progress) final {
    Progress own = progress;
    own.increments += std::exchange(own.lap, 0);
    Segment::write(own);
  }
};

class Blendable final : public OffsetSegment {
 public:
  using OffsetSegment::OffsetSegment;

  [[nodiscard]] bool blends() const override { return true; }

 private:
  Numbers read() override { return applied_; }

  void put(const Numbers& value) override {
    Numbers offset = value;
    // The offset snaps too, or the steps would all round to nothing.
    for (double& number : offset) number = property.snapping ? std::nearbyint(number) : number;
    const Numbers before = std::exchange(applied_, offset);
    if (property.is_rotation()) {
      property.set_rotation(euler_turn(offset) * inverse(euler_turn(before)) * property.rotation());
    } else {
      property.set(added(property.get(), added(offset, before, -1)));
    }
  }

  Numbers applied_{};
};

class AxisAdd final : public OffsetSegment {
 public:
  AxisAdd(Property moved, const Numbers& degrees, RotateMode mode)
      : OffsetSegment(std::move(moved), degrees), mode_(mode) {}

 private:
  Numbers read() override {
    base_ = property.rotation();
    return {};
  }

  void put(const Numbers& degrees) override {
    const Quat turn = euler_turn(degrees);
    property.set_rotation(mode_ == RotateMode::WorldAxisAdd ? turn * base_ : base_ * turn);
  }

  Quat base_;
  RotateMode mode_;
};

class Euler : public Segment {
 public:
  Euler(Property moved, const Numbers& degrees, RotateMode mode)
      : Segment(std::move(moved), degrees), short_way_(mode == RotateMode::Fast) {}

  void set_option(bool short_way) final { short_way_ = short_way; }

 private:
  [[nodiscard]] Numbers end_from(const Numbers& from) const final {
    if (!short_way_) return goal;
    Numbers near_end = from;
    for (std::size_t i = 0; i < near_end.size(); ++i) {
      double turn = std::fmod(std::fmod(goal[i], 360.0) - from[i], 360.0);
      if (std::abs(turn) > 180) turn -= std::copysign(360.0, turn);
      near_end[i] += turn;
    }
    return near_end;
  }

  // Angles that are read back may be another spelling of its own end, from which the same change would turn another
  // way.
  [[nodiscard]] Numbers gain_since(const Numbers& from) const final {
    return angle_between(property.rotation(), euler_turn(end())) < 1e-4f ? change() : Segment::gain_since(from);
  }

  bool short_way_;
};

class LookAt final : public Euler {
 public:
  LookAt(Property moved, Vec3 towards, unity::AxisConstraint constraint, Vec3 up)
      : Euler(std::move(moved), {}, RotateMode::Fast), towards_(towards), up_(up), constraint_(constraint) {}

 private:
  void find_goal() override {
    Vec3 way = towards_ - world_position(property.object());
    if (constraint_ == unity::AxisConstraint::X) way.x = 0;
    if (constraint_ == unity::AxisConstraint::Y) way.y = 0;
    if (constraint_ == unity::AxisConstraint::Z) way.z = 0;
    goal = way == Vec3{} ? property.get() : numbers_of(Quaternion::LookRotation(way, up_).eulerAngles());
  }

  Vec3 towards_;
  Vec3 up_;
  unity::AxisConstraint constraint_;
};

/// Its numbers are a quaternion's.
class Slerp final : public Segment {
 public:
  using Segment::Segment;

  void write(const Progress& progress) override {
    const double turns = std::clamp(progress.eased(), 0.0f, 1.0f) + progress.increments + progress.lap;
    property.set_rotation(slerp(turn_of(start()), turn_of(end()), static_cast<float>(turns)));
  }
  [[nodiscard]] std::optional<double> length() const override {
    return to_degrees(angle_between(turn_of(start()), turn_of(end())));
  }
  [[nodiscard]] std::size_t width() const override { return 4; }

 private:
  static Quat turn_of(const Numbers& numbers) { return normalized(from_numbers<Quat>(numbers)); }

  Numbers read() override { return numbers_of(property.rotation()); }
  void put(const Numbers& value) override { property.set_rotation(turn_of(value)); }
  [[nodiscard]] Numbers sum(const Numbers& value, const Numbers& offset) const override {
    return numbers_of(turn_of(value) * turn_of(offset));
  }
};

}  // namespace

std::unique_ptr<Motion> color_motion(Property property, const Numbers& end) {
  return std::make_unique<ColorSegment>(std::move(property), end);
}

std::unique_ptr<Motion> blendable_motion(Property property, Vec3 by) {
  return std::make_unique<Blendable>(std::move(property), numbers_of(by));
}

std::unique_ptr<Motion> euler_motion(Property property, Vec3 degrees, RotateMode mode) {
  if (mode == RotateMode::WorldAxisAdd || mode == RotateMode::LocalAxisAdd) {
    return std::make_unique<AxisAdd>(std::move(property), numbers_of(degrees), mode);
  }
  return std::make_unique<Euler>(std::move(property), numbers_of(degrees), mode);
}

std::unique_ptr<Motion> slerp_motion(Property property, Quat end) {
  return std::make_unique<Slerp>(std::move(property), numbers_of(end));
}

std::unique_ptr<Motion> look_at_motion(Property property, Vec3 towards, unity::AxisConstraint constraint, Vec3 up) {
  return std::make_unique<LookAt>(std::move(property), towards, constraint, up);
}

}  // namespace cotween::detail::dotween
