// Hashes long scripted runs on each vector target, and fails unless every hash is the pinned one.

#include <cinttypes>
#include <cstdio>
#include <string>

#include "math/lane_target.hpp"
#include "script.hpp"

int main() {
  namespace detail = cotween::detail;
  bool all_equal = true;
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    for (const same_bits::Part& part : {same_bits::maths_part(), same_bits::tweens_part(), same_bits::values_part()}) {
      const std::uint64_t hash = part.run();
      std::printf("%-9s %-9s 0x%016" PRIx64 "%s\n", std::string{detail::lane_target_name(target)}.c_str(), part.name,
                  hash, hash == part.pinned_hash ? "" : "  is not the pinned hash");
      all_equal = all_equal && hash == part.pinned_hash;
    }
  }
  return all_equal ? 0 : 1;
}
