#include <cotween/adapters/imgui.hpp>
#include <cotween/cotween.hpp>

#if defined(GAME_OWN_IMGUI) && !defined(GAME_IMCONFIG)
#error "cotween::imgui brought another ImGui than the game's own"
#endif

int main() {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {800, 600};
  io.Fonts->Build();

  cotween::Scheduler scheduler;
  cotween::imgui::Inspector inspector{scheduler};
  cotween::imgui::Smoothers smoothers;
  float x = 0;
  float glow = 0;
  scheduler.start(cotween::tween(x, 1.0f, 1));
  for (int frame = 0; frame < 3; ++frame) {
    ImGui::NewFrame();
    inspector.tick(io.DeltaTime);
    inspector.draw();
    glow = smoothers.smooth("glow", 1.0f, 10, {.from = 0});
    ImGui::Render();
  }
  const bool drew = ImGui::GetDrawData()->TotalVtxCount > 0;
  ImGui::DestroyContext();
  return drew && x > 0 && glow > 0 ? 0 : 1;
}
