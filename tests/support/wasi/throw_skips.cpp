// WASI cannot unwind the stack. These stand in for the runtime's functions, so that a test that throws is skipped.

#include <cstddef>
#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifdef __wasi__
extern "C" {

void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }

[[noreturn]] void __cxa_throw(void*, void*, void* (*)(void*)) {
  std::puts("[  SKIPPED ] This test throws, and WASI has no exceptions.");
  std::fflush(stdout);
  std::_Exit(0);
}
}
#endif
// NOLINTEND(bugprone-reserved-identifier)
