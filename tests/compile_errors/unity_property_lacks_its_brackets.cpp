// expect: overloaded function
#include <cotween/unity/time.hpp>

bool paused() { return cotween::unity::Time::timeScale == 0; }
