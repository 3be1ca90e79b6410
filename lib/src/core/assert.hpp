#pragma once

/// Checks one of the library's own invariants, in builds that define COTWEEN_ASSERTIONS: the sanitizer, fuzz and debug
/// presets do. A user's mistake never fails one; that gets a diagnostic.
#ifdef COTWEEN_ASSERTIONS
#define COTWEEN_ASSERT(...) \
  ((__VA_ARGS__) ? void() : ::cotween::detail::assertion_failed(#__VA_ARGS__, __FILE__, __LINE__))
#else
#define COTWEEN_ASSERT(...) static_cast<void>(sizeof((__VA_ARGS__) ? 1 : 0))
#endif

namespace cotween::detail {

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace cotween::detail
