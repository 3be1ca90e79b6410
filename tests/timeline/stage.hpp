#pragma once

#include "cotween/springs.hpp"
#include "cotween/timeline.hpp"
#include "support/world.hpp"

namespace cotween::test {

struct TimelineWorld : World {
  /// A cue that writes `mark` in the log.
  std::function<void()> says(const char* mark) {
    return [this, mark] { log += mark; };
  }
  /// `x` from 0 to 100 in a second.
  Timeline slide() { return Timeline{}.then(tween(x, 100.0f, 1)); }

  float x = 0;
  float y = 0;
  Vec2 pos{};
};

}  // namespace cotween::test
