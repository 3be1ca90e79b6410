// Any bytes are a program on which the scheduler and the model of its rules must agree.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "model/player.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t longest = 600;  // Longer programs are slower, and mostly run out of steps.
  if (size > longest) return -1;
  const std::string found = cotween::model::difference(cotween::model::decode({data, size}));
  if (found.empty()) return 0;
  std::fputs(found.c_str(), stderr);
  std::abort();
}
