#pragma once

#include <memory>
#include <optional>

#include "unity/dotween/motion.hpp"

namespace cotween::detail::dotween {

/// A motion from a start value to an end value. This class goes in a straight line through the property's own numbers;
/// those derived from it go through other numbers, or on a curve.
class Segment : public Motion {
 public:
  /// A store of `start + change * eased` to a variable.
  struct Line {
    Outlet outlet;
    Vec3 start;
    Vec3 change;
  };

  Segment(Property moved, const Numbers& end) : Motion(std::move(moved)), goal(end) {}

  /// A change to either end needs this again.
  void begin() override;
  void write(const Progress& progress) override;
  [[nodiscard]] std::optional<double> length() const override { return property.length_of(change()); }
  [[nodiscard]] Segment* as_segment() final { return this; }

  /// Empty unless that is all that `write` does.
  [[nodiscard]] virtual std::optional<Line> line(double increments) const;
  /// How many numbers its values have.
  [[nodiscard]] virtual std::size_t width() const { return property.width(); }

  /// `From()`: starts at the goal, and goes to the value that it finds.
  void swap_ends();
  /// With `Offset::from_found`, adds the value that it finds to both ends.
  enum class Offset : std::uint8_t { none, from_found };
  void start_at(const Numbers& given, Offset offset = Offset::none);
  void start_where_it_is() { start_ = read(); }
  void end_at(const Numbers& value);
  /// Writes a start that was given.
  void show_start();

 protected:
  [[nodiscard]] virtual Numbers read() { return property.get(); }
  virtual void put(const Numbers& value) { property.set(value); }
  [[nodiscard]] virtual Numbers sum(const Numbers& value, const Numbers& offset) const { return added(value, offset); }
  /// The end of a tween that is not relative.
  [[nodiscard]] virtual Numbers end_from(const Numbers& /*start*/) const { return goal; }
  /// Sets a goal that depends on how things stand when it is first needed.
  virtual void find_goal() {}

  [[nodiscard]] Numbers start() const { return start_.value_or(Numbers{}); }
  [[nodiscard]] const Numbers& end() const { return end_; }
  [[nodiscard]] Numbers change() const { return added(end_, start(), -1); }

  Numbers goal;  ///< The end, as it was given.

 private:
  void settle_goal();

  std::optional<Numbers> start_;
  Numbers end_{};
  bool goal_found_ = false;
  bool swapped_ = false;
};

/// A `Segment` on all four channels of a colour.
[[nodiscard]] std::unique_ptr<Motion> color_motion(Property property, const Numbers& end);
/// Adds the change in its own offset to whatever it finds.
[[nodiscard]] std::unique_ptr<Motion> blendable_motion(Property property, Vec3 by);

// These take a property that is a rotation.
[[nodiscard]] std::unique_ptr<Motion> euler_motion(Property property, Vec3 degrees, unity::RotateMode mode);
[[nodiscard]] std::unique_ptr<Motion> slerp_motion(Property property, Quat end);
[[nodiscard]] std::unique_ptr<Motion> look_at_motion(Property property, Vec3 towards, unity::AxisConstraint constraint,
                                                     Vec3 up);

}  // namespace cotween::detail::dotween
