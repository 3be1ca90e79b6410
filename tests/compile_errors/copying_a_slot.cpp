// expect: PassByReferenceOrKeepItsOwnerInAUniquePtr
#include <cotween/cotween.hpp>

void keep(cotween::Slot slot);

void copy(cotween::Slot& slot) { keep(slot); }
