#pragma once

#include "rain.hpp"

// Step 4 plays it with FirstTry, and step 6 with Stretch.
template <class Power>
void play(Console& console) {
  Scheduler scheduler;
  Basket basket;
  Rain rain{scheduler, basket};
  Power power{scheduler};
  while (console.next_frame()) {
    if (console.key() == Key::up) power.press();
    basket.update(console.key(), console.dt());
    scheduler.tick(console.dt());
    basket.width = power.width;

    basket.draw(console);
    rain.draw(console);
  }
}
