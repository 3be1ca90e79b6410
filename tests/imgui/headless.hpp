#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cotween::test {

/// An ImGui context with no window. It reads the text back from the triangles, and clicks on it, as a user would.
class Headless {
 public:
  explicit Headless(ImVec2 size = {1200, 800});
  Headless(const Headless&) = delete;
  Headless& operator=(const Headless&) = delete;
  ~Headless();

  std::function<void()> draw = [] {};  ///< Called in each frame.
  float dt = 1 / 64.0f;

  void frames(int count = 1) const;

  /// The last frame's text, a line for each row of pixels that has some, with one space for any gap.
  [[nodiscard]] std::string text() const;
  /// The first line that holds `part`, or "".
  [[nodiscard]] std::string line_with(std::string_view part) const;
  /// The middle of the first letter of `part`, on the first line that also holds `beside`. Throws if there is none.
  [[nodiscard]] ImVec2 find(std::string_view part, std::string_view beside = "") const;
  /// The last frame's corners of that colour.
  [[nodiscard]] std::vector<ImVec2> corners(ImU32 color) const;

  /// Each takes one frame.
  void move_to(ImVec2 place) const;
  void press() const;
  void release() const;
  /// Takes four frames. The button is released in the third.
  void click(ImVec2 place) const;
  void click(std::string_view part, std::string_view beside = "") const { click(find(part, beside)); }

 private:
  ImGuiContext* context_;
};

}  // namespace cotween::test
