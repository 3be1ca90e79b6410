#include "unity/dotween/lanes.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "unity/dotween/ease.hpp"
#include "unity/scene/world.hpp"

namespace cotween::detail::dotween {
namespace {

/// Stores the values of lanes that are not `Store::whole`.
class Storer {
 public:
  Storer(const Lane* lanes, const SceneObject* const* parents) : lanes_(lanes), parents_(parents) {}

  void store(const Lane& lane, float eased) {
    const Vec3 value = lane.start + lane.change * eased;
    if (lane.store == Store::x) lane.variable->x = value.x;
    if (lane.store == Store::y) lane.variable->y = value.y;
    if (lane.store == Store::z) lane.variable->z = value.z;
    if (lane.store != Store::from_world) return;
    // Siblings in a row share one conversion, since none of them can move their parent.
    const SceneObject* const parent = parents_[&lane - lanes_];
    if (&lane != after_last_ || parent != parent_) {
      parent_ = parent;
      origin_ = world_position(parent);
      axes_ = axes_from_world(parent);
    }
    after_last_ = &lane + 1;
    *lane.variable = axes_.vector(value - origin_);
  }

 private:
  const Lane* lanes_;
  const SceneObject* const* parents_;
  const Lane* after_last_ = nullptr;
  const SceneObject* parent_ = nullptr;
  Vec3 origin_;
  Affine axes_;
};

/// Steps a run of lanes that have one ease, and gives the first that it did not step.
template <Ease Curve>
Lane* glide_run(Lane* lane, const Lane* end, float dt, Storer& storer) {
  do {
    const float time = lane->time + dt;
    if (time >= lane->duration) break;
    lane->time = time;
    const float eased = standard_ease<Curve>(std::abs(time / lane->duration - lane->mirror));
    if (lane->store == Store::whole) [[likely]] {
      *lane->variable = lane->start + lane->change * eased;
    } else {
      storer.store(*lane, eased);
    }
    ++lane;
  } while (lane != end && lane->ease == Curve);
  return lane;
}

constexpr auto gliders = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&glide_run<static_cast<Ease>(Index)>...};
}(std::make_index_sequence<ease_count>{});

}  // namespace

void Lanes::resize(std::size_t count) {
  lanes_.resize(count);
  parents_.resize(count);
}

void Lanes::shrink_to_fit() {
  lanes_.shrink_to_fit();
  parents_.shrink_to_fit();
}

void Lanes::move(std::size_t from, std::size_t to) {
  lanes_[to] = lanes_[from];
  parents_[to] = parents_[from];
}

void Lanes::open(std::size_t slot, const Lane& lane, const Outlet& outlet) {
  lanes_[slot] = lane;
  lanes_[slot].variable = outlet.variable;
  lanes_[slot].store = outlet.store;
  parents_[slot] = outlet.parent;
}

float Lanes::close(std::size_t slot) { return std::exchange(lanes_[slot], {}).time; }

std::size_t Lanes::glide(std::size_t first, std::size_t end, float dt) {
  if (!is_open(first)) return first;
  Storer storer{lanes_.data(), parents_.data()};
  Lane* lane = lanes_.data() + first;
  const Lane* const stop = lanes_.data() + end;
  while (lane != stop && lane->time + dt < lane->duration) {
    lane = gliders[static_cast<std::size_t>(lane->ease)](lane, stop, dt, storer);
  }
  return static_cast<std::size_t>(lane - lanes_.data());
}

}  // namespace cotween::detail::dotween
