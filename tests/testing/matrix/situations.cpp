#include "situations.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cotween/testing.hpp"

namespace cotween::matrix {
namespace {

using verify::Recording;
using verify::Recordings;

constexpr double fps = 120;

struct Symptom {
  const char* name;
  testing::Matcher<const Recording&> absence;
};

// The limits are above anything that a sound technique needs for a move of 200: a speed of 2000, and an acceleration of
// about 25,000.
Symptom jumps() { return {"jumps", verify::Value("x", verify::IsContinuous(2500))}; }
Symptom kinks() { return {"kinks", verify::Value("x", verify::HasContinuousVelocity(32000))}; }
Symptom overshoots(float goal) {
  return {"overshoots", verify::ValueAfterInterrupt("x", verify::NeverOvershoots(goal))};
}
Symptom misses(float goal) { return {"misses", verify::Value("x", verify::SettlesAt(goal, {.tolerance = 0.5}))}; }
Symptom moves_on() { return {"moves on", verify::NoWriteAfterStop("x")}; }
Symptom leaks() { return {"leaks", verify::NoLiveJobs()}; }
Symptom complains() { return {"complains", verify::NoDiagnostics()}; }

class Findings {
 public:
  /// Notes each symptom that any of the runs shows.
  Findings& in(const Recordings& runs, std::vector<Symptom> symptoms) {
    symptoms.insert(symptoms.end(), {leaks(), complains()});
    std::vector<bool> seen(symptoms.size());
    for (const Recording& run : runs) {
      for (std::size_t i = 0; i < seen.size(); ++i) seen[i] = seen[i] || !symptoms[i].absence.Matches(run);
    }
    for (std::size_t i = 0; i < seen.size(); ++i) note(seen[i], symptoms[i].name);
    return *this;
  }

  Findings& across(const Scene& scene, const std::vector<verify::FrameRate>& rates) {
    return note(!verify::Agree("x", 0.01).MatchAndExplain(scene.at_rates(rates), nullptr), "varies");
  }

  Findings& across_rates(const Scene& scene) {
    return across(scene, {30, fps, verify::jitter(60), verify::zero_frames(60), verify::week_old(60)});
  }

  /// Whether it has covered under half of the way to `goal` by `time`.
  Findings& stalling(const Scene& scene, double time, float goal) {
    const auto is_on_its_way = verify::Value("x", verify::SettlesAt(goal, {.tolerance = goal / 2, .by = time}));
    return note(!is_on_its_way.MatchAndExplain(scene.run(fps), nullptr), "stalls");
  }

  std::string text() const { return text_.empty() ? "ok" : text_; }

 private:
  Findings& note(bool is_present, const char* name) {
    if (is_present) text_.append(text_.empty() ? "" : ", ").append(name);
    return *this;
  }

  std::string text_;
};

/// Every frame of the first move, until it is three quarters over.
verify::Sweep mid_flight() { return {.rate = fps, .until = 0.3}; }

Scene on_its_way(Technique technique) { return scene_of(technique).at(0, go_to(100)).run_for(1.2); }

Scene sent_twice(Technique technique) { return on_its_way(technique).at(0.1, go_to(200)).run_for(0.6); }

std::string when_stopped(Technique technique) {
  return Findings{}
      .in(sent_twice(technique).interrupt_every_frame(&Follower::stop, {fps, 0.1, 0.3}), {moves_on()})
      .text();
}

template <int Goal>
std::string when_sent_to(Technique technique) {
  const Scene scene = on_its_way(technique);
  return Findings{}
      .in(scene.interrupt_every_frame(go_to(Goal), mid_flight()), {jumps(), kinks(), overshoots(Goal), misses(Goal)})
      .across_rates(scene.at(0.21, go_to(Goal)))
      .text();
}

/// The same goal, 30 times a second for half a second.
Scene key_held(Technique technique) {
  Scene scene = on_its_way(technique).run_for(1.5);
  for (int repeat = 1; repeat <= 15; ++repeat) scene = scene.at(repeat / 30.0, go_to(100));
  return scene;
}

std::string when_key_is_held(Technique technique) {
  const Scene scene = key_held(technique);
  return Findings{}.in(scene.at_rates({fps}), {jumps(), misses(100)}).stalling(scene, 0.5, 100).text();
}

std::string when_destroyed(Technique technique) {
  return Findings{}.in(on_its_way(technique).interrupt_every_frame(verify::destroy, mid_flight()), {}).text();
}

std::string when_paused(Technique technique) {
  const Recordings runs = on_its_way(technique).interrupt_every_frame(verify::pause_for(0.1), {60, 0, 0.3});
  return Findings{}.in(runs, {moves_on(), jumps(), misses(100)}).text();
}

std::string when_a_frame_is_long(Technique technique) {
  const Scene scene = on_its_way(technique);
  return Findings{}
      .in(scene.at_rates({verify::hitch(fps)}), {overshoots(100), misses(100)})
      .across(scene, {fps, verify::hitch(fps)})
      .text();
}

/// A goal that moves at 200 a second for half a second, and is passed on in each frame, or read by `follow`.
Scene target_moving(Technique technique) {
  if (technique == Technique::spring_job) {
    const auto set_off = [](Follower& follower) {
      follower.follow([](double time) { return static_cast<float>(200 * time); });
    };
    return scene_of(technique).run_for(1.5).at(0, set_off).at(0.5, go_to(100));
  }
  return scene_of(technique).run_for(1.5).each_frame([](Follower& follower, float dt) {
    if (follower.goal < 100) follower.go(move_towards(follower.goal, 100, 200 * dt));
  });
}

std::string when_target_moves(Technique technique) {
  const Scene scene = target_moving(technique);
  return Findings{}
      .in(scene.at_rates({fps}), {jumps(), misses(100)})
      .stalling(scene, 0.5, 100)
      .across_rates(scene)
      .text();
}

}  // namespace

std::span<const Situation> situations() {
  static constexpr std::array<Situation, 8> all{{
      {"stop", when_stopped, [](Technique t) { return sent_twice(t).at(0.2, &Follower::stop).run(fps); }},
      {"retarget", when_sent_to<200>, [](Technique t) { return on_its_way(t).at(0.2, go_to(200)).run(fps); }},
      {"reverse", when_sent_to<0>, [](Technique t) { return on_its_way(t).at(0.2, go_to(0)).run(fps); }},
      {"key held", when_key_is_held, [](Technique t) { return key_held(t).run(fps); }},
      {"owner destroyed", when_destroyed, nullptr},
      {"pause", when_paused, [](Technique t) { return on_its_way(t).at(0.15, verify::pause_for(0.25)).run(fps); }},
      {"hitch", when_a_frame_is_long, [](Technique t) { return on_its_way(t).run(verify::hitch(fps)); }},
      {"moving target", when_target_moves, [](Technique t) { return target_moving(t).run(fps); }},
  }};
  return all;
}

}  // namespace cotween::matrix
