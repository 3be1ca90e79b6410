// expect: specialise cotween::ValueTraits for it
#include <cotween/smooth/spring.hpp>

struct Size {
  float width;
};

Size grow(Size size, Size& velocity) { return cotween::spring(size, Size{2}, velocity, cotween::Spring{}, 0.1); }
