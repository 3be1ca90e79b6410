#include "basket.hpp"
#include "steps.hpp"

void step2(Console& console) {
  Basket basket;
  float coin_y = 0;
  Scheduler scheduler;
  while (console.next_frame()) {
    if (console.key() == Key::up) {
      scheduler.start(tween(coin_y, ground - 1, 1.5, {.ease = Ease::out_bounce}).from(0.0f));
    }
    basket.update(console.key(), console.dt());
    scheduler.tick(console.dt());

    basket.draw(console);
    console.draw(x_of(2), coin_y, "o");
  }
}
