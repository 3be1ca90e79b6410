#pragma once

// Stands in for your engine: a clock, keys, and somewhere to draw. It uses nothing of cotween.

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// `a`, `d` and `w`, or the arrows.
enum class Key { none, left, right, up };

/// A small grid of characters, shown 60 times a second.
class Console {
 public:
  static constexpr int columns = 41;
  static constexpr int rows = 10;

  /// Plays in the terminal until `q`. With a `script`, or with no terminal, it plays in simulated time and prints the
  /// last frame. Each character of a script is the key for a tenth of a second, and `.` is none.
  explicit Console(std::optional<std::string> script);
  ~Console();

  /// Shows what was drawn, waits for the next frame, and clears the grid. False when the player quits.
  bool next_frame();

  /// The seconds since the last frame.
  [[nodiscard]] float dt() const { return dt_; }
  /// What was pressed since the last frame.
  [[nodiscard]] Key key() const { return key_; }

  /// Centres `text` on column `x` of row `y`. What falls outside the grid is left out.
  void draw(float x, float y, std::string_view text);

 private:
  class Terminal;

  [[nodiscard]] std::string picture() const;

  std::unique_ptr<Terminal> terminal_;  // Null in simulated time.
  std::string script_;
  std::size_t frame_ = 0;
  std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
  std::vector<std::string> grid_;
  float dt_ = 0;
  Key key_ = Key::none;
};
