// The values of a linear tween as a function of its position: the seconds from the start of its first cycle.
#pragma once

#include <array>
#include <optional>

#include "program.hpp"

namespace cotween::model {

bool covers(Target target, std::size_t value);
bool overlap(Target a, Target b);

class Course {
 public:
  /// For x, y and z. A setter has the first.
  using Values = std::array<double, 3>;

  Course() = default;
  explicit Course(const Work& tween) : tween_(&tween), to_{tween.goal, tween.goal, tween.goal} {}

  void begin_at(const std::array<float, 3>& values);

  /// An endless tween is one that no program outlasts.
  double total() const { return tween_->length * (tween_->cycles == endless ? 0x1p16 : tween_->cycles); }
  /// With `left` seconds to go, and the other way round.
  double position(double left) const;
  double left(double position) const { return backwards_ ? position : total() - position; }
  /// Where it completes, if it is finished at `position`. It counts as the cycle before.
  double end(double position) const;
  double progress(double position) const;
  Values values_at(double position) const;
  /// The largest of its ends, and of the ends of the cycle at `position`.
  double reach(double position) const;
  const Values& goal() const { return backwards_ ? from_ : to_; }

  /// For a tween that has not begun.
  void set_goal(const Values& goal) { to_ = goal; }
  /// These two give true if the value jumps.
  bool retarget(double position, const Values& goal);
  bool reverse(double position);
  /// The values move by `change`, and go on from there to their goal.
  void displace(double position, const Values& change);
  bool springs() const { return tween_->style == Work::Style::spring; }
  double seek(double position, double progress);

 private:
  /// The straight line from `values` at `position` to the end of `cycle`.
  struct Line {
    double cycle;
    double position;
    Values values;
  };

  /// A spring begins again from where it is, at `change` more.
  void swing_on(double position, const Values& change);
  double cycle_at(double position) const;
  double end_of(double cycle) const { return (cycle + (backwards_ ? 0 : 1)) * tween_->length; }
  Values plain_at(double position, double cycle) const;

  const Work* tween_ = nullptr;
  Values from_{};
  Values to_{};
  Values velocity_{};  ///< A spring's, at its start.
  double first_cycle_ = 0;
  bool backwards_ = false;
  std::optional<Line> line_;
};

}  // namespace cotween::model
