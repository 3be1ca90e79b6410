#include "basket.hpp"
#include "steps.hpp"

void step1(Console& console) {
  Basket basket;
  while (console.next_frame()) {
    basket.update(console.key(), console.dt());
    basket.draw(console);
  }
}
