// What every smoother promises, on every kind of value. The seed is fixed; to explore, set for example
// RC_PARAMS="seed=7 max_success=5000".

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <cstdlib>
#include <functional>
#include <limits>
#include <sstream>

#include "subjects.hpp"

namespace cotween::test {
namespace {

using Kind = Smoother::Kind;
using Shape = Subject::Shape;

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();
constexpr double endless_number = std::numeric_limits<double>::infinity();

int any_index(int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); }
double any_between(double low, double high) { return low + (high - low) * any_index(1 << 30) / (1 << 30); }
double any_scale(double low, double high) { return low * std::pow(high / low, any_between(0, 1)); }

template <class T>
T any_of_these(std::initializer_list<T> choices) {
  return choices.begin()[any_index(static_cast<int>(choices.size()))];
}

/// Random inputs for one step.
struct Trial {
  Trial(const Subject& type, Kind kind, double magnitude)
      : subject(type), size(type.shape == Shape::flat ? magnitude : 3) {
    smoother = {kind, static_cast<float>(any_scale(0.1, 100)),
                static_cast<float>(any_of_these({1.0, any_scale(0.1, 4), any_between(0.999, 1.001)}))};
    smoother.max_speed = static_cast<float>(size * smoother.rate * any_scale(0.02, 2));
    start = any_motion();
    target = any_index(4) == 0 ? Parts{0, 0, 0, type.shape == Shape::rotation ? 1.0 : 0.0} : any_motion().value;
    dt = any_scale(0.03, 30) / smoother.rate;
    RC_LOG() << "smoother " << static_cast<int>(kind) << ", size " << size << ", rate " << smoother.rate << ", ratio "
             << smoother.ratio << ", max_speed " << smoother.max_speed << ", dt " << dt << ", from "
             << testing::PrintToString(start.value) << " at " << testing::PrintToString(start.velocity) << " to "
             << testing::PrintToString(target) << "\n";
  }

  Motion any_motion() const {
    Motion motion;
    for (std::size_t i = 0; i < subject.size; ++i) {
      motion.value[i] = any_between(-size, size);
      if (smoother.has_velocity()) motion.velocity[i] = any_between(-size, size) * smoother.rate / 8;
    }
    const double length = subject.shape == Shape::rotation ? norm(motion.value) : 1;
    for (double& part : motion.value) part /= length;
    return subject.rounded(motion);
  }

  Motion step(const Motion& from, double seconds) const { return subject.step(smoother, from, target, seconds); }
  double left(const Motion& motion) const { return subject.distance(motion.value, target); }
  double rounding() const { return 8 * subject.epsilon * size + 1e-29; }
  bool has_arrived(const Motion& motion) const { return motion.value == target && motion.velocity == Parts{}; }

  const Subject& subject;
  double size;
  Smoother smoother;
  Motion start;
  Parts target{};
  double dt = 0;
};

class EverySmoother : public testing::TestWithParam<std::size_t> {
 protected:
  /// Runs `property` on `count` trials for each of `kinds`, at sizes from 1e-20 to 1e20.
  static void check(const std::vector<Kind>& kinds, int count, const std::function<void(Trial&)>& property) {
    rc::detail::TestParams params{.seed = 20 + GetParam(), .maxSuccess = count};
    if (std::getenv("RC_PARAMS")) params = rc::detail::configuration().testParams;
    for (const Kind kind : kinds) {
      const auto run = [&] {
        Trial trial{subjects()[GetParam()], kind, any_of_these({1.0, any_scale(1e-20, 1e20)})};
        property(trial);
      };
      const auto result = rc::detail::checkTestable(run, rc::detail::TestMetadata{}, params);
      std::ostringstream report;
      rc::detail::printResultMessage(result, report);
      EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
    }
  }

  static void check(int count, const std::function<void(Trial&)>& property) {
    check({smoother_kinds.begin(), smoother_kinds.end()}, count, property);
  }
};

// RC_ASSERT would be instantiated for each expression.
void require(bool holds, const char* what) {
  if (!holds) RC_FAIL(what);
}

void require_within(double amount, double limit, const char* what) {
  if (amount <= limit) return;
  RC_FAIL(what + (": " + testing::PrintToString(amount) + " is over " + testing::PrintToString(limit)));
}

Parts gap_between(Parts a, const Parts& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] -= b[i];
  return a;
}

TEST_P(EverySmoother, OneLongStepEqualsTwoShortOnes) {
  check({Kind::smooth, Kind::smooth_moving, Kind::smooth_damp, Kind::spring, Kind::move_towards}, 40, [](Trial& t) {
    // A swing past half a turn rightly takes the other way round.
    if (t.subject.shape != Shape::flat && t.left(t.start) > 2.4) t.start.velocity = {};
    const Motion once = t.step(t.start, 2 * t.dt);
    const Motion twice = t.step(t.step(t.start, t.dt), t.dt);
    require_within(t.subject.distance(once.value, twice.value), 2 * t.rounding(), "the values differ");
    require_within(norm(gap_between(once.velocity, twice.velocity)), 2 * t.rounding() * t.smoother.rate,
                   "the velocities differ");
  });
}

