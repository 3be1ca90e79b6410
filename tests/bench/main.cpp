#include <benchmark/benchmark.h>
#include <malloc.h>

#include <cstdlib>
#include <new>

#include "contest.hpp"

namespace {

thread_local std::size_t allocation_count = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocation_count;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc{};
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

std::size_t cotween::bench::allocations() { return allocation_count; }

std::size_t cotween::bench::heap_bytes() {
  const auto usage = mallinfo2();
  return usage.uordblks + usage.hblkhd;
}

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return cotween::bench::run_all() ? 0 : 1;
}
