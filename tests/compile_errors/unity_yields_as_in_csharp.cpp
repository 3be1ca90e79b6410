// expect: a task does not co_yield
// expect: to wait for a frame, write co_await next_frame()
// expect: with no `new`
// expect: so pass a lambda
#include <cotween/unity.hpp>

using namespace cotween::unity;

IEnumerator Run(bool busy) {
  co_yield WaitForSeconds(1);
  co_await nullptr;
  co_await new WaitForSeconds(1);
  co_await WaitWhile(busy);
}
