#pragma once

// Lets a float formula be written once, and run on one lane or on the widest vectors that the processor has, with the
// same bits. To write a kernel:
//
// 1. Put it in a file such as tween/scale-inl.hpp, with no include guard and no includes:
//
//        namespace cotween::detail::COTWEEN_TARGET {
//        inline void scale(float* values, std::size_t padded_count, float factor) {
//          for (std::size_t i = 0; i < padded_count; i += lane_count) store(load(values + i) * factor, values + i);
//        }
//        }
//
// 2. In one .cpp file, after its other includes, compile it for each target, and call the best:
//
//        #define COTWEEN_KERNEL "tween/scale-inl.hpp"
//        #include "math/each_target.hpp"
//        ...
//        COTWEEN_DISPATCH(scale)(values, padded_count, 2.0f);
//
// `Floats` has + - * / and comparisons, and converts from a float. `Mask` has && || and !. The other operations are
// listed in lanes_scalar.hpp, and the shared formulas are in elementary-inl.hpp and easing-inl.hpp.
//
// - Write literals as floats (`2.0f`): on one lane `Floats` is `float`, and a double would change the bits.
// - Start a function that takes or returns `Floats` with COTWEEN_LANE_FUNCTION. Do not use lambdas for that, nor pass
//   `Floats` by value to code outside the kernel: those are not compiled for the target.
// - For a tail, pad to `max_lane_count`, or call the `one_lane::` form of the same function, which is compiled first.
// - Any number of kernels can share a translation unit. Without Highway only `one_lane` exists.

#include "math/lane_target.hpp"
#include "math/lanes_scalar.hpp"

#ifdef COTWEEN_HAS_HIGHWAY

// Highway sees only the targets that have kernels. Each costs compile time, and vectors of unknown size cannot be
// members of a struct. A build for a newer processor, such as -march=sapphirerapids, so gets the best of these.
#if defined(__MINGW32__) && !defined(__clang__)
// g++ for Windows does not align the stack for AVX, and crashes when it spills a vector (GCC bug 54412).
#define COTWEEN_X86_TARGETS HWY_SSE4
#else
#define COTWEEN_X86_TARGETS (HWY_SSE4 | HWY_AVX2 | HWY_AVX3)
#endif
#define COTWEEN_NEON_TARGETS (HWY_NEON | HWY_NEON_WITHOUT_AES)
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (~(COTWEEN_X86_TARGETS | COTWEEN_NEON_TARGETS | HWY_EMU128 | HWY_SCALAR))
#endif
// Every 64-bit Arm processor has NEON, so there is nothing to choose at run time. The second macro turns off
// Highway's detection, and with it a target attribute under which g++ cannot construct a struct that holds a `Mask`.
#if (defined(__aarch64__) || defined(_M_ARM64)) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC
#define TOOLCHAIN_MISS_SYS_AUXV_H 1
#endif
#include <hwy/detect_targets.h>
#ifndef HWY_NEON_WITHOUT_AES  // Before Highway 1.0.4.
#undef COTWEEN_NEON_TARGETS
#define COTWEEN_NEON_TARGETS HWY_NEON
#endif

#define HWY_TARGET_INCLUDE "math/lanes-inl.hpp"
#include <hwy/foreach_target.h>
// Once more, for the baseline target.
#include "math/lanes-inl.hpp"

#define COTWEEN_HAS_TARGET(target) ((HWY_TARGETS & HWY_##target) != 0)
#define COTWEEN_HAS_NEON (HWY_ARCH_ARM_A64 && (HWY_STATIC_TARGET & COTWEEN_NEON_TARGETS) != 0)
#else
#define COTWEEN_HAS_TARGET(target) 0
#define COTWEEN_HAS_NEON 0
#endif

#if COTWEEN_HAS_TARGET(SSE4)
#define COTWEEN_SSE4 N_SSE4
#else
#define COTWEEN_SSE4 one_lane
#endif

#if COTWEEN_HAS_TARGET(AVX2)
#define COTWEEN_AVX2 N_AVX2
#else
#define COTWEEN_AVX2 one_lane
#endif

#if COTWEEN_HAS_TARGET(AVX3)
#define COTWEEN_AVX3 N_AVX3
#else
#define COTWEEN_AVX3 one_lane
#endif

#if COTWEEN_HAS_NEON
#define COTWEEN_NEON HWY_NAMESPACE
#else
#define COTWEEN_NEON one_lane
#endif

namespace cotween::detail {

/// The argument for the target in use. They are in the order of `LaneTarget`.
template <class T>
T for_lane_target(T one, T sse4, T avx2, T avx3, T neon) {
  switch (lane_target()) {
    case LaneTarget::sse4: return sse4;
    case LaneTarget::avx2: return avx2;
    case LaneTarget::avx3: return avx3;
    case LaneTarget::neon: return neon;
    case LaneTarget::one_lane: break;
  }
  return one;
}

}  // namespace cotween::detail

/// A kernel's function or table, as compiled for the target in use. Template arguments may follow the name.
#define COTWEEN_DISPATCH(...)                                                                       \
  (*::cotween::detail::for_lane_target(                                                             \
      &::cotween::detail::one_lane::__VA_ARGS__, &::cotween::detail::COTWEEN_SSE4::__VA_ARGS__,     \
      &::cotween::detail::COTWEEN_AVX2::__VA_ARGS__, &::cotween::detail::COTWEEN_AVX3::__VA_ARGS__, \
      &::cotween::detail::COTWEEN_NEON::__VA_ARGS__))
