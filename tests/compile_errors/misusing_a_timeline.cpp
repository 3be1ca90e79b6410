// expect: for a delay use .wait(seconds)
// expect: this call takes the value of an Animated: pass its .get()
#include "cotween/cotween.hpp"
#include "cotween/timeline.hpp"

void mistakes(cotween::Timeline& timeline, cotween::Animated<float>& time) {
  timeline.then(cotween::delay(1));
  static_cast<void>(cotween::smooth(time, 1.0f, 5, 0.1f));
}
