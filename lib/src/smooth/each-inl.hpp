// The smoothers over arrays of floats. Each function steps whole vectors from `i` towards `end`, and gives the index at
// which it stopped. It stops early at a vector that holds anything unusual, and leaves that to the one-value form.
// Compiled once for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

COTWEEN_LANE_FUNCTION Mask is_finite_lane(Floats x) { return abs(x) <= Precision<float>::largest; }

inline std::size_t smooth_shared(const FloatArrays arrays, std::size_t i, std::size_t end) {
  if (!(arrays.settings[0] > 0)) return i;
  const Floats share = decay(Floats(arrays.settings[0] * arrays.dt)).closed;
  for (; i + lane_count <= end; i += lane_count) {
    const Floats value = load(arrays.values + i);
    const Floats target = load(arrays.targets + i);
    if (!every(is_finite_lane(target - value))) break;
    store(close_share(value, target, share), arrays.values + i);
  }
  return i;
}

inline std::size_t smooth_separate(const FloatArrays arrays, std::size_t i, std::size_t end) {
  for (; i + lane_count <= end; i += lane_count) {
    const Floats value = load(arrays.values + i);
    const Floats target = load(arrays.targets + i);
    const Floats speed = load(arrays.settings + i);
    if (!every(is_finite_lane(target - value) && speed >= 0.0f)) break;
    store(select(speed > 0.0f, close_share(value, target, decay(speed * arrays.dt).closed), value), arrays.values + i);
  }
  return i;
}

/// The lanes' `Damp` settings.
struct DampLanes {
  using Setting = Damp;

  COTWEEN_LANE_FUNCTION void read(const float* settings, std::size_t stride, float dt) {
    Floats smooth_time = settings[0];
    max_speed = settings[1];
    if (stride != 0) load_records(settings, smooth_time, max_speed);
    omega = critical_omega(smooth_time);
    longest_move = select(abs(smooth_time) >= 0.0f, max_speed * dt * 0.999f, 0.0f);
  }
  void solve(float) {}
  COTWEEN_LANE_FUNCTION Response<Floats> response(float dt) const { return critical_response(omega, Floats(dt)); }

  /// True where the smooth time is a number, and the cap is clearly not reached.
  COTWEEN_LANE_FUNCTION Mask allows(const Moving<Floats>& old, const Moving<Floats>& next) const {
    return greater(abs(old.velocity), abs(next.velocity)) <= max_speed && abs(next.value - old.value) < longest_move;
  }

  Floats omega;
  Floats max_speed;
  Floats longest_move;
};

/// Its members are built in place: g++ would assign them in 16-byte pieces, and loading a vector from those stalls.
struct SpringLanes {
  using Setting = Spring;

  COTWEEN_LANE_FUNCTION void read(const float* settings, std::size_t stride, float) {
    Floats stiffness = settings[0];
    Floats damping = settings[1];
    Floats mass = settings[2];
    if (stride != 0) load_records(settings, stiffness, damping, mass);
    new (&roots) Roots<Floats>(spring_roots(stiffness, damping, mass));
    sound = stiffness >= 0.0f && damping >= 0.0f && mass > 0.0f;
  }
  COTWEEN_LANE_FUNCTION void solve(float dt) { new (&solved) Response<Floats>(spring_response(roots, Floats(dt))); }
  const Response<Floats>& response(float) const { return solved; }
  COTWEEN_LANE_FUNCTION Mask allows(const Moving<Floats>&, const Moving<Floats>&) const { return sound; }

  Roots<Floats> roots;
  Response<Floats> solved;
  Mask sound;
};

template <class Lanes>
COTWEEN_LANE_FUNCTION bool advance_vector(const FloatArrays& arrays, std::size_t i, const Lanes& lanes,
                                          const Transition<Floats>& step) {
  const Moving<Floats> old{load(arrays.values + i), load(arrays.velocities + i)};
  const Moving<Floats> next = advance(old, load(arrays.targets + i), step);
  // An input that is not finite always shows in the results.
  if (!every(is_finite_lane(next.value + next.velocity) && lanes.allows(old, next))) return false;
  store(next.value, arrays.values + i);
  store(next.velocity, arrays.velocities + i);
  return true;
}

template <class Lanes>
std::size_t advance_shared(const FloatArrays arrays, std::size_t i, std::size_t end) {
  Lanes lanes;
  lanes.read(arrays.settings, 0, arrays.dt);
  lanes.solve(arrays.dt);
  const Response<Floats> response = lanes.response(arrays.dt);
  const Transition<Floats> step = transition(response, decay(response.slow * arrays.dt));
  while (i + lane_count <= end && advance_vector(arrays, i, lanes, step)) i += lane_count;
  return i;
}

/// A few vectors at a time go through each stage. One long chain of dependent instructions would leave the processor
/// idle. The batches start small, so that little is wasted where many values are unusual.
template <class Lanes>
std::size_t advance_separate(const FloatArrays arrays, std::size_t i, std::size_t end) {
  constexpr std::size_t stride = sizeof(typename Lanes::Setting) / sizeof(float);
  constexpr std::size_t most = 16;
  std::array<Lanes, most> lanes;
  std::array<Decay<Floats>, most> fades;
  for (std::size_t batch = 1; i + lane_count <= end; batch = std::min(2 * batch, most)) {
    const std::size_t count = std::min(batch, (end - i) / lane_count);
    for (std::size_t k = 0; k < count; ++k)
      lanes[k].read(arrays.settings + (i + k * lane_count) * stride, stride, arrays.dt);
    for (std::size_t k = 0; k < count; ++k) lanes[k].solve(arrays.dt);
    for (std::size_t k = 0; k < count; ++k) fades[k] = decay(lanes[k].response(arrays.dt).slow * arrays.dt);
    for (std::size_t k = 0; k < count; ++k, i += lane_count) {
      if (!advance_vector(arrays, i, lanes[k], transition(lanes[k].response(arrays.dt), fades[k]))) return i;
    }
  }
  return i;
}

inline constexpr SmoothKernels smooth_kernels{smooth_shared, smooth_separate};
inline constexpr SmoothKernels damp_kernels{advance_shared<DampLanes>, advance_separate<DampLanes>};
inline constexpr SmoothKernels spring_kernels{advance_shared<SpringLanes>, advance_separate<SpringLanes>};

}  // namespace cotween::detail::COTWEEN_TARGET
