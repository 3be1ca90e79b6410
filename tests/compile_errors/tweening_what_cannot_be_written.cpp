// expect: target is a temporary: pass a variable that outlives it
// expect: target is const: pass a variable that it can write
// expect: specialise cotween::ValueTraits
// expect: for a glm type include <cotween/adapters/glm.hpp>
#include <cotween/cotween.hpp>

struct Mood {
  int level;
};

float alpha();

cotween::Task<> fade(const double& fixed, Mood& mood) {
  co_await cotween::tween(alpha(), 1.0f, 0.3f);
  co_await cotween::tween(fixed, 1.0, 0.3f);
  co_await cotween::tween(mood, Mood{3}, 0.3f);
}
