#include "draw/palette.hpp"

#include <algorithm>
#include <array>

namespace demo {

int nearest_of_256(cotween::Color color) {
  const auto byte = [](float channel) { return cotween::ValueTraits<int>::from_components({channel * 255}); };
  const std::array channels{byte(color.r), byte(color.g), byte(color.b)};
  // The greys are 8, 18 ... 238. Each side of the cube is 0, then 95, 135 ... 255.
  const int grey = std::clamp(((channels[0] + channels[1] + channels[2]) / 3 - 3) / 10, 0, 23);
  int cube = 0;
  int cube_error = 0;
  int grey_error = 0;
  for (const int channel : channels) {
    const int step = channel < 48 ? 0 : std::clamp((channel - 35) / 40, 1, 5);
    const int level = step == 0 ? 0 : 55 + 40 * step;
    cube = cube * 6 + step;
    cube_error += (channel - level) * (channel - level);
    grey_error += (channel - 8 - 10 * grey) * (channel - 8 - 10 * grey);
  }
  return cube_error <= grey_error ? 16 + cube : 232 + grey;
}

int nearest_of_8(cotween::Color color) {
  const float strong = 0.66f * std::max({color.r, color.g, color.b});
  return (color.r >= strong ? 1 : 0) + (color.g >= strong ? 2 : 0) + (color.b >= strong ? 4 : 0);
}

}  // namespace demo
