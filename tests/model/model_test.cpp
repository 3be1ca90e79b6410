#include <gtest/gtest.h>

#include <random>

#include "player.hpp"

namespace cotween::model {
namespace {

Program program_of_seed(unsigned seed) {
  std::mt19937 random{seed};
  std::vector<std::uint8_t> bytes(60 + random() % 400);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random());
  return decode(bytes);
}

using enum Step::Kind;

Work script(std::size_t index) { return {.kind = Work::Kind::task, .index = index}; }
Work sleep_for(double length) { return {.kind = Work::Kind::delay, .length = length}; }
Work glide(float goal, double length) { return {.kind = Work::Kind::tween, .length = length, .goal = goal}; }
Work race_of(Work first, Work second) {
  return {.kind = Work::Kind::race, .branches = {std::move(first), std::move(second)}};
}

Step starting(Work work, Owner owner = Owner::scheduler) {
  return {.kind = start, .owner = owner, .work = std::move(work)};
}
Step awaiting(Work work) { return {.kind = await, .work = std::move(work)}; }
Step ticking(double dt) { return {.kind = tick, .amount = dt}; }

// The model is checked against answers that were worked out by hand, so that the two cannot simply be wrong together.
TEST(Model, GivesTheAnswersOfTheRules) {
  struct Case {
    const char* rule;
    Program program;
    float x;
  };
  for (const auto& [rule, program, x] : std::vector<Case>{
           {"leftover time carries",
            {{{starting(script(1)), ticking(1)}, {awaiting(sleep_for(0.25)), awaiting(glide(100, 1))}}},
            75},
           {"a loser is left at its value for that moment",
            {{{starting(race_of(glide(100, 1), sleep_for(0.25))), ticking(2)}}},
            25},
           {"a restart goes on from where the old tween was",
            {{{starting(glide(100, 1), Owner::slot_a), ticking(0.25), starting(glide(0, 1), Owner::slot_a),
               ticking(0.5)}}},
            12.5f},
           {"a replaced tween takes its whole job with it",
            {{{starting(script(1)), starting(glide(8, 0.5)), ticking(1), ticking(2)},
              {awaiting(glide(100, 1)), awaiting(glide(50, 1))}}},
            8},
           {"a reversed tween completes on its new goal",
            {{{starting(glide(100, 1)), ticking(0.5), Step{.kind = reverse}, ticking(0.25),
               Step{.kind = retarget, .work = {.goal = 225}}, ticking(0.125)}}},
            125},
           {"an event wakes its waiter at the moment of the emit",
            {{{starting(script(1)), starting(script(2)), ticking(1)},
              {awaiting({.kind = Work::Kind::event}), awaiting(glide(100, 1))},
              {awaiting(sleep_for(0.25)), Step{.kind = emit}}}},
            75},
           {"a setter may start a tween",
            {{{starting({.kind = Work::Kind::tween, .index = 1, .length = 1, .target = Target::setter, .goal = 16}),
               ticking(0.5), ticking(0.25), ticking(0.5)},
              {starting(glide(100, 1))}}},
            50},
           {"a tween that is replaced when it was last written keeps that value",
            {{{starting(glide(100, 1), Owner::slot_a),
               starting({.kind = Work::Kind::tween, .goal = 80, .style = Work::Style::additive}), Step{.kind = reverse},
               starting(sleep_for(1), Owner::slot_a)}}},
            80},
           {"what a stopped task would await never begins",
            {{{starting(script(1), Owner::scope_a), ticking(1)},
              {Step{.kind = destroy, .owner = Owner::scope_a}, awaiting(glide(100, 0))}}},
            0},
       }) {
    EXPECT_EQ(play_model(program).back().view.values[0], x) << rule;
    EXPECT_EQ(difference(program), "") << rule;
  }
}

TEST(Model, TheLibraryAgreesOnSeededPrograms) {
  int failures = 0;
  const char* const more = std::getenv("COTWEEN_PROGRAMS");
  for (unsigned seed = 0; seed < (more ? std::stoul(more) : 3000) && failures < 3; ++seed) {
    const std::string found = difference(program_of_seed(seed));
    if (found.empty()) continue;
    ADD_FAILURE() << "seed " << seed << "\n" << found;
    ++failures;
  }
}

}  // namespace
}  // namespace cotween::model
