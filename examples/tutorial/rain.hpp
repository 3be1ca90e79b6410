#pragma once

#include <cmath>
#include <random>
#include <string>

#include "basket.hpp"

struct Rain {
  Vec2 coin{0, -1};
  int caught = 0;
  int dropped = 0;
  std::minstd_rand random;
  Scope scope;  // Last, so that its jobs stop before the members that they use are destroyed.

  Rain(Scheduler& scheduler, const Basket& basket) : scope(scheduler) { scope.start(fall(basket)); }

  Task<> fall(const Basket& basket) {
    while (dropped < 10) {
      coin = {x_of(static_cast<int>(random() % lanes)), 1};
      co_await delay(0.3);
      co_await tween(coin.y, ground, 1.0, {.ease = Ease::in_quad});
      if (std::abs(coin.x - basket.x) <= basket.width / 2) ++caught;
      ++dropped;
    }
    coin.y = -1;
  }

  void draw(Console& console) const {
    console.draw(coin.x, coin.y, "o");
    console.draw(x_of(2), 0, "caught " + std::to_string(caught) + " of " + std::to_string(dropped));
  }
};
