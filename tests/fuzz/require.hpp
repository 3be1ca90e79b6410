#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace cotween::test {

/// Ends a fuzzer's run, which keeps the input, unless `truth` holds.
inline void require(bool truth, const std::string& what) {
  if (truth) return;
  std::fprintf(stderr, "%s\n", what.c_str());
  std::abort();
}

}  // namespace cotween::test
