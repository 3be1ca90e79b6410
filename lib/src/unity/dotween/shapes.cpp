#include "unity/dotween/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cotween/math/angle.hpp"
#include "cotween/math/elementary.hpp"

namespace cotween::detail::dotween {
namespace {

/// Goes from its start through a list of offsets and back, easing each leg. No offset is stored, so there may be any
/// number.
class Legs : public Motion {
 public:
  enum class Lengths : std::uint8_t { equal, growing };

  Legs(Property moved, double count, Lengths lengths)
      : Motion(std::move(moved)), count_(std::clamp(std::floor(count), 2.0, 1e9)), lengths_(lengths) {}

  void begin() final { start_ = property.get(); }

  void write(const Progress& progress) final {
    // Leg i is 1 long, or i + 1, which puts its start at the sum i (i + 1) / 2.
    const bool growing = lengths_ == Lengths::growing;
    const double whole = growing ? count_ * (count_ + 1) / 2 : count_;
    const double time = progress.share * whole;
    const double leg = std::min(std::floor(growing ? (std::sqrt(8 * time + 1) - 1) / 2 : time), count_ - 1);
    const double length = growing ? leg + 1 : 1;
    const double share = std::clamp((time - (growing ? leg * (leg + 1) / 2 : leg)) / length, 0.0, 1.0);
    const float eased =
        (*progress.ease)(static_cast<float>(share), static_cast<float>(progress.duration * length / whole));
    const Vec3 from = leg > 0 ? end_of(leg - 1) : Vec3{};
    const Vec3 to = leg < count_ - 1 ? end_of(leg) : Vec3{};
    property.set(added(lapped(start_, progress.lap), numbers_of(from + (to - from) * eased)));
  }

 protected:
  [[nodiscard]] virtual Vec3 end_of(double leg) const = 0;
  /// From 1 for the first leg down towards 0.
  [[nodiscard]] float left_after(double leg) const { return static_cast<float>(1 - leg / count_); }
  [[nodiscard]] static bool is_odd(double leg) { return std::fmod(leg, 2.0) == 1; }

 private:
  Numbers start_{};
  double count_;
  Lengths lengths_;
};

class PunchLegs final : public Legs {
 public:
  PunchLegs(Property moved, const Punch& punch) : Legs(std::move(moved), punch.legs, Lengths::growing), punch_(punch) {}

 private:
  [[nodiscard]] Vec3 end_of(double leg) const override {
    return punch_.reach * (left_after(leg) * (is_odd(leg) ? -std::clamp(punch_.elasticity, 0.0f, 1.0f) : 1));
  }

  Punch punch_;
};

class ShakeLegs final : public Legs {
 public:
  ShakeLegs(Property moved, const Shake& shake, std::uint64_t seed)
      : Legs(std::move(moved), shake.legs, shake.fades ? Lengths::growing : Lengths::equal),
        shake_(shake),
        seed_(seed) {}

 private:
  // Jolts alternate along one line in the xy plane. Each strays from it by up to half the randomness, so it is within
  // the whole of that of turning straight back, and leans out of the plane by as much.
  [[nodiscard]] Vec3 end_of(double leg) const override {
    RandomSource random{RandomSource{seed_ + 1 + static_cast<std::uint64_t>(leg)}.next()};
    const float spread = to_radians(shake_.randomness) / 2;
    const float line = RandomSource{seed_}.fraction() * to_radians(360.0f);
    const float angle = line + spread * random.signed_fraction();
    const float lean = spread * random.signed_fraction();
    const Vec3 way{detail::cos(angle) * detail::cos(lean), detail::sin(angle) * detail::cos(lean), detail::sin(lean)};
    const float size = (shake_.fades ? left_after(leg) : 1) * (is_odd(leg) ? -1.0f : 1.0f);
    return shake_.strength.uniform ? way * (shake_.strength.axes.x * size) : fitted(way) * size;
  }

  /// `way`, stretched to the strength of each axis. It is made whole within the axes that have any, or a shake along
  /// one axis would be as weak as its line happened to be.
  [[nodiscard]] Vec3 fitted(Vec3 way) const {
    const Vec3 strength = shake_.strength.axes;
    if (strength.x == 0 && strength.y == 0) return {0, 0, strength.z};
    way = normalized(Vec3{strength.x == 0 ? 0 : way.x, strength.y == 0 ? 0 : way.y, strength.z == 0 ? 0 : way.z});
    return {way.x * strength.x, way.y * strength.y, way.z * strength.z};
  }

  Shake shake_;
  std::uint64_t seed_;
};

class Jumps final : public Motion {
 public:
  Jumps(Property moved, const Hops& hops) : Motion(std::move(moved)), hops_(hops) {}

  void begin() override {
    start_ = property.get();
    change_ = added(numbers_of(hops_.end), start_, relative ? 0 : -1);
  }

  void write(const Progress& progress) override {
    const double way = progress.eased();
    const double hops = way * std::max(hops_.count, 1);
    const double arc = hops - std::floor(hops);
    const Numbers start = lapped(start_, progress.lap);
    Numbers place = added(start, change_, way);
    place[1] = start[1] + 4 * arc * (1 - arc) * hops_.height + change_[1] * way * (2 - way);
    property.set(place);
  }

 private:
  Hops hops_;
  Numbers start_{};
  Numbers change_{};
};

}  // namespace

std::unique_ptr<Motion> punch_motion(Property property, const Punch& punch) {
  return std::make_unique<PunchLegs>(std::move(property), punch);
}

std::unique_ptr<Motion> shake_motion(Property property, const Shake& shake, RandomSource& random) {
  return std::make_unique<ShakeLegs>(std::move(property), shake, random.next());
}

std::unique_ptr<Motion> jump_motion(Property property, const Hops& hops) {
  return std::make_unique<Jumps>(std::move(property), hops);
}

}  // namespace cotween::detail::dotween
