// 10,000 tweens of each kind that games use, against one plain array of yoyo floats.

#include <algorithm>
#include <cmath>
#include <random>

#include "contest.hpp"
#include "cotween/cotween.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

constexpr std::size_t kind_count = 10'000;
constexpr float frame_dt = 1.0f / 60;

/// What one tween of a crowd is asked to do.
struct Draw {
  Ease ease;
  float goal;
  float cycle;     ///< From 0.5 to 2 s, for tweens that repeat.
  float duration;  ///< Long enough for a one-shot tween to be in mid-flight throughout.
};

std::vector<Draw> make_draws() {
  std::mt19937 random{1};
  std::vector<Draw> draws(kind_count);
  for (Draw& draw : draws) {
    draw = {mixed_eases[random() % mixed_eases.size()], static_cast<float>(1 + random() % 100),
            0.5f + static_cast<float>(random() % 1500) / 1000, static_cast<float>(256 + random() % 768)};
  }
  return draws;
}

TweenOptions yoyo(Easing ease) { return {.ease = ease, .cycles = endless, .repeat = Repeat::yoyo}; }

double yoyo_phase(double time, float cycle) { return 1 - std::abs(1 - std::fmod(time / cycle, 2)); }

/// One kind of tween. `start` makes them, and `expected` says from the maths where one should be.
class Crowd {
 public:
  virtual ~Crowd() = default;

  virtual void start(Scheduler& scheduler, Scope& scope) = 0;
  [[nodiscard]] virtual bool is_right(std::size_t i, double time) const = 0;

  const std::vector<Draw> draws = make_draws();
  std::vector<float> values = std::vector<float>(kind_count);

 protected:
  /// The textbook expo and elastic miss their ends by a thousandth of the way.
  [[nodiscard]] bool is_near(std::size_t i, double value) const { return std::abs(values[i] - value) < 0.11; }
  [[nodiscard]] bool is_yoyo(std::size_t i, double time) const {
    return is_near(i, draws[i].goal * plain_ease(draws[i].ease, static_cast<float>(yoyo_phase(time, draws[i].cycle))));
  }
};

struct Yoyos : Crowd {
  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      handles[i] = scope.start(tween(values[i], draws[i].goal, draws[i].cycle, yoyo(draws[i].ease)));
    }
  }
  bool is_right(std::size_t i, double time) const override { return is_yoyo(i, time); }

  std::vector<Handle> handles = std::vector<Handle>(kind_count);
};

struct AtHalfSpeed : Yoyos {
  void start(Scheduler& scheduler, Scope& scope) override {
    Yoyos::start(scheduler, scope);
    scope.set_speed(0.5);
  }
  bool is_right(std::size_t i, double time) const override { return is_yoyo(i, time / 2); }
};

struct PausedOnce : Yoyos {
  void start(Scheduler& scheduler, Scope& scope) override {
    Yoyos::start(scheduler, scope);
    scheduler.tick(0.25);
    for (const Handle handle : handles) scheduler.pause(handle);
    scheduler.tick(1);
    for (const Handle handle : handles) scheduler.resume(handle);
  }
  bool is_right(std::size_t i, double time) const override { return is_yoyo(i, time - 1); }
};

struct OneShots : Crowd {
  static constexpr float changed_at = 50;

  void start(Scheduler& scheduler, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(tween(values[i], draws[i].goal, draws[i].duration, {.ease = draws[i].ease}));
    }
    scheduler.tick(changed_at);
  }
};

struct Retargeted : OneShots {
  void start(Scheduler& scheduler, Scope& scope) override {
    OneShots::start(scheduler, scope);
    for (std::size_t i = 0; i < kind_count; ++i) retarget(scheduler, values[i], draws[i].goal / 2);
  }
  bool is_right(std::size_t i, double time) const override {
    const auto& [curve, goal, cycle, duration] = draws[i];
    const float then = plain_ease(curve, changed_at / duration);
    const float now = plain_ease(curve, static_cast<float>(time) / duration);
    if (curve >= Ease::in_back)
      return is_near(i, goal * now - goal / 2 * (time - changed_at) / (duration - changed_at));
    return is_near(i, goal * then + (goal / 2 - goal * then) * (now - then) / (1 - then));
  }
};

