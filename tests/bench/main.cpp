#include <benchmark/benchmark.h>
#include <malloc.h>

#include <cstdlib>
#include <iostream>
#include <new>
#include <string>
#include <string_view>

#include "contest.hpp"
#include "math/lane_target.hpp"

namespace {

thread_local std::size_t allocation_count = 0;

constexpr std::string_view vectors_option = "--vectors=";

/// Says what there is to choose from, and gives false, unless this machine has that instruction set.
bool use_vectors(std::string_view wanted) {
  std::string names;
  for (const auto target : cotween::detail::all_lane_targets) {
    if (!cotween::detail::use_lane_target(target)) continue;
    if (cotween::detail::lane_target_name(target) == wanted) return true;
    names.append(" ").append(cotween::detail::lane_target_name(target));
  }
  std::cerr << "cotween-bench: this machine has no vectors called \"" << wanted << "\"; choose from:" << names << '\n';
  return false;
}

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
  if (argc > 1 && std::string_view{argv[1]}.starts_with(vectors_option)) {
    if (!use_vectors(std::string_view{argv[1]}.substr(vectors_option.size()))) return 2;
    argv[1] = argv[--argc];
  }
  benchmark::AddCustomContext("Vectors",
                              std::string{cotween::detail::lane_target_name(cotween::detail::lane_target())});
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return cotween::bench::run_all() ? 0 : 1;
}
