#include "cotween/queue.hpp"

#include <memory>
#include <stdexcept>

#include "support/world.hpp"

namespace cotween {
namespace {

struct Queues : test::World {
  Task<> take(EventQueue<int>& from, const char* who, int count = 1) {
    for (int i = 0; i < count; ++i) {
      const int item = co_await from;
      log += who + std::to_string(item) + ' ';
    }
  }
  Task<> push_after(double wait, EventQueue<int>& to, int item) {
    co_await delay(wait);
    to.push(item);
  }
  std::string take_log() { return std::exchange(log, {}); }

  EventQueue<int> queue;
  EventQueue<int> other;
};

TEST_F(Queues, FivePushesInAFrameReachALoopFiveTimes) {
  scheduler.start(take(queue, "", 7));
  for (int i = 1; i <= 5; ++i) queue.push(i);
  EXPECT_EQ(log, "");
  EXPECT_EQ(queue.size(), 5U);
  scheduler.tick(0);
  EXPECT_EQ(log, "1 2 3 4 5 ");
  EXPECT_TRUE(queue.empty());
  EXPECT_THAT(to_string(scheduler.jobs()[0]), ::testing::EndsWith("take: queue"));
}

TEST_F(Queues, TheOldestItemGoesToTheLongestWaiter) {
  const Handle first = scheduler.start(take(queue, "a"));
  scheduler.start(take(queue, "b"));
  scheduler.start(take(queue, "c"));
  scheduler.pause(first);
  for (int i = 1; i <= 5; ++i) queue.push(i);
  EXPECT_EQ(queue.try_pop(), 4);
  scheduler.start(take(queue, "d", 2));
  EXPECT_EQ(queue.try_pop(), std::nullopt);
  scheduler.tick(0);
  scheduler.resume(first);
  scheduler.tick(0);
  EXPECT_EQ(log, "d5 b2 c3 a1 ");
}

TEST_F(Queues, AWaitThatIsStoppedPassesItsItemOn) {
  const Handle first = scheduler.start(take(queue, "a"));
  const Handle second = scheduler.start(take(queue, "b"));
  scheduler.start(take(queue, "c"));
  queue.push(1);
  scheduler.stop(first);
  scheduler.stop(second);
  EXPECT_EQ(queue.size(), 1U);
  scheduler.tick(0);
  EXPECT_EQ(log, "c1 ");
}

TEST_F(Queues, AWaitThatLosesATieTakesNothing) {
  const auto choose = [&]() -> Task<> {
    const auto first = co_await first_of(queue, timeout(other, 5));
    log += std::to_string(first.index());
  };
  scheduler.start(choose);
  other.push(1);
  queue.push(2);
  scheduler.tick(0);

  scheduler.start(choose);
  scheduler.start(push_after(0.5, other, 3));
  EXPECT_EQ(take_log(), "01");
  scheduler.stop_all();

  // Both are pushed at one moment inside a frame, the loser's first.
  scheduler.start(choose);
  scheduler.start(push_after(0.5, other, 4));
  scheduler.start(push_after(0.5, queue, 5));
  scheduler.tick(1);
  EXPECT_EQ(take_log(), "0");
  EXPECT_EQ(other.try_pop(), 4);

  scheduler.start(push_after(0.5, queue, 6));
  scheduler.start(race(delay(0.5), queue));
  scheduler.tick(1);
  EXPECT_EQ(queue.try_pop(), 6);
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Queues, LeftoverTimeCarriesThroughAPush) {
  float x = 0;
  const auto story = [&]() -> Task<> {
    const int goal = co_await queue;
    co_await tween(x, static_cast<float>(goal), 1);
  };
  scheduler.start(story);
  scheduler.start(push_after(0.25, queue, 100));
  scheduler.tick(1);
  EXPECT_EQ(x, 75);
}

TEST_F(Queues, ATaskTakesAThousandInATickAndAnyNumberInASkip) {
  int taken = 0;
  const auto feed_itself = [&]() -> Task<> {
    for (;; ++taken) {
      queue.push(0);
      co_await queue;
    }
  };
  const Handle job = scheduler.start(feed_itself);
  EXPECT_EQ(taken, 1000);
  expect_one_diagnostic("took 1000 items");
  scheduler.tick(0);
  EXPECT_EQ(taken, 2001);
  expect_one_diagnostic("took 1000 items");
  EXPECT_FALSE(scheduler.skip(job));
  EXPECT_EQ(taken, 102'001);
  EXPECT_EQ(queue.size(), 1U);
}

TEST_F(Queues, ClearingOneMakesWokenWaitersWaitOnAndDestroyingItStopsThem) {
  auto own = std::make_unique<EventQueue<int>>();
  scheduler.start(take(*own, "a"));
  scheduler.start(note_outcome(scheduler.start(take(*own, "b"))));
  scheduler.start(take(*own, "c"));
  auto late = as_task(*own);
  own->push(1);
  own->push(2);
  own->clear();
  scheduler.tick(0);
  own->push(3);
  scheduler.tick(0);
  own->push(4);
  own.reset();
  scheduler.start(std::move(late));
  scheduler.tick(0);
  EXPECT_EQ(log, "a3 stopped ");
  EXPECT_EQ(scheduler.live(), 0U);
}

TEST_F(Queues, AnItemThatThrowsAsItIsTakenStaysForTheNextWaiter) {
  struct Brittle {
    explicit Brittle(int& throws) : throws_left(throws) {}
    Brittle(const Brittle& other) : throws_left(other.throws_left) {
      if (throws_left-- > 0) throw std::runtime_error{"cracked"};
    }
    int& throws_left;
  };
  int throws = 0;
  EventQueue<Brittle> shelf;
  scheduler.start(then(as_task(shelf), "first"));
  scheduler.start(then(as_task(shelf), "second"));
  shelf.push(Brittle{throws});
  throws = 1;
  scheduler.tick(0);
  expect_one_diagnostic("cracked");
  EXPECT_EQ(log, "second");
  EXPECT_FALSE(shelf.try_pop());
  shelf.clear();
}

TEST_F(Queues, FirstOfGivesTheWinnersResultEvenIfItCannotBeCopied) {
  EventQueue<std::unique_ptr<int>> parcels;
  EventQueue<> knocks;
  const auto listen = [&]() -> Task<> {
    for (int i = 0; i < 3; ++i) {
      const std::variant<Done, std::unique_ptr<int>, Done> first = co_await first_of(knocks, parcels, delay(1));
      if (first.index() == 1) log += std::to_string(*std::get<1>(first));
      if (first.index() != 1) log += first.index() == 0 ? "knock " : " late";
    }
  };
  parcels.push(std::make_unique<int>(7));
  knocks.push();
  scheduler.start(listen);
  scheduler.tick(1);
  EXPECT_EQ(log, "knock 7 late");
}

/// Each state is a task, which gives the next state.
struct Fighter {
  enum class State { idle, attack, hurt, dead };
  struct Attack {};
  struct Hit {
    int damage;
  };

  Task<State> idle() {
    const auto next = co_await first_of(hits, attacks);
    co_return next.index() == 0 ? wound(std::get<Hit>(next)) : State::attack;
  }
  Task<State> attack() {
    const auto next = co_await first_of(hits, tween(swing, 1.0f, 0.5).from(0.0f));
    co_return next.index() == 0 ? wound(std::get<Hit>(next)) : State::idle;
  }
  static Task<State> hurt() {
    co_await delay(0.25);
    co_return State::idle;
  }
  State wound(Hit hit) { return (health -= hit.damage) > 0 ? State::hurt : State::dead; }

  Task<State> enter(State state) {
    if (state == State::idle) return idle();
    return state == State::attack ? attack() : hurt();
  }
  Task<> live(std::string& states) {
    for (State state = State::idle; state != State::dead;) {
      states += "iah"[static_cast<int>(state)];
      state = co_await enter(state);
    }
  }

  EventQueue<Hit> hits;
  EventQueue<Attack> attacks;
  int health = 10;
  float swing = 0;
};

TEST_F(Queues, AStateMachineLosesNoInputAtAnyFrameRate) {
  for (const int rate : {1, 7, 60}) {
    Fighter fighter;
    const auto input = [&]() -> Task<> {
      fighter.attacks.push({});
      fighter.attacks.push({});  // Kept during the first swing.
      co_await delay(0.75);
      for (const int damage : {3, 3, 4, 1}) fighter.hits.push({damage});
    };
    scheduler.start(input);
    const Handle life = scheduler.start(fighter.live(log));
    ticks(2 * rate, 1.0 / rate);
    EXPECT_EQ(take_log(), "iaiahihi");
    EXPECT_NEAR(fighter.swing, 0.5, 1e-6);
    EXPECT_EQ(fighter.hits.size(), 1U);
    EXPECT_FALSE(scheduler.running(life));
  }
}

}  // namespace
}  // namespace cotween