struct KeptVelocity : OneShots {
  void start(Scheduler& scheduler, Scope& scope) override {
    OneShots::start(scheduler, scope);
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(tween(values[i], 0.0f, draws[i].duration, {.ease = draws[i].ease, .keep_velocity = true}));
    }
  }
  bool is_right(std::size_t i, double) const override {
    return values[i] > -draws[i].goal && values[i] < 2 * draws[i].goal;
  }
};

struct Rotations : Crowd {
  static Quat turn(const Draw& draw, float share) {
    return Quat::from_axis_angle({1, draw.cycle, 2}, draw.goal / 40 * share);
  }

  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(tween(quats[i], turn(draws[i], 1), draws[i].cycle, yoyo(draws[i].ease)));
    }
  }
  bool is_right(std::size_t i, double time) const override {
    const float share = plain_ease(draws[i].ease, static_cast<float>(yoyo_phase(time, draws[i].cycle)));
    return angle_between(quats[i], turn(draws[i], share)) < 0.003f;
  }

  std::vector<Quat> quats = std::vector<Quat>(kind_count);
};

struct Beziers : Crowd {
  /// CSS's four, and four from design systems.
  static CubicBezier curve_of(const Draw& draw) {
    constexpr std::array<CubicBezier, 8> curves{{{0.25f, 0.1f, 0.25f, 1},
                                                 {0.42f, 0, 1, 1},
                                                 {0, 0, 0.58f, 1},
                                                 {0.42f, 0, 0.58f, 1},
                                                 {0.4f, 0, 0.2f, 1},
                                                 {0.34f, 1.56f, 0.64f, 1},
                                                 {0.16f, 1, 0.3f, 1},
                                                 {0.68f, -0.6f, 0.32f, 1.6f}}};
    return curves[static_cast<std::size_t>(std::ranges::find(mixed_eases, draw.ease) - mixed_eases.begin())];
  }

  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(tween(values[i], draws[i].goal, draws[i].cycle, yoyo(curve_of(draws[i]))));
    }
  }
  bool is_right(std::size_t i, double time) const override {
    return is_near(i, draws[i].goal * curve_of(draws[i])(static_cast<float>(yoyo_phase(time, draws[i].cycle))));
  }
};

struct Setters : Crowd {
  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      const auto set = [value = &values[i]](float next) { *value = next; };
      scope.start(tween_with(set, 0.0f, draws[i].goal, draws[i].cycle, yoyo(draws[i].ease)));
    }
  }
  bool is_right(std::size_t i, double time) const override { return is_yoyo(i, time); }
};

struct Doubles : Crowd {
  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(tween(doubles[i], static_cast<double>(draws[i].goal), draws[i].cycle, yoyo(draws[i].ease)));
    }
  }
  bool is_right(std::size_t i, double time) const override {
    const float share = plain_ease(draws[i].ease, static_cast<float>(yoyo_phase(time, draws[i].cycle)));
    return std::abs(doubles[i] - draws[i].goal * share) < 0.11;
  }

  std::vector<double> doubles = std::vector<double>(kind_count);
};

struct Shakes : Crowd {
  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) {
      scope.start(shake(offsets[i], {draws[i].goal, 1}, draws[i].duration, {.seed = static_cast<std::uint32_t>(i)}));
    }
  }
  bool is_right(std::size_t i, double) const override {
    return offsets[i] != Vec2{} && std::abs(offsets[i].x) <= draws[i].goal && std::abs(offsets[i].y) <= 1;
  }

  std::vector<Vec2> offsets = std::vector<Vec2>(kind_count);
};

