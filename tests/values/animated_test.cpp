#include "cotween/animated.hpp"

#include <algorithm>
#include <memory>
#include <random>

#include "cotween/springs.hpp"
#include "support/world.hpp"

namespace cotween {
namespace {

struct Entity {
  int id = 0;
  Animated<float> alpha = 0;
  Animated<Vec2> pos{};
  Animated<double> wide{};
  Animated<Quat> facing{};
  Animated<int> score{};
};

static_assert(std::is_nothrow_move_constructible_v<Entity> && std::is_nothrow_move_assignable_v<Entity>);
static_assert(sizeof(Animated<float>) == 2 * sizeof(void*));

using Moving = test::World;

TEST_F(Moving, AddingToAValueMovesItsBaseAndEndsNothing) {
  Animated<Vec2> pos = Vec2{1, 1};
  scheduler.start(tween_by(pos, {8, 0}, 1).additive());
  scheduler.tick(0.5);
  (pos += {10, 5}) -= {0, 1};
  scheduler.tick(0.5);
  EXPECT_EQ(pos.get(), (Vec2{19, 5}));
}

TEST_F(Moving, EveryAnimationFollowsItsValueThroughGrowthSwapsAndErasures) {
  std::mt19937 random{3};
  std::vector<Entity> entities;
  for (int id = 0; id < 300; ++id) {
    Entity& entity = entities.emplace_back(Entity{id});
    const auto goal = static_cast<float>(id);
    scheduler.start(tween(entity.alpha, goal, 0.5, {.ease = all_eases[random() % ease_count], .delay = id % 2 * 0.25}));
    scheduler.start(spring_to(entity.pos, {goal, 1}, Damp{0.05f}));
    scheduler.start(shake(entity.pos, {1, 1}, 0.75).additive());
    scheduler.start(tween_at_speed(entity.wide, id, id + 1));
    scheduler.start(tween_by(entity.facing, {0, 0, goal / 100}, 0.5));
    scheduler.start(tween_by(entity.score, id, 0.5).additive());
  }
  for (int frame = 0; frame < 64; ++frame) {
    std::swap(entities[random() % entities.size()], entities[random() % entities.size()]);
    entities.erase(entities.begin() + static_cast<std::ptrdiff_t>(random() % entities.size()));
    entities[random() % entities.size()] = std::move(entities.back());
    entities.pop_back();
    if (frame % 8 == 0) entities.shrink_to_fit();
    scheduler.tick(1.0 / 64);
  }
  EXPECT_EQ(scheduler.live(), 0U);
  for (const Entity& entity : entities) {
    const auto goal = static_cast<float>(entity.id);
    ASSERT_EQ(entity.alpha, goal);
    ASSERT_EQ(entity.pos.get(), (Vec2{goal, 1}));
    ASSERT_EQ(entity.wide, entity.id);
    ASSERT_EQ(entity.score, entity.id);
    ASSERT_NEAR(angle_between(entity.facing, Quat::from_axis_angle({0, 0, 1}, goal / 100)), 0, 1e-5);
  }
}

TEST_F(Moving, ACopyIsOnlyTheValueAndASelfMoveChangesNothing) {
  Animated<float> first = 0;
  scheduler.start(tween(first, 100, 1));
  scheduler.tick(0.25);
  const Animated<float> copy = first;
  Animated<float>& same = first;
  first = std::move(same);
  Animated<float> second = std::move(first);
  scheduler.tick(0.25);
  EXPECT_EQ(copy, 25);
  EXPECT_EQ(same, 25);  // NOLINT(bugprone-use-after-move)
  EXPECT_EQ(second, 50);
  EXPECT_TRUE(retarget(scheduler, second, 0));
  EXPECT_EQ(tween_velocity(scheduler, second), -100);
  EXPECT_FALSE(is_tweening(scheduler, same));
}

TEST_F(Moving, DestroyingOrAssigningRunsNoCodeAndStopsTheJobInTheNextUpdate) {
  for (const bool destroys : {true, false}) {
    auto value = std::make_unique<Animated<float>>(0.0f);
    float other = 0;
    log.clear();
    const Handle job = scheduler.start(
        guarded(all(tween(*value, 8, 1), tween(other, 8.0f, 1), then(next(Phase::fixed), "fixed ")), "gone "));
    scheduler.start(note_outcome(job));
    destroys ? value.reset() : void(*value = 3);
    scheduler.resume(job);
    EXPECT_EQ(log, "");
    EXPECT_TRUE(scheduler.running(job));
    scheduler.tick(0.5);
    EXPECT_EQ(log, "gone stopped ");
    EXPECT_EQ(other, 0);
    EXPECT_TRUE(destroys || *value == 3);
  }
}

TEST_F(Moving, AReferenceFollowsItsValueUntilThatIsDestroyedOrMovedInto) {
  const auto die = [](AnimatedRef<float> alpha) -> Task<> {
    co_await delay(1);
    co_await tween(alpha, 0.0f, 1);
  };
  std::vector<Animated<float>> values(3, 1.0f);
  const AnimatedRef<float> first = values[0];
  const AnimatedRef<float> last = values[2];
  scheduler.start(note_outcome(scheduler.start(die(values[0]))));
  scheduler.start(die(values[2]));
  values.erase(values.begin());
  values[1] = 8;
  EXPECT_FALSE(first || AnimatedRef<float>{});
  ticks(3, 0.5);
  EXPECT_EQ(log, "stopped ");
  EXPECT_EQ(values[0], 1);
  EXPECT_EQ(last.get(), 4);
  EXPECT_FALSE(retarget(scheduler, first, 1));
}

TEST_F(Moving, AValueMayMoveOrGoWhileItsOlderTweenIsBeingReplaced) {
  std::vector<Animated<float>> values(1);
  const auto holding = [&](auto action) -> Task<> {
    const Defer on_end{action};
    co_await tween(values[0], 100, 1);
  };
  scheduler.start(holding([&] { values.resize(100); }));
  scheduler.tick(0.5);
  scheduler.start(tween(values[0], 0, 1, {.keep_velocity = true}));
  EXPECT_FLOAT_EQ(tween_velocity(scheduler, values[0]), 100);
  scheduler.start(holding([&] { values = {}; }));
  scheduler.start(note_outcome(scheduler.start(tween(values[0], 0, 1))));
  EXPECT_EQ(log, "stopped ");
}

TEST_F(Moving, OneSchedulerAtATimeAnimatesAValueWhichMayOutliveIt) {
  Animated<Vec2> pos;
  {
    Scheduler other;
    other.start(tween(pos, {1, 2}, 0.5));
    scheduler.start(tween(pos, {}, 1));
    expect_one_diagnostic("another scheduler is animating the value");
    other.tick(0.25);
  }
  Animated<Vec2> moved = std::move(pos);
  scheduler.start(tween(moved, {1.5f, 3}, 1));
  scheduler.tick(0.5);
  EXPECT_EQ(moved->y, 2);
}

TEST_F(Moving, AGoalMayDestroyTheValueThatFollowsIt) {
  auto value = std::make_unique<Animated<float>>();
  const auto goal = [&, name = std::string(40, 'x')] {
    if (scheduler.time() > 0) value.reset();
    return static_cast<float>(name.size());
  };
  scheduler.start(follow(*value, goal));
  scheduler.start(punch(*value, 1, 1).additive());
  ticks(2, 0.1);
  EXPECT_EQ(scheduler.live(), 0U);
}

}  // namespace
}  // namespace cotween
