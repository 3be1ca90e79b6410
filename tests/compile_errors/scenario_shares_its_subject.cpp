// expect: each run needs a subject of its own
#include <cotween/testing/scenario.hpp>

struct Door {
  float angle = 0;
};

Door door;
auto scene = cotween::verify::scenario([]() -> Door& { return door; });