struct AwaitedInTurn : Crowd {
  /// From 0.2 to 0.8 s.
  static float leg_of(const Draw& draw) { return draw.cycle * 0.4f; }
  static Task<> go_to_and_fro(float* value, Draw draw) {
    for (float goal = draw.goal;; goal = draw.goal - goal)
      co_await tween(*value, goal, leg_of(draw), {.ease = draw.ease});
  }

  void start(Scheduler&, Scope& scope) override {
    for (std::size_t i = 0; i < kind_count; ++i) scope.start(go_to_and_fro(&values[i], draws[i]));
  }
  /// A deadline that is all but met is met, so a leg may begin a little early.
  bool is_right(std::size_t i, double time) const override {
    const double legs = time / leg_of(draws[i]);
    const float share = plain_ease(draws[i].ease, static_cast<float>(legs - std::floor(legs)));
    return is_near(i, draws[i].goal * (std::fmod(legs, 2) < 1 ? share : 1 - share));
  }
};

class KindOfTween : public Contest {
 public:
  explicit KindOfTween(std::unique_ptr<Crowd> crowd) : crowd_(std::move(crowd)) {
    crowd_->start(scheduler_, scope_);
    for (std::size_t i = 0; i < kind_count; ++i) {
      const Draw& draw = crowd_->draws[i];
      plain_.push_back({&theirs_[i], 0, draw.goal, 0, draw.cycle, draw.ease});
    }
    for (int frame = 0; frame < 300; ++frame) {
      scheduler_.tick(frame_dt);
      step_yoyos(plain_, frame_dt);
    }
  }

  void ours() override { scheduler_.tick(frame_dt); }
  void theirs() override { step_yoyos(plain_, frame_dt); }
  std::string check() override {
    if (scheduler_.live() != kind_count) return "some tweens ended";
    for (std::size_t i = 0; i < kind_count; ++i) {
      if (!crowd_->is_right(i, scheduler_.time())) return "value " + std::to_string(i) + " is wrong";
    }
    return {};
  }

 private:
  std::unique_ptr<Crowd> crowd_;
  std::vector<float> theirs_ = std::vector<float>(kind_count);
  std::vector<PlainTween<float>> plain_;
  Scheduler scheduler_;
  Scope scope_{scheduler_};
};

template <class Kind>
void add_kind(const std::string& name, double times, double bytes) {
  add_contest({"kinds: " + name, times_faster(times), kind_count},
              [] { return std::make_unique<KindOfTween>(std::make_unique<Kind>()); });
  add_size("kinds: " + name + ", memory", bytes, [] {
    Kind crowd;
    const std::size_t before = heap_bytes();
    Scheduler scheduler;
    Scope scope{scheduler};
    crowd.start(scheduler, scope);
    for (int frame = 0; frame < 120; ++frame) scheduler.tick(frame_dt);
    return static_cast<double>(heap_bytes() - before) / kind_count;
  });
}

void add_tween_kinds() {
  add_kind<Yoyos>("endless yoyo", 7, 160);
  add_kind<AtHalfSpeed>("in a scope at half speed", 7, 200);
  add_kind<PausedOnce>("paused once and resumed", 7, 200);
  add_kind<Retargeted>("retargeted once", 6, 200);
  add_kind<KeptVelocity>("with a kept velocity", 5, 200);
  add_kind<Rotations>("Quat", 4, 240);
  add_kind<Beziers>("with a CubicBezier", 3, 200);
  add_kind<Setters>("through a setter", 3, 240);
  add_kind<Doubles>("double", 0, 0);
  add_kind<Shakes>("shake of a Vec2", 1.5, 240);
  add_kind<AwaitedInTurn>("awaited one after another", 1.5, 600);
}

const Section tween_kinds_section{20, add_tween_kinds};

}  // namespace
}  // namespace cotween::bench
