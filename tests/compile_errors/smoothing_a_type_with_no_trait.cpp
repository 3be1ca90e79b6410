// expect: specialise cotween::ValueTraits for it
#include <cotween/smooth/exponential.hpp>

struct Size {
  float width;
};

Size grow(Size size) { return cotween::smooth(size, Size{2}, 5, 0.1); }
