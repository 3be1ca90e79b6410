// Six followers chase one target. The first three are told when it moves, and each starts an animation. The other three
// are told nothing: on every frame they move a little towards wherever it is.
#pragma once

#include "scenes/common.hpp"
#include "scenes/compare_watch.hpp"

namespace demo {

// Logic

/// The coroutine that everyone writes by hand.
inline Task<> slide(Vec2* position, Vec2 to) {
  const Vec2 from = *position;
  for (float t = 0; t < 0.2f; t += co_await next_frame()) *position = lerp(from, to, ease(Ease::in_out_quad, t / 0.2f));
  *position = to;
}

struct CompareScene {
  Scheduler& scheduler;
  float speed;
  Vec2 target{};
  Vec2 naive{}, mended{}, tweened{};
  Vec2 smoothed{}, damped{}, sprung{};
  Vec2 damp_velocity{}, spring_velocity{};
  Handle mended_job;

  std::array<Watch, 7> watches;
  bool plots_y = false;
  float unplotted = 0;  // Seconds at rest.
  Vec2 camera{};
  Scope jobs{scheduler};  // Last, so that its jobs stop before the values that they write are gone.

  explicit CompareScene(Scheduler& ticked, float exp_speed = 10) : scheduler(ticked), speed(exp_speed) {
    for (Watch& watch : watches) watch.plot(0);
  }

  void press(Key key) {
    if (direction(key) == Vec2{}) return;
    target += direction(key) * 100;
    plots_y = direction(key).y != 0;

    // The old coroutine runs on, and the two fight. It writes last, so the value jumps when it ends.
    jobs.start(slide(&naive, target), "naive");

    // Stopping it first mends the jump, but the new one starts from rest.
    scheduler.stop(mended_job);
    mended_job = jobs.start(slide(&mended, target), "fixed");

    // A tween replaces the one that is writing its value, and can take over its velocity.
    jobs.start(tween(tweened, target, 0.2f, {.ease = Ease::in_out_quad, .keep_velocity = true}), "tween");
  }

  void update(float dt) {
    smoothed = smooth(smoothed, target, speed, dt);
    damped = smooth_damp(damped, target, damp_velocity, 0.1f, dt);
    sprung = spring(sprung, target, spring_velocity, Spring{.stiffness = 300, .damping = 16}, dt);
    observe(dt);
  }

  /// The plots hold still once everything does, so that there is time to read them.
  void observe(float dt) {
    const auto moves = [&](Vec2 point) { return length(point - target) > 0.5f; };
    const bool moving = std::ranges::any_of(points(), moves) || length(spring_velocity) > 5;
    for (std::size_t i = 0; i < watches.size(); ++i) {
      if (moving && unplotted > 0) watches[i].plot(unplotted);
      watches[i].see(points()[i], dt);
      if (moving) watches[i].plot(dt);
    }
    unplotted = moving ? 0 : unplotted + dt;

    const Vec2 off_centre = target - camera;
    const Vec2 allowed{std::clamp(off_centre.x, -200.0f, 200.0f), std::clamp(off_centre.y, -100.0f, 100.0f)};
    camera = smooth(camera, target - allowed, 8, dt);
  }

  std::array<Vec2, 7> points() const { return {target, naive, mended, tweened, smoothed, damped, sprung}; }
  std::vector<float> csv_row() const {
    return {target.x, naive.x, mended.x, tweened.x, smoothed.x, damped.x, sprung.x};
  }
};

// Drawing

using CompareLines = std::array<Series, 7>;

/// Each follower keeps to its own cell of the target's box, so that none hides another.
inline void draw_field(const CompareScene& scene, const CompareLines& lines, Canvas field) {
  const Vec2 cells{static_cast<float>(field.width()), static_cast<float>(field.height())};
  const Vec2 step{std::max(std::floor((cells.x - 7) / 4), 1.0f), std::max(std::floor((cells.y - 2) / 2), 1.0f)};
  const auto put = [&](Vec2 at, int right, int down, std::string_view text, Color color) {
    const Vec2 steps = (at - scene.camera) / 100;
    field.text((field.width() - 1) / 2 + static_cast<int>(std::round(steps.x * step.x)) + right,
               (field.height() - 2) / 2 - static_cast<int>(std::round(steps.y * step.y)) + down, text, color,
               color == ink::faint ? Emphasis::none : Emphasis::bold);
  };
  for (int y = -3; y <= 3; ++y) {
    for (int x = -4; x <= 4; ++x) {
      put(scene.target + Vec2{static_cast<float>(x), static_cast<float>(y)} * 100, 0, 0, "·", ink::faint);
    }
  }
  put(scene.target, -3, 0, "┌     ┐", ink::white);
  put(scene.target, -3, 1, "└     ┘", ink::white);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const int place = static_cast<int>(i) - 1;
    put(scene.points()[i], place % 3 * 2 - 2, place / 3, {&lines[i].pen.mark, 1}, lines[i].pen.color);
  }
}

inline void draw_jumps(const CompareScene& scene, const CompareLines& lines, Canvas table) {
  float most = 1;
  for (const Watch& watch : std::span{scene.watches}.subspan(1)) most = std::max(most, watch.kinks.largest());
  const int pitch = std::max(table.height() / 6, 1);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const int y = (table.height() - 1 - 5 * pitch) / 2 + (static_cast<int>(i) - 1) * pitch;
    const Watch& watch = scene.watches[i];
    table.text(1, y, lines[i].name, lines[i].pen.color, Emphasis::bold);
    table.text_before(23, y, fixed(watch.jumps.largest(), 1));
    table.text_before(32, y, fixed(watch.kinks.largest()));
    table.meter(33, y, table.width() - 34, watch.kinks.largest() / most, lines[i].pen.color);
  }
}

inline void draw(const CompareScene& scene, Canvas canvas) {
  CompareLines lines{{{"target", {ink::faint, '.'}},
                      {"naive", {ink::red, 'n'}},
                      {"fixed", {ink::yellow, 'f'}},
                      {"tween", {ink::green, 't'}},
                      {"exp", {ink::cyan, 'e'}},
                      {"damp", {ink::blue, 'd'}},
                      {"spring", {ink::violet, 's'}}}};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    lines[i].points = (scene.plots_y ? scene.watches[i].ys : scene.watches[i].xs).points();
  }

  Canvas top = canvas.take_top(canvas.height() < 14 ? canvas.height() : std::max(canvas.height() / 3, 8));
  if (top.width() >= 54) {
    draw_jumps(scene, lines,
               top.take_right(std::max(top.width() * 11 / 20, 36)).panel("largest jump: position velocity"));
  }
  draw_field(scene, lines,
             top.panel("target " + fixed(scene.target.x) + ", " + fixed(scene.target.y) +
                       (scene.plots_y ? "; y is plotted" : "; x is plotted")));

  const Range values = range_of(lines, 20);
  const Range seconds = scene.watches[0].xs.window();
  plot_apart(canvas.take_top(canvas.height() / 2), seconds, values, lines[0], std::span{lines}.subspan(1, 3));
  plot_apart(canvas, seconds, values, lines[0], std::span{lines}.subspan(4, 3));
}

}  // namespace demo
