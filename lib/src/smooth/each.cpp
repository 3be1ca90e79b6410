#include "cotween/smooth/each.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string>

#include "cotween/core/diagnostic.hpp"
#include "smooth/formulas.hpp"

namespace cotween::detail {

struct FloatArrays {
  float* values;
  const float* targets;
  float* velocities;
  const float* settings;  ///< The fields of one setting, or of one for each value.
  float dt;
};

struct SmoothKernels {
  using Kernel = std::size_t (*)(FloatArrays arrays, std::size_t i, std::size_t end);
  Kernel shared;
  Kernel separate;
};

}  // namespace cotween::detail

#define COTWEEN_KERNEL "smooth/formulas-inl.hpp"
#define COTWEEN_VECTORS_ONLY
#include "math/each_target.hpp"

#define COTWEEN_KERNEL "smooth/each-inl.hpp"
#include "math/each_target.hpp"

namespace cotween::detail {
namespace {

static_assert(sizeof(Damp) == 2 * sizeof(float) && sizeof(Spring) == 3 * sizeof(float), "kernels read them as floats");

using SettingFields = std::array<float, 3>;

SettingFields fields_of(const Exponential& law) { return {static_cast<float>(law.speed)}; }
SettingFields fields_of(const Spring& law) { return {law.stiffness, law.damping, law.mass}; }
SettingFields fields_of(const CriticalDamping& law) {
  return {static_cast<float>(law.smooth_time), static_cast<float>(law.max_speed)};
}

/// Each value goes through the first that takes it: the wide kernel, the one-lane kernel, or the one-value form.
template <class Setting>
void run_kernels(Batch<float, Setting>& batch, const SmoothKernels& wide_kernels, const SmoothKernels& narrow_kernels) {
  const SettingFields shared = batch.shared_law ? fields_of(*batch.shared_law) : SettingFields{};
  const FloatArrays arrays{batch.values.data(), batch.targets.data(), batch.velocities.data(),
                           batch.shared_law ? shared.data() : reinterpret_cast<const float*>(batch.settings.data()),
                           step_length<float>(batch.dt.count())};
  const auto wide = batch.shared_law ? wide_kernels.shared : wide_kernels.separate;
  const auto narrow = batch.shared_law ? narrow_kernels.shared : narrow_kernels.separate;
  const std::size_t count = batch.values.size();

  // The first few go singly, so that no vector of values straddles two cache lines. The results do not depend on it.
  const std::size_t past_line = reinterpret_cast<std::uintptr_t>(arrays.values) / sizeof(float) % max_lane_count;
  std::size_t end = std::min(count, (max_lane_count - past_line) % max_lane_count);
  for (std::size_t i = 0; i < count;) {
    while ((i = narrow(arrays, i, end)) < end) batch.step_one(i++);
    i = wide(arrays, i, count);
    end = std::min(count, i + max_lane_count);
  }
}

}  // namespace

void step_floats(Batch<float, float>& batch) {
  run_kernels(batch, COTWEEN_DISPATCH(smooth_kernels), one_lane::smooth_kernels);
}

void step_floats(Batch<float, Damp>& batch) {
  run_kernels(batch, COTWEEN_DISPATCH(damp_kernels), one_lane::damp_kernels);
}

void step_floats(Batch<float, Spring>& batch) {
  run_kernels(batch, COTWEEN_DISPATCH(spring_kernels), one_lane::spring_kernels);
}

bool has_length(const char* call, const char* what, std::size_t length, std::size_t values,
                const std::source_location& where) {
  if (length == values) return true;
  const std::string fault =
      "there are " + std::to_string(values) + " values but " + std::to_string(length) + " " + what;
  report({Diagnostic::Kind::misuse, call, fault + "; pass spans of one length. No value was moved.", where});
  return false;
}

}  // namespace cotween::detail
