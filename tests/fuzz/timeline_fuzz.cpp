// Any bytes are a program in which cues and setters steer and destroy timelines' players.
#include <cstdint>

#include "fuzz/require.hpp"
#include "timeline/hostile.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t longest = 400;
  if (size > longest) return -1;
  const std::string fault = cotween::test::HostileTimelines{{data, size}}.run();
  cotween::test::require(fault.empty(), fault);
  return 0;
}
