#include "rain.hpp"
#include "steps.hpp"

void step3(Console& console) {
  Scheduler scheduler;
  Basket basket;
  Rain rain{scheduler, basket};
  while (console.next_frame()) {
    basket.update(console.key(), console.dt());
    scheduler.tick(console.dt());

    basket.draw(console);
    rain.draw(console);
  }
}
