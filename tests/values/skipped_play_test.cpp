// A skipped job does what it would have done at 60 frames a second, and no other job notices.
#include <array>
#include <random>

#include "cotween/animated.hpp"
#include "cotween/springs.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

/// A random tree of sequences and combinators. Each branch has values of its own, and a log.
class SeededStory {
 public:
  struct Actor {
    float x = 0;
    Vec2 pos{};
    Quat turn{};
    double wide = 0;
    float set = 0;
    float offset = 0;
    Animated<float> moving;
    std::string log;

    std::array<double, 9> numbers() const { return {x, pos.x, pos.y, turn.z, turn.w, wide, set, offset, moving.get()}; }
  };

  Task<> sequence(unsigned seed, std::size_t place) {
    std::minstd_rand random{seed};
    Actor& actor = actors[place];
    for (auto steps = 1 + random() % 3; steps > 0; --steps) {
      const bool forks = 2 * place + 2 < actors.size() && random() % 2 == 0;
      Task<> step = forks ? fork(random, place) : leaf(random, actor);
      co_await std::move(step);
      actor.log += std::to_string(steps) + ' ';
    }
  }

  std::array<Actor, 7> actors;

 private:
  static double length(std::minstd_rand& random) { return 0.05 + static_cast<double>(random() % 100'003) * 7.1e-6; }

  Task<> fork(std::minstd_rand& random, std::size_t place) {
    Task<> left = sequence(static_cast<unsigned>(random()), 2 * place + 1);
    Task<> right = sequence(static_cast<unsigned>(random()), 2 * place + 2);
    switch (random() % 3) {
      case 0: return all(std::move(left), std::move(right));
      case 1: return as_task(race(std::move(left), std::move(right)));
      default: return as_task(timeout(all(std::move(left), std::move(right)), length(random)));
    }
  }

  static Task<> count_frames(Actor& actor, double seconds) {
    for (double t = 0; t < seconds; actor.wide += 1) t += static_cast<double>(co_await next_frame());
  }
  static Task<> steer(Actor& actor, float goal, double seconds, Scheduler& scheduler) {
    co_await delay(seconds);
    goal > 0 ? retarget(scheduler, actor.x, goal) : reverse_tween(scheduler, actor.x);
  }

  Task<> leaf(std::minstd_rand& random, Actor& actor) {
    const double seconds = length(random);
    const float goal = static_cast<float>(random() % 200) - 99.5f;
    const TweenOptions options{.ease = static_cast<Ease>(random() % ease_count),
                               .delay = random() % 4 == 0 ? length(random) : 0,
                               .cycles = 1 + static_cast<int>(random() % 4) / 2,
                               .repeat = static_cast<Repeat>(random() % 3),
                               .time_base = static_cast<TimeBase>(random() % 2),
                               .keep_velocity = random() % 2 == 0};
    const Spring spring = Spring::from_duration(seconds, 0.2f);
    const auto setter = [&actor](float value) { actor.set = value; };
    const auto leader = [&actor] { return actor.x; };
    switch (random() % 15) {
      case 0: return as_task(delay(seconds, options.time_base));
      case 1: return as_task(tween(actor.x, goal, seconds, options));
      case 2: return as_task(tween_by(actor.pos, {goal, 1}, seconds, options));
      case 3: return as_task(tween(actor.turn, normalized(Quat{0, 0, goal, 50}), seconds, options));
      case 4: return as_task(tween(actor.wide, goal, seconds, options));
      case 5: return as_task(tween(actor.moving, goal, seconds, options));
      case 6: return as_task(tween_with(setter, 0.0f, goal, seconds, options));
      case 7: return as_task(spring_to(actor.x, goal, spring));
      case 8: return as_task(fling(actor.pos, {goal, 5}, {.friction = 9, .max = Vec2{200, 200}}));
      case 9: return as_task(shake(actor.offset, goal, seconds));
      case 10: return all(tween(actor.x, goal, seconds, options), punch(actor.x, 5.0f, seconds / 2).additive());
      case 11: return all(spring_to(actor.x, goal, spring), tween_by(actor.x, 5.0f, seconds / 2).additive());
      case 12: return all(tween(actor.x, goal, seconds, options), steer(actor, goal, seconds / 3, scheduler));
      case 13: return as_task(race(follow(actor.moving, leader, spring), tween(actor.x, goal, 1), delay(seconds)));
      default: return count_frames(actor, seconds);
    }
  }

 public:
  Scheduler scheduler;
};

TEST(SkippedPlay, GivesTheLogsAndValuesOfPlayingAt60HzAndLeavesOtherJobsBitForBit) {
  for (unsigned seed = 1; seed <= 200; ++seed) {
    SCOPED_TRACE(seed);
    SeededStory played;
    SeededStory skipped;
    SeededStory played_bystander;
    SeededStory skipped_bystander;
    const auto tick = [&] {
      played.scheduler.tick(1.0 / 60);
      skipped.scheduler.tick(1.0 / 60);
    };
    const Handle playing = played.scheduler.start(played.sequence(seed * 7919, 0));
    const Handle skipping = skipped.scheduler.start(skipped.sequence(seed * 7919, 0));
    played.scheduler.start(played_bystander.sequence(seed * 104'729, 0));
    skipped.scheduler.start(skipped_bystander.sequence(seed * 104'729, 0));
    for (unsigned frame = 0; frame < seed % 20; ++frame) tick();

    const bool was_running = skipped.scheduler.running(skipping);
    ASSERT_EQ(skipped.scheduler.skip(skipping), was_running);
    for (; played.scheduler.running(playing); tick()) {
      for (std::size_t i = 0; i < played.actors.size(); ++i) {
        ASSERT_EQ(skipped_bystander.actors[i].numbers(), played_bystander.actors[i].numbers());
        ASSERT_EQ(skipped_bystander.actors[i].log, played_bystander.actors[i].log);
      }
    }
    for (std::size_t i = 0; i < played.actors.size(); ++i) {
      ASSERT_EQ(skipped.actors[i].log, played.actors[i].log);
      ASSERT_THAT(skipped.actors[i].numbers(),
                  ::testing::Pointwise(::testing::DoubleNear(0.01), played.actors[i].numbers()));
    }
  }
}

}  // namespace
}  // namespace cotween
