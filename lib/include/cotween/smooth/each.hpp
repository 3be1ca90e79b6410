#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <source_location>
#include <span>
#include <type_traits>
#include <utility>

#include "cotween/smooth/settings.hpp"
#include "cotween/smooth/step.hpp"

// The smoothers over many values, in place, with the same bits as one call for each. Floats use the processor's widest
// vectors. `values` is anything that converts to a `std::span`, such as a vector or an array. The spans must not
// overlap. If their lengths differ nothing changes, and there is a diagnostic. Values with a bad setting stay as they
// are, and the first such setting is reported.
//
// These have their own names because a `std::array<float, N>` is also one value, which `smooth` accepts.

namespace cotween {
namespace detail {

template <class Values>
using ElementOf = typename decltype(std::span(std::declval<Values&>()))::element_type;

template <class Values>
concept SmoothableSpan = Smoothable<ElementOf<Values>> && !std::is_const_v<ElementOf<Values>>;

template <class Values>
using Targets = std::span<const ElementOf<Values>>;

template <class Values>
using Velocities = std::span<Velocity<ElementOf<Values>>>;

/// The arguments of one call. `Setting` is a speed, a `Damp` or a `Spring`.
template <Smoothable T, class Setting>
struct Batch {
  using Law = decltype(detail::law_of(Setting{}));
  static constexpr bool has_velocity = !std::same_as<Setting, float>;

  const char* call;
  std::span<T> values;
  std::span<const T> targets;
  std::span<Velocity<T>> velocities;
  std::optional<Law> shared_law;      ///< One for all the values, or else
  std::span<const Setting> settings;  ///< a setting each.
  Seconds dt;
  std::source_location where;
  bool reported = false;

  void step_one(std::size_t i) {
    const Law law = shared_law ? *shared_law : detail::law_of(settings[i]);
    if (detail::is_sound(law)) {
      values[i] = detail::step_value(values[i], targets[i], has_velocity ? &velocities[i] : nullptr, law, dt.count());
    } else if (!std::exchange(reported, true)) {
      detail::report_unsound(call, law, where);
    }
  }
};

void step_floats(Batch<float, float>& batch);
void step_floats(Batch<float, Damp>& batch);
void step_floats(Batch<float, Spring>& batch);

/// False, with a diagnostic, unless there are as many of `what` as there are values.
bool has_length(const char* call, const char* what, std::size_t length, std::size_t values,
                const std::source_location& where);

template <class Values, class Setting>
void step_batch(Batch<ElementOf<Values>, Setting> batch) {
  const std::size_t count = batch.values.size();
  const auto fits = [&](const char* what, std::size_t length) {
    return detail::has_length(batch.call, what, length, count, batch.where);
  };
  if (!fits("targets", batch.targets.size())) return;
  if (batch.has_velocity && !fits("velocities", batch.velocities.size())) return;
  if (!batch.shared_law && !fits(batch.has_velocity ? "settings" : "speeds", batch.settings.size())) return;
  if (!(batch.dt.count() > 0) || count == 0) return;
  if constexpr (std::same_as<ElementOf<Values>, float>) {
    detail::step_floats(batch);
  } else {
    for (std::size_t i = 0; i < count; ++i) batch.step_one(i);
  }
}

}  // namespace detail

/// `smooth` for each value, at one speed.
template <detail::SmoothableSpan Values>
void smooth_each(Values&& values, detail::Targets<Values> targets, double speed, Seconds dt,
                 std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, float>({"smooth_each", values, targets, {}, detail::Exponential{speed}, {}, dt, where});
}

/// `smooth` for each value, at a speed each.
template <detail::SmoothableSpan Values>
void smooth_each(Values&& values, detail::Targets<Values> targets, std::span<const float> speeds, Seconds dt,
                 std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, float>({"smooth_each", values, targets, {}, std::nullopt, speeds, dt, where});
}

/// `smooth_damp` for each value, with one smooth time.
template <detail::SmoothableSpan Values>
void smooth_damp_each(Values&& values, detail::Targets<Values> targets, detail::Velocities<Values> velocities,
                      Seconds smooth_time, Seconds dt, std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, Damp>(
      {"smooth_damp_each", values, targets, velocities, detail::CriticalDamping{smooth_time.count()}, {}, dt, where});
}

/// `smooth_damp` for each value, with one setting. Values that the cap holds back are stepped singly, which is slower.
template <detail::SmoothableSpan Values>
void smooth_damp_each(Values&& values, detail::Targets<Values> targets, detail::Velocities<Values> velocities,
                      const Damp& damp, Seconds dt, std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, Damp>(
      {"smooth_damp_each", values, targets, velocities, detail::law_of(damp), {}, dt, where});
}

/// `smooth_damp` for each value, with a setting each.
template <detail::SmoothableSpan Values>
void smooth_damp_each(Values&& values, detail::Targets<Values> targets, detail::Velocities<Values> velocities,
                      std::span<const Damp> damps, Seconds dt,
                      std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, Damp>({"smooth_damp_each", values, targets, velocities, std::nullopt, damps, dt, where});
}

/// `spring` for each value, with one setting.
template <detail::SmoothableSpan Values>
void spring_each(Values&& values, detail::Targets<Values> targets, detail::Velocities<Values> velocities,
                 const Spring& settings, Seconds dt, std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, Spring>({"spring_each", values, targets, velocities, settings, {}, dt, where});
}

/// `spring` for each value, with a setting each.
template <detail::SmoothableSpan Values>
void spring_each(Values&& values, detail::Targets<Values> targets, detail::Velocities<Values> velocities,
                 std::span<const Spring> settings, Seconds dt,
                 std::source_location where = std::source_location::current()) {
  detail::step_batch<Values, Spring>({"spring_each", values, targets, velocities, std::nullopt, settings, dt, where});
}

}  // namespace cotween
