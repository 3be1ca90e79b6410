// expect: keep its owner in a std::unique_ptr
#include <cotween/cotween.hpp>

void keep(cotween::Slot slot);

void copy(cotween::Slot& slot) { keep(slot); }
