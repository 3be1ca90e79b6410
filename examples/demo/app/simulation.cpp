#include "app/simulation.hpp"

#include <ostream>

#include "draw/text.hpp"

namespace demo {
namespace {

/// Counts frames since the rate last changed and divides, so that no rounding error adds up.
class SimulatedClock {
 public:
  [[nodiscard]] double now() const { return since_ + frames_ / fps_; }

  void step(double fps) {
    if (fps != fps_) {
      since_ = now();
      frames_ = 0;
      fps_ = fps;
    }
    ++frames_;
  }

 private:
  double since_ = 0;
  double frames_ = 0;
  double fps_ = 1;
};

}  // namespace

std::vector<KeyPress> simulated_keys(const Options& options) {
  return options.keys ? *options.keys : *parse_keys(find_scene(options.scene)->script);
}

void simulate(App& app, const Options& options, Glyphs glyphs, std::ostream& out) {
  const auto picture = [&] {
    Screen screen{options.width, options.height, {glyphs, Colors::none}};
    app.draw(screen);
    return screen;
  };
  const double end = options.seconds.value_or(app.info().seconds);
  if (options.csv) out << "time," << app.info().csv_header << '\n';
  for (SimulatedClock clock; clock.now() < end - time_tolerance && !app.finished() && out;) {
    clock.step(app.controls().fps);
    // What a key does may depend on the room there is. To draw every frame would take too long.
    if (!options.csv && app.has_key_by(clock.now())) picture();
    app.frame(clock.now());
    if (!options.csv) continue;
    out << fixed(clock.now(), 6);
    for (const float value : app.csv_row()) out << ',' << fixed(value, 6);
    out << '\n';
  }
  if (!options.csv) out << picture().plain_text();
}

}  // namespace demo