TEST_P(EverySmoother, NoStepIsTooLong) {
  check(15, [](Trial& t) {
    const double dt = any_of_these({any_scale(1e6, 1e300), endless_number});
    require(t.has_arrived(t.step(t.start, dt)), "it is not at rest on the target");
  });
}

TEST_P(EverySmoother, IsMirrorSymmetric) {
  check(20, [](Trial& t) {
    if (any_index(4) == 0) t.start.value = t.target;
    const Motion expected = t.subject.mirrored(t.step(t.start, t.dt));
    t.target = t.subject.mirrored({t.target, {}}).value;
    const Motion actual = t.step(t.subject.mirrored(t.start), t.dt);
    require(actual.value == expected.value && actual.velocity == expected.velocity, "the mirror image differs");
  });
}

TEST_P(EverySmoother, NeverBreaksItsSpeedLimit) {
  check({Kind::capped, Kind::move_towards}, 30, [](Trial& t) {
    Motion motion = t.start;
    for (int frame = 0; frame < 10; ++frame) {
      const Motion next = t.step(motion, t.dt);
      const double limit = t.smoother.max_speed * (1 + 4 * t.subject.epsilon);
      require_within(t.subject.distance(motion.value, next.value), limit * t.dt + t.rounding(), "the move");
      require_within(norm(next.velocity), limit, "the speed");
      motion = next;
    }
  });
}

TEST_P(EverySmoother, ChangesNothingWithoutTimeOrATarget) {
  check(15, [](Trial& t) {
    if (any_index(4) == 0) t.start.value = t.target;
    for (const double dt : {0.0, -0.0, -t.dt, -endless_number, no_number}) {
      require(same_bits(t.step(t.start, dt), t.start), "it moved in no time");
    }
    t.target[static_cast<std::size_t>(any_index(static_cast<int>(t.subject.size)))] = no_number;
    require(same_bits(t.step(t.start, t.dt), t.start), "it moved towards NaN");
  });
}

TEST_P(EverySmoother, RecoversFromNumbersThatAreNotFinite) {
  check(15, [](Trial& t) {
    const double bad = any_of_these({no_number, endless_number, -endless_number});
    Motion lost = t.start;
    lost.value[static_cast<std::size_t>(any_index(static_cast<int>(t.subject.size)))] = bad;
    require(t.has_arrived(t.step(lost, t.dt)), "it did not snap to the target");
    if (!t.smoother.has_velocity()) return;
    require(same_bits(t.step({t.start.value, {bad}}, t.dt), t.step({t.start.value, {}}, t.dt)),
            "a bad velocity did not count as zero");
  });
}

TEST_P(EverySmoother, ArrivesExactlyWithoutLingeringInDenormals) {
  check(6, [](Trial& t) {
    // The slowest motion here dies away at a tenth of the rate, and has under 150 e-foldings to go.
    const auto most_steps = static_cast<int>(2000 / (t.smoother.rate * t.dt)) + 100;
    Motion motion = t.start;
    int in_denormals = 0;
    for (int steps = 0; !t.has_arrived(motion); ++steps) {
      require_within(steps, most_steps, "the steps taken");
      motion = t.step(motion, t.dt);
      if (t.left(motion) > 0 && t.left(motion) < std::numeric_limits<float>::min()) ++in_denormals;
    }
    require_within(in_denormals, 1, "the steps among denormals");
    require(t.has_arrived(t.step(motion, t.dt)), "it left the target again");
  });
}

TEST_P(EverySmoother, NeverPassesItsTargetWithoutAVelocity) {
  check({Kind::smooth, Kind::smooth_moving, Kind::move_towards}, 20, [](Trial& t) {
    Motion motion = t.start;
    for (int frame = 0; frame < 30; ++frame) {
      const Motion next = t.step(motion, t.dt);
      const double detour = t.subject.distance(motion.value, next.value) + t.left(next) - t.left(motion);
      require_within(detour, t.rounding(), "it left the shortest way");
      for (std::size_t i = 0; i < t.subject.size && t.subject.shape == Shape::flat; ++i) {
        const auto [low, high] = std::minmax(motion.value[i], t.target[i]);
        require(low <= next.value[i] && next.value[i] <= high, "it passed the target");
      }
      motion = next;
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Types, EverySmoother, testing::Range(std::size_t{0}, subjects().size()),
                         [](const auto& type) { return subjects()[type.param].name; });

}  // namespace
}  // namespace cotween::test
