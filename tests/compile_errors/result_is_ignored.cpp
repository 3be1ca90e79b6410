// expect: nodiscard
#include <cotween/core/result.hpp>

cotween::Result<int> load();

void ignore_the_error() { load(); }
