#pragma once

#include <cotween/core/result.hpp>
#include <cotween/task/scheduler.hpp>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "app/keys.hpp"
#include "app/options.hpp"
#include "draw/canvas.hpp"

namespace demo {

/// What a scene may use. All of it outlives the scene.
struct Stage {
  const Options& options;
  cotween::Scheduler& scheduler;  ///< The app ticks it, and its inspector lists the jobs.
};

/// A scene as the app sees it. Scenes do not derive from this: `make_scene` wraps them.
class Scene {
 public:
  virtual ~Scene() = default;
  virtual void press(Key key) = 0;
  virtual void update(float dt) = 0;
  virtual void paint(Canvas canvas) = 0;
  [[nodiscard]] virtual std::vector<float> csv_row() const = 0;
};

/// A scene's logic is a plain struct that knows nothing of drawing. In each frame it gets the keys, then `update` with
/// a dt above zero. A free function draws it, on a canvas of any size. Logic that depends on that size has
/// `fit_height(lines)`, which is called before each drawing.
template <class Logic>
concept SceneLogic = requires(Logic& logic, Canvas canvas) {
  logic.press(Key::space);
  logic.update(1.0f);
  draw(std::as_const(logic), canvas);
};

template <SceneLogic Logic>
class SceneOf final : public Scene {
 public:
  template <class... Arguments>
  explicit SceneOf(Arguments&&... arguments) : logic_(std::forward<Arguments>(arguments)...) {}

  void press(Key key) override { logic_.press(key); }
  void update(float dt) override { logic_.update(dt); }
  void paint(Canvas canvas) override {
    if constexpr (requires { logic_.fit_height(0); }) logic_.fit_height(canvas.height());
    draw(std::as_const(logic_), canvas);
  }
  [[nodiscard]] std::vector<float> csv_row() const override {
    if constexpr (requires { logic_.csv_row(); }) {
      return logic_.csv_row();
    } else {
      return {};
    }
  }

 private:
  Logic logic_;
};

/// One frame, in Unity's order: the clock advances, the keys are handled, and only then do coroutines resume.
template <class AnyScene>
void run_frame(cotween::Scheduler& scheduler, AnyScene& scene, std::span<const Key> keys, double dt) {
  const bool advanced = dt > 0 && scheduler.advance(dt);
  for (const Key key : keys) scene.press(key);
  if (!advanced) return;
  while (scheduler.begin_fixed_step()) scheduler.run(cotween::Phase::fixed);
  scheduler.run(cotween::Phase::update);
  scene.update(static_cast<float>(dt));
  scheduler.run(cotween::Phase::late);
  scheduler.run(cotween::Phase::end_of_frame);
}

using MadeScene = cotween::Result<std::unique_ptr<Scene>>;

/// Wraps a `Logic` that is made from `arguments`.
template <SceneLogic Logic, class... Arguments>
[[nodiscard]] MadeScene make_scene(Arguments&&... arguments) {
  return std::unique_ptr<Scene>{std::make_unique<SceneOf<Logic>>(std::forward<Arguments>(arguments)...)};
}

/// A scene's entry in the gallery.
struct SceneInfo {
  std::string_view name;
  std::string_view summary;  ///< One line, of up to 66 characters.
  std::string_view keys;     ///< Such as "←→ move|space jump". The app keeps tab, f, h, i, j, k, n, p, q, r and s.
  std::string_view script;   ///< The keys that simulated time plays by default, as for `--keys`.
  double seconds = 0;        ///< How long simulated time runs by default.
  MadeScene (*make)(const Stage&) = nullptr;  ///< An error names the option that caused it.
  std::string_view csv_header = {};           ///< The names of `csv_row`'s values, for a scene that has one.
};

/// Every scene, in the order of Tab.
[[nodiscard]] std::span<const SceneInfo> scenes();

/// Null for an unknown name.
[[nodiscard]] const SceneInfo* find_scene(std::string_view name);

}  // namespace demo
