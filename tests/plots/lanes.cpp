// Pictures with a lane for each way of moving: a ball on the left, and its path through time on the right.

#include "cotween/math/lerp.hpp"
#include "cotween/springs.hpp"
#include "matrix/follower.hpp"
#include "pictures.hpp"
#include "svg.hpp"

namespace plots {
namespace {

using namespace cotween;

struct Lane {
  std::string name;
  std::string note;
  std::string colour;
  verify::Recording run;  ///< Watches `x` and `goal`, which stay near 0..100.
};

/// A picture shows 60 samples a second, so that is this many times slower than they were recorded.
constexpr double lane_slowdown = 2;
constexpr double lane_rate = 60 * lane_slowdown;

/// Where each sample of `trace` lies between `at_0` and `at_100`.
std::vector<float> scaled(const verify::AnyTrace& trace, float at_0, float at_100) {
  std::vector<float> places(trace.size());
  for (std::size_t i = 0; i < trace.size(); ++i) {
    places[i] = cotween::lerp(at_0, at_100, static_cast<float>(trace.numbers(i)[0] / 100));
  }
  return places;
}

void draw_lane(Svg& svg, const Lane& lane, float y) {
  const verify::AnyTrace value = lane.run.trace("x");
  const verify::AnyTrace goal = lane.run.trace("goal");
  svg.text({18, y - 3}, "bold " + lane.colour, lane.name);
  svg.text({18, y + 14}, "small dim", lane.note);

  constexpr float left = 250;
  constexpr float right = 490;
  svg.line({{left, y}, {right, y}}, "grid");
  svg.box({left - 1, y - 15}, {2, 30}, "dim", svg.animate("x", scaled(goal, left - 1, right - 1)));
  svg.dot({left, y}, 9, lane.colour, svg.animate("cx", scaled(value, left, right)));

  std::vector<float> times(value.size());
  for (std::size_t i = 0; i < times.size(); ++i) {
    times[i] = cotween::lerp(550.0f, 840.0f, static_cast<float>(value.time(i) / value.time(value.size() - 1)));
  }
  const auto plot = [&](const verify::AnyTrace& trace, const std::string& style) {
    std::vector<float> heights = scaled(trace, y + 19, y - 19);
    std::vector<Vec2> points(heights.size());
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = {times[i], heights[i]};
    svg.line(points, style);
    return heights;
  };
  plot(goal, "dim thin dashed");
  const std::vector<float> heights = plot(value, lane.colour);
  svg.dot({times[0], heights[0]}, 4, lane.colour, svg.animate("cx", times) + svg.animate("cy", heights));
}

std::string draw_lanes(std::string_view title, const std::vector<Lane>& lanes) {
  constexpr float pitch = 54;
  const verify::AnyTrace first = lanes.front().run.trace("x");
  const double length = first.time(first.size() - 1);
  Svg svg{860, 46 + pitch * static_cast<double>(lanes.size()), title, length * lane_slowdown};
  svg.text({18, 26}, "bold ink", title);
  svg.text({840, 26}, "small dim end", number(length) + " s, at half speed. The goal is grey.");
  float y = 66;
  for (const Lane& lane : lanes) {
    draw_lane(svg, lane, y);
    y += pitch;
  }
  return svg.finish();
}

struct Sprung {
  float x = 0;
  float goal = 0;
  Scope scope;

  explicit Sprung(Scheduler& scheduler) : scope(scheduler) {}
};

verify::Scenario<Sprung> sprung_scene() {
  return verify::scenario<Sprung>().watch("x", &Sprung::x).watch("goal", &Sprung::goal).run_for(4);
}

verify::Recording springing(float bounce) {
  const auto go = [bounce](float goal) {
    return [=](Sprung& ball) {
      ball.goal = goal;
      ball.scope.start(spring_to(ball.x, goal, Spring::from_duration(0.5f, bounce)));
    };
  };
  return sprung_scene().at(0.2, go(85)).at(1.4, go(20)).at(1.55, go(60)).at(2.7, go(0)).run(lane_rate);
}

Task<> wander(float& goal) {
  co_await tween(goal, 100.0f, 1.1, {.delay = 0.2});
  co_await tween(goal, 30.0f, 0.4, {.delay = 0.4});
  co_await tween(goal, 0.0f, 0, {.delay = 0.6});
}

verify::Recording following() {
  const auto begin = [](Sprung& ball) {
    ball.scope.start(wander(ball.goal));
    ball.scope.start(follow(ball.x, [&ball] { return ball.goal; }, Damp{0.15f}));
  };
  return sprung_scene().at(0, begin).run(lane_rate);
}

verify::Recording flinging() {
  // The goal shows the bound that it is thrown at.
  const auto toss = [](float velocity) {
    return [=](Sprung& ball) {
      ball.goal = velocity > 0 ? 85 : 0;
      ball.scope.start(fling(ball.x, velocity, {.friction = 4, .min = 0, .max = 85}));
    };
  };
  return sprung_scene().at(0.2, toss(600)).at(2.2, toss(-480)).run(lane_rate);
}

}  // namespace

std::string interruption() {
  using matrix::go_to;
  using matrix::Technique;
  const auto chase = [](Technique technique) {
    const matrix::Scene scene = matrix::scene_of(technique).run_for(2.4);
    return scene.at(0.15, go_to(100)).at(0.4, go_to(10)).at(1.05, go_to(100)).at(1.275, go_to(0)).run(lane_rate);
  };
  return draw_lanes(
      "The goal changes before they arrive",
      {{"Hand-written coroutines", "They fight, and the value jumps", "red", chase(Technique::naive_coroutine)},
       {"tween", "Goes on from where it is", "orange", chase(Technique::tween)},
       {"tween, keep_velocity", "Keeps its speed too, and is on time", "violet",
        chase(Technique::tween_keeping_velocity)},
       {"smooth_damp", "Has nothing to interrupt", "blue", chase(Technique::smooth_damp)}});
}

std::string springs() {
  return draw_lanes("Motion with no set duration",
                    {{"spring_to", "Spring::from_duration(0.5, 0)", "blue", springing(0)},
                     {"spring_to", "Spring::from_duration(0.5, 0.5)", "violet", springing(0.5f)},
                     {"follow", "Trails a goal that keeps moving", "green", following()},
                     {"fling", "Thrown past a bound, and back", "orange", flinging()}});
}

}  // namespace plots
