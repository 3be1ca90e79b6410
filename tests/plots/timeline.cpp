// A menu that a timeline opens, beside the curve of each of its values. The player is turned round part-way.

#include "cotween/timeline.hpp"

#include <array>

#include "cotween/math/lerp.hpp"
#include "pictures.hpp"
#include "svg.hpp"

namespace plots {
namespace {

using namespace cotween;

constexpr std::size_t menu_values = 5;

/// The backdrop, the panel and three items. Each goes from 0 to 1.
using MenuValues = std::array<float, menu_values>;

Timeline opening(MenuValues& values) {
  const auto grow = [](float& item) { return tween(item, 1.0f, 0.25, {.ease = Ease::out_cubic}); };
  Timeline timeline;
  timeline.then(tween(values[0], 1.0f, 0.3))
      .then(tween(values[1], 1.0f, 0.5, {.ease = Ease::out_back}), -0.1)
      .stagger(std::span{values}.subspan(2), 0.12, grow, -0.15);
  return timeline;
}

/// What the player did in each frame.
struct MenuFrames {
  std::array<std::vector<float>, menu_values> values;
  std::vector<float> progress;
  std::vector<float> forwards;  ///< 1 or 0.
};

Task<> change_mind(TimelinePlayer& player) {
  player.play_forward();
  co_await delay(0.7);
  player.play_backward();
  co_await delay(0.4);
  co_await player.play_forward();
  co_await delay(0.5);
  co_await player.play_backward();
  co_await delay(0.3);
}

/// At half speed, for 60 frames a second.
MenuFrames play_menu() {
  MenuValues values{};
  Scheduler scheduler;
  TimelinePlayer player{scheduler, opening(values)};
  MenuFrames frames;
  for (scheduler.start(change_mind(player)); scheduler.live() > 0; scheduler.tick(1.0 / 120)) {
    for (std::size_t i = 0; i < menu_values; ++i) frames.values[i].push_back(values[i]);
    frames.progress.push_back(static_cast<float>(player.time() / player.duration()));
    frames.forwards.push_back(player.direction() == PlayDirection::forward ? 1 : 0);
  }
  return frames;
}

std::vector<float> between(float from, float to, std::vector<float> shares) {
  for (float& share : shares) share = cotween::lerp(from, to, share);
  return shares;
}

void draw_menu(Svg& svg, const MenuFrames& frames) {
  svg.add(R"(<clipPath id="screen"><rect x="18" y="44" width="280" height="200" rx="4"/></clipPath>)"
          R"svg(<g clip-path="url(#screen)">)svg");
  svg.box({18, 44}, {280, 200}, "grid");
  svg.box({18, 44}, {280, 200}, "blue", svg.animate("opacity", between(0, 0.45f, frames.values[0]), 2));
  svg.box({78, 74}, {160, 140}, "violet", svg.animate("y", between(-100, 74, frames.values[1])));
  for (std::size_t item = 0; item < 3; ++item) {
    const float down = 16 + 40 * static_cast<float>(item);
    svg.box({94, 74 + down}, {128, 28}, "card",
            svg.animate("y", between(down - 100, down + 74, frames.values[1])) +
                svg.animate("width", between(0, 128, frames.values[2 + item])));
  }
  svg.add("</g>\n");
}

void draw_curves(Svg& svg, const MenuFrames& frames) {
  constexpr std::array<std::array<const char*, 2>, menu_values> rows{
      {{"backdrop", "blue"}, {"panel", "violet"}, {"item 1", "green"}, {"item 2", "green"}, {"item 3", "green"}}};
  constexpr float left = 410;
  constexpr float right = 836;
  constexpr float height = 26;
  constexpr int steps = 120;

  MenuValues values{};
  TimelinePlayer player{opening(values)};
  const std::vector<float> head = between(left, right, frames.progress);
  svg.box({left, 44}, {1, 200}, "dim", svg.animate("x", head));
  for (std::size_t row = 0; row < menu_values; ++row) {
    const auto [name, colour] = rows[row];
    const float bottom = 78 + 40 * static_cast<float>(row);
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      player.seek(share * player.duration());
      points.push_back({cotween::lerp(left, right, share), bottom - height * values[row]});
    }
    svg.text({left - 16, bottom - 4}, std::string("bold end ") + colour, name);
    svg.line({{left, bottom}, {right, bottom}}, "grid thin");
    svg.line(points, colour);
    svg.dot(points.front(), 4, colour,
            svg.animate("cx", head) + svg.animate("cy", between(bottom, bottom - height, frames.values[row])));
  }
}

}  // namespace

std::string timeline() {
  constexpr std::string_view title = "A timeline can turn round on any frame";
  const MenuFrames frames = play_menu();
  Svg svg{860, 262, title, static_cast<double>(frames.progress.size()) / 60};
  svg.text({18, 26}, "bold ink", title);
  svg.text({836, 26}, "small dim end", "At half speed");
  svg.add("<g>" + svg.animate("opacity", frames.forwards));
  svg.text({410, 26}, "code ink", "play_forward()");
  svg.add("</g><g opacity=\"0\">" + svg.animate("opacity", between(1, 0, frames.forwards)));
  svg.text({410, 26}, "code ink", "play_backward()");
  svg.add("</g>\n");
  draw_menu(svg, frames);
  draw_curves(svg, frames);
  return svg.finish();
}

}  // namespace plots
