#include "app/app.hpp"

#include <algorithm>
#include <utility>

#include "app/chrome.hpp"

namespace demo {
namespace {

constexpr double hitch_seconds = 0.3;

/// The next lower of the usual rates, and after the lowest the highest.
double next_frame_rate(double fps) {
  for (const double rate : {144, 60, 30, 10}) {
    if (rate < fps) return rate;
  }
  return 144;
}

}  // namespace

App::App(Options options, std::vector<KeyPress> script, cotween::Observer* observer)
    : options_(std::move(options)), script_(script.begin(), script.end()), controls_{.fps = options_.fps} {
  scheduler_.set_observer(observer);
  open(static_cast<std::size_t>(find_scene(options_.scene) - scenes().data()));
}

void App::press(Key key) {
  if (controls_.inspecting && inspector_.press(key)) return;
  const std::size_t count = scenes().size();
  switch (key) {
    case Key::tab: open((index_ + 1) % count); break;
    case Key::back_tab: open((index_ + count - 1) % count); break;
    case Key::r: open(index_); break;
    case Key::i: controls_.inspecting = !controls_.inspecting; break;
    case Key::p: controls_.paused = !controls_.paused; break;
    case Key::n: controls_.paused = single_step_ = true; break;
    case Key::s: controls_.slowdown = controls_.slowdown < 16 ? controls_.slowdown * 4 : 1; break;
    case Key::f: controls_.fps = next_frame_rate(controls_.fps); break;
    case Key::h: controls_.stall = hitch_seconds; break;
    case Key::q: finished_ = true; break;
    default: scene_keys_.push_back(key);
  }
}

void App::frame(double now) {
  const double dt = now - std::exchange(now_, now);
  for (; has_key_by(now); script_.pop_front()) press(script_.front().key);
  if (!controls_.paused || std::exchange(single_step_, false)) owed_ += dt;
  // A hitch holds frames back, and then hands over all their time as one long frame.
  controls_.stall = controls_.stall > dt + time_tolerance ? controls_.stall - dt : 0;
  if (controls_.stall == 0 && (owed_ > 0 || !scene_keys_.empty())) advance(std::exchange(owed_, 0));
}

bool App::has_key_by(double now) const { return !script_.empty() && script_.front().time <= now + time_tolerance; }

void App::advance(double dt) {
  const std::vector<Key> keys = std::exchange(scene_keys_, {});
  if (scene_) run_frame(scheduler_, **scene_, keys, dt / controls_.slowdown);
}

void App::draw(Screen& screen) {
  Canvas body = draw_chrome(Canvas{screen}, info(), controls_);
  if (controls_.inspecting) body = inspector_.draw(body, scheduler_);
  if (scene_) {
    (*scene_)->paint(body);
  } else {
    body.text(1, 1, problem(), ink::red);
  }
}

std::vector<float> App::csv_row() const { return scene_ ? (*scene_)->csv_row() : std::vector<float>{}; }

void App::open(std::size_t index) {
  index_ = index;
  inspector_ = {};
  scene_keys_.clear();
  scene_ = MadeScene{nullptr};  // The old scene's jobs end before the new one's begin.
  scene_ = info().make({options_, scheduler_});
}

}  // namespace demo
