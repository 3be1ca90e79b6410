#include "core/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace cotween::detail {

void assertion_failed(const char* condition, const char* file, int line) {
  std::fprintf(stderr, "%s:%d: cotween has a bug: `%s` does not hold. Please report it.\n", file, line, condition);
  std::abort();
}

}  // namespace cotween::detail
