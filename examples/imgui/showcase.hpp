#pragma once

#include <memory>

namespace showcase {

/// The size that it is meant for, in pixels.
inline constexpr int width = 1000;
inline constexpr int height = 700;

/// A menu, a list that reorders, a harbour with a timeline, and the inspector.
class Showcase {
 public:
  Showcase();
  ~Showcase();

  /// Moves everything on by ImGui's `DeltaTime`, and draws it. Call it between `ImGui::NewFrame` and `ImGui::Render`.
  void frame();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace showcase
