// Jobs for the inspector to show, and a timeline for the bar to scrub.
#pragma once

#include <algorithm>
#include <cotween/adapters/imgui/timeline_bar.hpp>
#include <cotween/cotween.hpp>
#include <cotween/springs.hpp>

namespace showcase {

using namespace cotween;

/// Places run from 0 to 1, across and down the picture.
struct Harbour {
  static constexpr float sea = 0.65f;

  ImVec4 sky{0.05f, 0.06f, 0.16f, 1};
  float sun = 0.85f;
  float ship = -0.15f;
  float sail = 0;
  float swell = 0;
  float flag = 0;
  float bell = 0;
  ImVec2 gull{0.2f, 0.3f};

  Event<> docked;
  bool flag_is_up = false;
  Scope weather;
  Scope quay;
  TimelinePlayer player{quay, arrival()};

  explicit Harbour(Scheduler& scheduler) : weather(scheduler, "Weather"), quay(scheduler, "Quay") {
    weather.start(tween(swell, 1.0f, 0.9, {.ease = Ease::in_out_sine, .cycles = endless, .repeat = Repeat::yoyo}),
                  "swell");
    weather.start(circle(), "gull");
    quay.start(greet(), "greeter");
    player.play_forward();
  }

  Timeline arrival() {
    Timeline timeline;
    timeline.label("dawn")
        .then(tween(sky, ImVec4{0.35f, 0.6f, 0.85f, 1}, 2.5))
        .with(tween(sun, 0.2f, 2.5, {.ease = Ease::out_quad}))
        .label("ship")
        .then(tween(sail, 1.0f, 0.3))
        .with(tween(ship, 0.68f, 3, {.ease = Ease::out_sine}))
        .label("docked")
        .cue([this] { docked.emit(); })
        .then(tween(sail, 0.0f, 1.5, {.ease = Ease::out_bounce}));
    return timeline;
  }

  Task<> circle() {
    for (;;) {
      co_await tween(gull, ImVec2{0.7f, 0.12f}, 2, {.ease = Ease::in_out_sine});
      co_await tween(gull, ImVec2{0.2f, 0.3f}, 2, {.ease = Ease::in_out_sine});
      co_await delay(0.5);
    }
  }

  Task<> greet() {
    for (;;) {
      co_await docked;
      co_await ring();
    }
  }

  Task<> ring() { co_await all(punch(bell, 1.0f, 2).additive(), delay(3)); }

  /// A second call soon after the first replaces it, and takes over its velocity.
  void toggle_flag() {
    flag_is_up = !flag_is_up;
    quay.start(spring_to(flag, flag_is_up ? 1.0f : 0.0f, Spring::from_duration(1.2, 0.4)), "flag, 100% ##silk");
  }

  void draw() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 size{room.x, std::max(room.y - 2 * ImGui::GetFrameHeightWithSpacing(), 0.0f)};
    const auto at = [&](float x, float y) { return ImVec2{corner.x + x * size.x, corner.y + y * size.y}; };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(at(0, 0), at(1, 1), true);
    list.AddRectFilled(at(0, 0), at(1, 1), ImColor{sky});
    list.AddCircleFilled(at(0.1f, sun), 0.1f * size.y, IM_COL32(255, 215, 95, 255));

    const float deck = sea - 0.09f + 0.03f * swell;
    list.AddLine(at(ship, deck), at(ship, deck - 0.36f), IM_COL32(60, 40, 30, 255), 2);
    list.AddTriangleFilled(at(ship, deck - 0.06f - 0.3f * sail), at(ship + 0.1f, deck - 0.04f), at(ship, deck - 0.04f),
                           IM_COL32_WHITE);
    list.AddQuadFilled(at(ship - 0.1f, deck), at(ship + 0.12f, deck), at(ship + 0.07f, deck + 0.14f),
                       at(ship - 0.08f, deck + 0.14f), IM_COL32(130, 75, 45, 255));
    list.AddRectFilled(at(0, sea), at(1, 1), IM_COL32(20, 60, 105, 255));

    list.AddRectFilled(at(0.82f, sea - 0.08f), at(1, 1), IM_COL32(105, 105, 110, 255));
    list.AddLine(at(0.92f, sea - 0.08f), at(0.92f, 0.08f), IM_COL32(220, 220, 220, 255), 2);
    const float hoist = lerp(0.46f, 0.14f, flag);
    list.AddRectFilled(at(0.92f, hoist), at(0.98f, hoist + 0.09f), IM_COL32(235, 80, 70, 255));
    list.AddCircleFilled(at(0.87f + 0.03f * bell, sea - 0.13f), 0.04f * size.y, IM_COL32(255, 175, 95, 255));
    for (const float wing : {-0.02f, 0.02f}) {
      list.AddLine(at(gull.x, gull.y), at(gull.x + wing, gull.y - 0.04f * swell), IM_COL32_WHITE, 2);
    }
    list.PopClipRect();
    ImGui::Dummy(size);

    imgui::timeline_bar("arrival", player);
  }
};

}  // namespace showcase
