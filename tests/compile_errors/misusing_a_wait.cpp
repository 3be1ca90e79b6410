// expect: so pass a lambda
// expect: a wait such as delay(seconds)
// expect: write timeout(job, seconds)
// expect: must take an item and return a job
#include <cotween/cotween.hpp>

using namespace cotween;

Task<> work();

Task<> play(bool done, std::vector<float> items) {
  co_await until(done);
  co_await race(work(), 0.5);
  co_await timeout(2, work());
  co_await stagger(items, 0.1, [](float& item) { item = 1; });
}
