// The scheduler's containers, each on its own.

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <thread>

#include "cotween/task/frame_pool.hpp"
#include "task/clocks.hpp"
#include "task/timer_heap.hpp"
#include "task/wait_lists.hpp"

namespace cotween::detail {
namespace {

TEST(NodeTable, ReusesANodeUnderANewGenerationAndRetiresItAtTheLast) {
  NodeTable nodes;
  Node& first = nodes.acquire();
  const std::uint32_t generation = first.generation;
  nodes.release(first);
  EXPECT_EQ(&nodes.acquire(), &first);
  EXPECT_EQ(nodes.find(first.id, generation), nullptr);
  first.generation = ~std::uint32_t{0};
  nodes.release(first);
  EXPECT_NE(&nodes.acquire(), &first);
}

TEST(TimerHeap, GivesUpExactlyTheKeysUnderTheLimitAfterRemovals) {
  std::mt19937 random{1};
  NodeTable nodes;
  TimerHeap heap{Queue::game_timers};
  std::vector<double> expected;
  std::vector<Node*> unwanted;
  for (int i = 0; i < 3000; ++i) {
    const Timer timer{.key = static_cast<double>(random() % 1000), .node = &nodes.acquire()};
    heap.add(timer);
    if (i % 3 == 0) {
      unwanted.push_back(timer.node);
    } else {
      expected.push_back(timer.key);
    }
  }
  for (const Node* node : unwanted) ASSERT_EQ(heap.remove(node->position).node, node);
  std::sort(expected.begin(), expected.end());
  std::vector<Timer> taken;
  for (const double limit : {3.0, 500.0, 502.0, 1000.0}) {
    heap.take_up_to(limit, taken);
    EXPECT_EQ(std::ssize(taken), std::upper_bound(expected.begin(), expected.end(), limit) - expected.begin());
    for (const Timer& timer : taken) ASSERT_LE(timer.key, limit);
  }
}

TEST(WaitList, DoesNotGrowWhenWaitsComeAndGoWithNoFrame) {
  NodeTable nodes;
  WaitList list;
  Node& stays = nodes.acquire();
  Node& flits = nodes.acquire();
  list.add(stays);
  for (int i = 0; i < 10'000; ++i) {
    list.add(flits);
    list.remove(flits);
  }
  EXPECT_LE(list.capacity(), 8U);
  EXPECT_EQ(list[stays.position], &stays);
}

TEST(Clocks, ConvertAMomentBetweenTheBases) {
  Clocks clocks;
  clocks.time_scale = 4;
  ASSERT_TRUE(clocks.advance(1));
  EXPECT_EQ(clocks.moment_at(TimeBase::game, 1), (Moment{1, 0.25}));
  EXPECT_EQ(clocks.moment_at(TimeBase::real, 0.5), (Moment{2, 0.5}));
  EXPECT_FALSE(clocks.advance(1e308));
  EXPECT_EQ(clocks.now(), (Moment{4, 1}));
}

TEST(FramePool, ReusesBlocksOfEverySizeExceptUnderAddressSanitizer) {
  for (const std::size_t size : {1U, 24U, 25U, 1016U, 1017U, 50'000U}) {
    void* const first = allocate_frame(size);
    std::fill_n(static_cast<char*>(first), size, 'x');
    const auto address = reinterpret_cast<std::uintptr_t>(first);
    free_frame(first, size);
    void* const second = allocate_frame(size);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(second) == address, frames_are_pooled()) << size;
    std::thread{[&] { free_frame(second, size); }}.join();
  }
}

}  // namespace
}  // namespace cotween::detail
