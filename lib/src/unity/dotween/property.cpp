#include "unity/dotween/property.hpp"

#include <cmath>
#include <utility>

#include "core/assert.hpp"
#include "unity/scene/world.hpp"

namespace cotween::detail::dotween {

Numbers added(Numbers a, const Numbers& b, double factor) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += b[i] * factor;
  return a;
}

Property::Property(TweenAccessor accessor)
    : accessor_(std::make_unique<const TweenAccessor>(std::move(accessor))),
      part_(accessor_->kind == TweenAccessor::Kind::rotation ? Part::rotation : Part::position) {}

Numbers Property::get() const {
  if (is_rotation()) return numbers_of(unity::Quaternion(rotation()).eulerAngles());
  if (accessor_) return accessor_->get();
  if (part_ == Part::scale) return numbers_of(*object_->pose.scale);
  return is_local() ? numbers_of(*object_->pose.position) : numbers_of(world_position(object_));
}

void Property::set(Numbers value) const {
  if (snapping || (accessor_ && accessor_->kind == TweenAccessor::Kind::whole)) {
    for (double& number : value) number = std::nearbyint(number);
  }
  if (!axes.all()) {
    const Numbers found = get();
    for (std::size_t i = 0; i < value.size(); ++i) value[i] = axes[i] ? value[i] : found[i];
  }
  if (is_rotation()) {
    // Whole turns come off in double, so that an endless spin stays smooth.
    for (double& degrees : value) degrees = std::fmod(degrees, 720.0);
    set_rotation(unity::Quaternion::Euler(from_numbers<Vec3>(value)));
  } else if (accessor_) {
    accessor_->set(value);
  } else if (part_ == Part::scale) {
    *object_->pose.scale = from_numbers<Vec3>(value);
  } else if (is_local()) {
    *object_->pose.position = from_numbers<Vec3>(value);
  } else {
    set_world_position(*object_, from_numbers<Vec3>(value));
  }
}

Quat Property::rotation() const {
  COTWEEN_ASSERT(is_rotation());
  if (accessor_) return from_numbers<Quat>(accessor_->get());
  return is_local() ? Quat(*object_->pose.rotation) : world_rotation(object_);
}

void Property::set_rotation(Quat rotation) const {
  COTWEEN_ASSERT(is_rotation());
  if (accessor_) {
    accessor_->set(numbers_of(rotation));
  } else if (is_local()) {
    *object_->pose.rotation = normalized(rotation);
  } else {
    set_world_rotation(*object_, rotation);
  }
}

double Property::length_of(const Numbers& change) const {
  double square = 0;
  for (std::size_t i = 0; i < width(); ++i) square += axes[i] ? change[i] * change[i] : 0;
  return std::sqrt(square);
}

bool Property::overlaps(const Property& other) const {
  return object_ != nullptr && object_ == other.object_ && part_ == other.part_ && (axes & other.axes).any();
}

std::optional<Outlet> Property::outlet() const {
  if (!object_ || is_rotation() || snapping) return std::nullopt;
  unity::Vector3* const variable = part_ == Part::scale ? object_->pose.scale : object_->pose.position;
  const SceneObject* const parent = is_local() ? nullptr : object_->parent();
  if (axes.all()) return Outlet{variable, parent ? Store::from_world : Store::whole, parent};
  if (parent || axes[3]) return std::nullopt;
  if (axes[0]) return Outlet{variable, Store::x};
  return Outlet{variable, axes[1] ? Store::y : Store::z};
}

}  // namespace cotween::detail::dotween
