#pragma once

// Every smoother on every kind of value behind one interface, so that a test is written and compiled once.

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "cotween/smooth/settings.hpp"

namespace cotween::test {

/// A value or a velocity. Those that a type does not use are zero.
using Parts = std::array<double, 4>;

struct Motion {
  Parts value{};
  Parts velocity{};
};

struct Smoother {
  enum class Kind { smooth, smooth_moving, smooth_damp, capped, spring, move_towards };

  Kind kind = Kind::smooth;
  float rate = 5;       ///< A speed, or a spring's omega.
  float ratio = 1;      ///< A spring's damping ratio.
  float max_speed = 1;  ///< For `capped` and `move_towards`.

  bool has_velocity() const { return kind >= Kind::smooth_damp && kind <= Kind::spring; }
};

inline constexpr std::array smoother_kinds{Smoother::Kind::smooth,      Smoother::Kind::smooth_moving,
                                           Smoother::Kind::smooth_damp, Smoother::Kind::capped,
                                           Smoother::Kind::spring,      Smoother::Kind::move_towards};

struct Subject {
  enum class Shape { flat, circle, rotation };

  std::string name;
  Shape shape;
  std::size_t size;  ///< How many parts a value has.
  double epsilon;    ///< Of its coarsest part.

  /// The nearest value and velocity that the type can hold.
  Motion (*rounded)(const Motion&);
  Motion (*step)(const Smoother&, const Motion&, const Parts& target, double dt);

  /// The shortest way between two values, worked out without the library.
  double distance(const Parts& a, const Parts& b) const;
  Motion mirrored(Motion motion) const;
};

const std::vector<Subject>& subjects();

double norm(const Parts& parts);
bool same_bits(const Motion& a, const Motion& b);

}  // namespace cotween::test
