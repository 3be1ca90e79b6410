#include "adapters/gltf/matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "adapters/gltf/common.hpp"

namespace cotween::detail::gltf {
namespace {

using Axes = std::array<Vec3, 3>;

// Wide enough for matrices that were written with three decimals.
constexpr float matrix_tolerance = 5e-3f;

// Gives a direction to each axis that a scale of zero has erased.
void complete_axes(Axes& axes) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (axes[i] != Vec3{}) continue;
    const Vec3 next = axes[(i + 1) % 3];
    const Vec3 last = axes[(i + 2) % 3];
    axes[i] = cross(next, last);
    // With one axis or none to go by, any direction at right angles to it will do.
    if (axes[i] == Vec3{}) axes[i] = Quat::between({0, 0, 1}, next + last) * Vec3{1, 0, 0};
  }
}

// Each row is the quaternion times four times one of its own components. The row of the largest is the most accurate.
Quat rotation_of(const Axes& axes) {
  const auto& [x, y, z] = axes;
  const std::array<Quat, 4> rows{{
      {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
      {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
      {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
      {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
  }};
  return normalized(std::ranges::max(rows, {}, [](Quat row) { return dot(row, row); }));
}

}  // namespace

Result<Bone3D> decompose(std::span<const float, 16> matrix) {
  const auto column = [matrix](std::size_t i) { return Vec3{matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]}; };
  if (std::abs(matrix[3]) + std::abs(matrix[7]) + std::abs(matrix[11]) + std::abs(matrix[15] - 1) > matrix_tolerance) {
    return error("its last row is not 0, 0, 0, 1; write it column by column, with no perspective");
  }
  Vec3 scale{length(column(0)), length(column(1)), length(column(2))};
  if (!std::isfinite(std::max({scale.x, scale.y, scale.z}))) return error("its scale is too large for a float");
  Axes axes{normalized(column(0)), normalized(column(1)), normalized(column(2))};
  for (std::size_t i = 0; i < 3; ++i) {
    if (std::abs(dot(axes[i], axes[(i + 1) % 3])) > matrix_tolerance) {
      return error(
          "it has shear, so it is not a translation, rotation and scale; apply the transform before exporting");
    }
  }
  complete_axes(axes);
  if (dot(cross(axes[0], axes[1]), axes[2]) < 0) {
    scale.x = -scale.x;
    axes[0] = -axes[0];
  }
  return Bone3D{column(3), rotation_of(axes), scale};
}

}  // namespace cotween::detail::gltf
