#include <array>

#include "cotween/math/easing.hpp"
#include "pictures.hpp"
#include "svg.hpp"

namespace plots {

std::string easings() {
  using namespace cotween;
  constexpr std::array families{"sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"};
  constexpr std::array<std::array<const char*, 2>, 3> forms{
      {{"in_", "blue"}, {"out_", "green"}, {"in_out_", "violet"}}};
  constexpr float side = 62;
  constexpr int steps = 110;  // A multiple of 22, so that the samples meet the corners of `bounce`.

  Svg svg{860, 372, "The built-in easing curves"};
  svg.text({840, 360}, "small dim end", "Time runs to the right. The dashed diagonal is linear.");
  for (std::size_t row = 0; row < forms.size(); ++row) {
    const auto [prefix, colour] = forms[row];
    const float bottom = 110 + 106 * static_cast<float>(row);
    svg.text({74, bottom - side / 2 + 4}, std::string("code bold end ") + colour, prefix);
    for (std::size_t column = 0; column < families.size(); ++column) {
      const float left = 86 + 77 * static_cast<float>(column);
      if (row == 0) svg.text({left + side / 2, 28}, "code middle ink", families[column]);
      const float right = left + side;
      const float top = bottom - side;
      svg.line({{left, bottom}, {right, bottom}, {right, top}, {left, top}, {left, bottom}}, "grid thin");
      svg.line({{left, bottom}, {right, top}}, "grid thin dashed");

      const Ease curve = ease_named(std::string(prefix) + families[column]).value_or(Ease::linear);
      std::vector<Vec2> points;
      for (int step = 0; step <= steps; ++step) {
        const float t = static_cast<float>(step) / steps;
        points.push_back({left + side * t, bottom - side * ease(curve, t)});
      }
      svg.line(points, colour);
    }
  }
  return svg.finish();
}

}  // namespace plots
