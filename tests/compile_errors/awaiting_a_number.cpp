// expect: co_await delay(seconds)
#include <cotween/cotween.hpp>

cotween::Task<> wait() { co_await 0.5f; }
