// expect: smooth a float, and round it
#include <cotween/smooth/towards.hpp>

int count_up(int score) { return cotween::move_towards(score, 100, 0.5); }
