// Seeded properties: any order of seeks, turns and frames.

#include <cstring>
#include <random>

#include "timeline/hostile.hpp"
#include "timeline/stage.hpp"

namespace cotween {
namespace {

struct Scenery {
  float plain = 1;
  Vec2 pos{2, 3};
  Quat facing;
  double fine = 0.1;
  int count = 0;
  float offset = 0.7f;
  float set = 0;
  Animated<float> moving = 5;
  std::vector<int> fired;

  [[nodiscard]] std::array<double, 12> numbers() const {
    return {plain,  pos.x, pos.y, facing.x, facing.y, facing.z, facing.w, fine, static_cast<double>(count),
            offset, set,   moving};
  }
};

/// Times are sixteenths, so that plays often turn exactly on a cue.
Timeline random_timeline(unsigned seed, Scenery& scene, std::vector<double>& cue_times) {
  std::mt19937 random{seed};
  const auto pick = [&](unsigned count) { return static_cast<int>(random() % count); };
  Timeline timeline;
  for (int step = 0; step < 14; ++step) {
    const double start = pick(32) / 16.0;
    const double length = pick(12) / 16.0;
    const auto goal = static_cast<float>(pick(200) - 100);
    const TweenOptions options{all_eases[random() % ease_count],
                               0,
                               1 + pick(4) / 3 * pick(3),
                               static_cast<Repeat>(pick(3)),
                               TimeBase::game,
                               pick(4) == 0};
    switch (pick(13)) {
      case 0: timeline.at(start, tween(scene.plain, goal, length, options)); break;
      case 1: timeline.at(start, tween(scene.plain, goal, length, options).from(3.0f)); break;
      case 2: timeline.at(start, tween_by(scene.plain, goal, length, options).additive()); break;
      case 3: timeline.at(start, tween(scene.pos, {goal, -goal}, length, options)); break;
      case 4: timeline.at(start, tween_by(scene.pos.y, goal, length, options)); break;
      case 5: timeline.at(start, tween_by(scene.facing, Vec3{goal / 50, 1, 0}, length, options)); break;
      case 6: timeline.at(start, tween_by(scene.facing, Vec3{0, 1, goal / 50}, length, options).additive()); break;
      case 7: timeline.at(start, tween(scene.fine, static_cast<double>(goal), length, options)); break;
      case 8: timeline.at(start, tween(scene.count, static_cast<int>(goal), length, options)); break;
      case 9: timeline.at(start, shake(scene.offset, goal, length).additive()); break;
      case 10: timeline.at(start, tween(scene.moving, goal, length, options)); break;
      case 11:
        timeline.at(start, tween_with([&scene](float value) { scene.set = value; }, 0.0f, goal, length, options));
        break;
      default: timeline.at(start, punch(scene.pos, {goal, 1}, length).additive());
    }
  }
  for (int cue = 0; cue < 5; ++cue) {
    cue_times.push_back(pick(24) / 16.0);
    scene.fired.push_back(0);
    timeline.at(cue_times.back(), Timeline{}.cue([&scene, cue] { ++scene.fired[static_cast<std::size_t>(cue)]; }));
  }
  return timeline.wait(1.0 / 16);
}

/// What rule the cues follow, as plain arithmetic on the time.
struct Tally {
  void move(double to) {
    for (std::size_t i = 0; i < times.size() && time < to; ++i) {
      if ((time < times[i] || time == 0) && times[i] <= to) ++fired[i];
    }
    time = to;
  }

  std::vector<double> times;
  std::vector<int> fired = std::vector<int>(times.size());
  double time = 0;
};

struct Orders : test::World {};

TEST_F(Orders, ValuesDependOnTheTimeAloneAndCuesFireAsOftenAsTheyArePassed) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    Scenery scene;
    std::vector<double> cue_times;
    TimelinePlayer player{scheduler, random_timeline(seed, scene, cue_times)};
    Tally tally{cue_times};
    int heading = 0;
    bool is_paused = false;
    std::mt19937 random{seed};
    for (int move = 0; move < 40; ++move) {
      const double time = std::min(static_cast<double>(random() % 48) / 16, player.duration());
      const double dt = static_cast<double>(1 + random() % 24) / 64;
      const auto act = random() % 12;
      if (act < 3) {
        heading = act == 0 ? -1 : 1;
        is_paused = false;
        heading > 0 ? player.play_forward() : player.play_backward();
      } else if (act == 3) {
        player.seek(tally.time = time);
      } else if (act == 4) {
        player.drive_to(time);
        tally.move(time);
      } else if (act == 5 && move % 3 == 0) {
        player.finish();
        tally.move(std::exchange(heading, 0) < 0 ? 0 : player.duration());
      } else if (act == 5) {
        player.pause();
        is_paused = true;
      } else {
        scheduler.tick(dt);
        if (!is_paused) tally.move(std::clamp(tally.time + heading * dt, 0.0, player.duration()));
        if (!is_paused && tally.time == (heading > 0 ? player.duration() : 0)) heading = 0;
      }
      ASSERT_NEAR(player.time(), tally.time, 1e-9) << "seed " << seed << ", move " << move;
      ASSERT_EQ(scene.fired, tally.fired) << "seed " << seed << ", move " << move;
      if (move % 4 != 3) continue;
      Scenery fresh;
      std::vector<double> unused;
      TimelinePlayer{random_timeline(seed, fresh, unused)}.seek(player.time());
      ASSERT_EQ(scene.numbers(), fresh.numbers()) << "seed " << seed << ", move " << move;
    }
  }
}

TEST_F(Orders, CuesAndSettersMayDoAnything) {
  for (unsigned seed = 0; seed < 400; ++seed) {
    std::mt19937 random{seed};
    std::vector<std::uint8_t> bytes(200);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
    ASSERT_EQ(test::HostileTimelines{bytes}.run(), "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace cotween
