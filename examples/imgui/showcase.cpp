#include "showcase.hpp"

#include <cotween/adapters/imgui.hpp>

#include "cargo.hpp"
#include "harbour.hpp"
#include "menu.hpp"

namespace showcase {
namespace {

/// Gives the next window that part of the screen, from 0 to 1.
void place_window(ImVec2 from, ImVec2 to) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({from.x * screen.x, from.y * screen.y});
  ImGui::SetNextWindowSize({(to.x - from.x) * screen.x, (to.y - from.y) * screen.y});
}

}  // namespace

struct Showcase::Parts {
  Scheduler scheduler;
  imgui::Inspector inspector{scheduler};
  imgui::Smoothers smoothers;
  Menu menu{smoothers};
  Cargo cargo;
  Harbour harbour{scheduler};

  void draw_menu() {
    menu.begin();
    if (menu.item("Move the flag")) harbour.toggle_flag();
    if (menu.item("Ring the bell")) harbour.quay.start(harbour.ring(), "bell");
    if (menu.item("Play it again")) {
      harbour.player.seek(0);
      harbour.player.play_forward();
    }
    if (menu.item("Make a mistake")) harbour.quay.start(tween(harbour.flag, 1.0f, -0.5));
  }

  void frame() {
    inspector.tick(ImGui::GetIO().DeltaTime);

    constexpr float split = 0.38f;
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize;
    place_window({0, 0}, {0.22f, split});
    if (ImGui::Begin("Menu", nullptr, fixed)) draw_menu();
    ImGui::End();
    place_window({0.22f, 0}, {0.45f, split});
    if (ImGui::Begin("Cargo", nullptr, fixed)) cargo.draw(smoothers);
    ImGui::End();
    place_window({0.45f, 0}, {1, split});
    if (ImGui::Begin("Harbour", nullptr, fixed)) harbour.draw();
    ImGui::End();
    place_window({0, split}, {1, 1});
    inspector.draw("Inspector");
  }
};

Showcase::Showcase() : parts_(std::make_unique<Parts>()) {}
Showcase::~Showcase() = default;
void Showcase::frame() { parts_->frame(); }

}  // namespace showcase
