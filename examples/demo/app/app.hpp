#pragma once

#include <deque>
#include <vector>

#include "app/inspector.hpp"
#include "app/options.hpp"
#include "app/scene.hpp"

namespace demo {

/// What the app's own keys have set.
struct Controls {
  double fps = 60;
  int slowdown = 1;  ///< Time runs this many times slower.
  bool paused = false;
  bool inspecting = false;
  double stall = 0;  ///< What is left of a hitch, in seconds.
};

/// The gallery: one scene at a time, the keys that all scenes share, and the frame around them.
/// It reads no clock and no terminal, so real and simulated time drive it alike.
class App {
 public:
  /// `options` must name a scene that exists. `script` is in order of time. `observer` may be null.
  App(Options options, std::vector<KeyPress> script, cotween::Observer* observer = nullptr);

  /// Why the current scene could not be made. Empty if it was.
  [[nodiscard]] const std::string& problem() const { return scene_.error(); }

  /// The app's own keys act at once. A scene's keys wait for the next frame.
  void press(Key key);

  /// Runs the frame that ends `now` seconds after the app began, with the scripted keys that are due by then.
  void frame(double now);

  /// Whether a scripted key is due by that time.
  [[nodiscard]] bool has_key_by(double now) const;

  /// The scene and the inspector also learn how much room they have.
  void draw(Screen& screen);

  [[nodiscard]] const SceneInfo& info() const { return scenes()[index_]; }
  [[nodiscard]] const Controls& controls() const { return controls_; }
  [[nodiscard]] std::vector<float> csv_row() const;
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  void open(std::size_t index);
  void advance(double dt);

  Options options_;
  std::deque<KeyPress> script_;
  Controls controls_;
  Inspector inspector_;
  std::size_t index_ = 0;
  cotween::Scheduler scheduler_;
  MadeScene scene_{nullptr};
  std::vector<Key> scene_keys_;
  double now_ = 0;
  double owed_ = 0;  // Time that has passed, and that the scene has not had because of a hitch.
  bool single_step_ = false;
  bool finished_ = false;
};

/// Times closer than this are the same moment: 0.1 * 3 is not after 0.3.
inline constexpr double time_tolerance = 1e-9;

}  // namespace demo
