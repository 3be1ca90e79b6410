// The smoothers' formulas, with no branch that changes a result. `R` is `Floats`, or on one lane any floating type.
// Compiled once for each target: see math/lanes.hpp.

namespace cotween::detail::COTWEEN_TARGET {

template <class R>
using MaskOf = decltype(std::declval<R>() < std::declval<R>());

template <class R>
struct Decay {
  R left;    ///< e^-x
  R closed;  ///< 1 - e^-x, accurate for a tiny x too.
};

/// For x >= 0. A share left of under 2^-100 counts as none.
template <class R>
COTWEEN_LANE_FUNCTION Decay<R> decay(R x) {
  if constexpr (std::same_as<R, Floats>) {
    const Floats halvings = x * -std::numbers::log2e_v<float>;
    Floats f = greater(halvings, -100.0f);
    const Floats power = split_exponent(f);
    // 2^f - 1, one term longer than `exp2_fraction`: this error adds up over many steps.
    const Floats high = 0.00961808256f + f * (0.00133908634f + f * 0.000154531629f);
    const Floats rest =
        power * (f * (std::numbers::ln2_v<float> + f * (0.240226508f + f * (0.0555035711f + f * high))));
    return {select(halvings > -100.0f, power + rest, 0.0f), (1.0f - power) - rest};
  } else {
    return {detail::exp(-static_cast<double>(x)), -detail::expm1(-static_cast<double>(x))};
  }
}

template <class R>
struct Swing {
  R sine;
  R drop;  ///< 1 - cosine, accurate for a tiny angle too.
};

/// For radians >= 0. An angle too large to have a fraction of a turn counts as whole turns.
template <class R>
COTWEEN_LANE_FUNCTION Swing<R> swing(R radians) {
  if constexpr (std::same_as<R, Floats>) {
    const Floats turns = lesser(radians * (std::numbers::inv_pi_v<float> / 2), 0x1p22f);
    const Floats half_turns = 2.0f * (turns - nearest_whole(turns));
    const Floats half_sine = quarter_sine(half_turns);
    return {2.0f * half_sine * quarter_sine(1.0f - abs(half_turns)), 2.0f * half_sine * half_sine};
  } else {
    const double half_sine = detail::sin(static_cast<double>(radians) / 2);
    return {detail::sin(static_cast<double>(radians)), 2 * half_sine * half_sine};
  }
}

/// `x` moved `distance` towards `target`, and no further. It moves at least to the next number, however small the
/// distance: that is why a smoother arrives.
template <class R>
COTWEEN_LANE_FUNCTION R approach(R x, R target, R distance) {
  const R gap = target - x;
  const R move = greater(distance, greater(abs(x) * Precision<R>::over_half_ulp, R(Precision<R>::negligible)));
  return select(move < abs(gap), x + copysign(move, gap), target);
}

template <class R>
COTWEEN_LANE_FUNCTION R close_share(R x, R target, R share) {
  return approach(x, target, abs(target - x) * share);
}

/// What a spring does in one step: a linear map of the distance from the target and the velocity.
template <class R>
struct Transition {
  /// A short step gives changes to the old state, and a long one gives the new state itself. Either way the numbers
  /// are small, and lose least to rounding.
  MaskOf<R> is_long;
  R value_by_distance;
  R value_by_velocity;
  R velocity_by_distance;
  R velocity_by_velocity;
  R closed;     ///< The share by which the slowest part of the motion dies away.
  R fade_rate;  ///< That part's rate, a second.
  R frequency;  ///< Radians a second, or 0 if it does not swing.
};

/// With e = e^(-slow dt) and c the cosine of the swing, the solution is
///     distance' = (e c + slow carry) distance + carry velocity
///     velocity' = -pull carry distance + (e c - fast carry) velocity
/// where `carry` is e times `reach`, and slow + fast is the damping over the mass.
template <class R>
struct Response {
  R pull;
  R slow;
  R fast;
  R frequency;
  R reach;
  R drop;  ///< 1 - c
};

/// `fade` is `decay(slow dt)`.
template <class R>
COTWEEN_LANE_FUNCTION Transition<R> transition(const Response<R>& response, const Decay<R>& fade) {
  const auto& [pull, slow, fast, frequency, reach, drop] = response;
  const R carry = fade.left * reach;
  const MaskOf<R> is_long = fade.left < 0.5f;
  const R diagonal = select(is_long, fade.left, -fade.closed) - fade.left * drop;
  return {is_long,  diagonal + slow * carry, carry, -(pull * carry), diagonal - fast * carry, fade.closed, slow,
          frequency};
}

template <class R>
COTWEEN_LANE_FUNCTION R critical_omega(R smooth_time) {
  return 2.0f / greater(smooth_time, R(2 / fastest_rate));
}

template <class R>
COTWEEN_LANE_FUNCTION Response<R> critical_response(R omega, R dt) {
  return {omega * omega, omega, omega, R(0.0f), dt, R(0.0f)};
}

/// The motion dies away at `drag` plus or minus `root` if it creeps, and otherwise swings at `root`.
template <class R>
struct Roots {
  R pull;
  R drag;
  R root;
  MaskOf<R> creeps;
};

template <class R>
COTWEEN_LANE_FUNCTION Roots<R> spring_roots(R stiffness, R damping, R mass) {
  const R lightness = 1.0f / greater(mass, R(Precision<R>::least_normal));
  const R pull = lesser(stiffness * lightness, R(fastest_rate * fastest_rate));
  const R drag = lesser(damping * lightness * 0.5f, R(fastest_rate));
  const R discriminant = drag * drag - pull;
  return {pull, drag, sqrt(abs(discriminant)), discriminant > 0.0f};
}

template <class R>
COTWEEN_LANE_FUNCTION Response<R> spring_response(const Roots<R>& roots, R dt) {
  const auto& [pull, drag, root, creeps] = roots;
  const R phase = root * dt;
  R slow = drag;
  Swing<R> wave{0.0f, 0.0f};
  if (!every(creeps)) wave = swing(select(creeps, R(0.0f), phase));
  if (any(creeps)) {
    slow = select(creeps, pull / (drag + root), drag);  // Equal to drag - root, which would cancel.
    wave.sine = select(creeps, 0.5f * decay(phase + phase).closed, wave.sine);
  }
  // At critical damping the root is zero, and the ratio's limit is dt.
  const MaskOf<R> apart = phase > 1e-20f;
  const R reach = select(apart, wave.sine / select(apart, root, R(1.0f)), dt);
  return {pull, slow, select(creeps, drag + root, drag), select(creeps, R(0.0f), root), reach, wave.drop};
}

template <class R>
COTWEEN_LANE_FUNCTION Transition<R> critical_transition(R smooth_time, R dt) {
  const Response<R> response = critical_response(critical_omega(smooth_time), dt);
  return transition(response, decay(response.slow * dt));
}

template <class R>
COTWEEN_LANE_FUNCTION Transition<R> spring_transition(R stiffness, R damping, R mass, R dt) {
  const Response<R> response = spring_response(spring_roots(stiffness, damping, mass), dt);
  return transition(response, decay(response.slow * dt));
}

template <class R>
struct Moving {
  R value;
  R velocity;
};

template <class R>
COTWEEN_LANE_FUNCTION Moving<R> advance(const Moving<R>& old, R target, const Transition<R>& step) {
  const R distance = old.value - target;
  const R base = select(step.is_long, target, old.value);
  const R change = distance * step.value_by_distance + old.velocity * step.value_by_velocity;
  R value = base + change;
  R velocity = select(step.is_long, R(0.0f), old.velocity) +
               (distance * step.velocity_by_distance + old.velocity * step.velocity_by_velocity);
  velocity = select(abs(velocity) < Precision<R>::least_normal, R(0.0f), velocity);

  // Rounding to nearest has no bias, but in two cases it would keep the value from arriving: when it swallows the whole
  // step, and when it feeds a swing of a few ulp / (damping ratio) as fast as that fades. Those round inwards instead.
  const R ulp = greater(abs(target) * Precision<R>::epsilon, R(Precision<R>::negligible));
  const R left = value - target;
  const MaskOf<R> faint = abs(left) * step.fade_rate < 2.0f * ulp * step.frequency;
  if (!any(value == old.value || faint || abs(left) <= ulp)) return {value, velocity};

  const R rate = step.fade_rate + step.fade_rate + step.frequency;
  const R outwards = ((value - base) - change) * copysign(R(1.0f), left);
  const MaskOf<R> stuck = value == old.value && outwards >= 0.0f && rate > 0.0f;
  const MaskOf<R> ringing = outwards > 0.0f && step.fade_rate > 0.0f && faint;
  value = select(stuck || ringing, approach(value, target, R(0.0f)), value);

  const MaskOf<R> rests = abs(value - target) <= ulp && abs(velocity) < ulp * rate;
  return {select(rests, target, value), select(rests, R(0.0f), velocity)};
}

}  // namespace cotween::detail::COTWEEN_TARGET
