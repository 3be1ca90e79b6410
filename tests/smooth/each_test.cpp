#include "cotween/smooth/each.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "cotween/math/quat.hpp"
#include "cotween/smooth/exponential.hpp"
#include "cotween/smooth/spring.hpp"
#include "math/lane_target.hpp"
#include "support/diagnostics.hpp"

namespace cotween {
namespace {

/// Ordinary numbers of many sizes, with every awkward one now and then.
class Mixture {
 public:
  float next(float size) {
    constexpr std::array awkward{0.0f, -0.0f, NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-44f, 1e-31f, -1.0f};
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    const auto bits = static_cast<std::uint32_t>(state_ >> 33U);
    if (bits % 101 == 0) return awkward[bits / 101 % awkward.size()];
    return size * std::ldexp(static_cast<float>(bits >> 8U), -23 - static_cast<int>(bits % 8));
  }

 private:
  std::uint64_t state_ = 1;
};

struct Crowd {
  explicit Crowd(std::size_t count) {
    Mixture mixture;
    for (std::size_t i = 0; i < count; ++i) {
      targets.push_back(i % 5 == 0 ? 0 : mixture.next(1000));
      values.push_back(i % 7 == 0 ? std::nextafter(targets[i], 0.0f) : mixture.next(1000));
      velocities.push_back(i % 3 == 0 ? 0 : mixture.next(-100));
      speeds.push_back(mixture.next(100));
      damps.push_back({mixture.next(2), i % 20 == 0 ? mixture.next(500) : INFINITY});
      springs.push_back({mixture.next(2000), mixture.next(100), mixture.next(4)});
    }
  }

  std::vector<float> values;
  std::vector<float> targets;
  std::vector<float> velocities;
  std::vector<float> speeds;
  std::vector<Damp> damps;
  std::vector<Spring> springs;
};

/// A span form on the values from `first` on, and the call for one value that it must equal.
struct SpanForm {
  const char* name;
  void (*each)(Crowd& c, std::size_t first, double dt);
  float (*one)(Crowd& c, std::size_t i, double dt);
};

template <class T>
std::span<T> tail(std::vector<T>& all, std::size_t first) {
  return std::span(all).subspan(first);
}

constexpr Damp shared_cap{0.3f, 200};

constexpr std::array<SpanForm, 7> span_forms{{
    {"one speed",
     [](Crowd& c, std::size_t n, double dt) { smooth_each(tail(c.values, n), tail(c.targets, n), 7.3, dt); },
     [](Crowd& c, std::size_t i, double dt) { return smooth(c.values[i], c.targets[i], 7.3, dt); }},
    {"a speed each",
     [](Crowd& c, std::size_t n, double dt) {
       smooth_each(tail(c.values, n), tail(c.targets, n), tail(c.speeds, n), dt);
     },
     [](Crowd& c, std::size_t i, double dt) { return smooth(c.values[i], c.targets[i], c.speeds[i], dt); }},
    {"one smooth time",
     [](Crowd& c, std::size_t n, double dt) {
       smooth_damp_each(tail(c.values, n), tail(c.targets, n), tail(c.velocities, n), 0.3, dt);
     },
     [](Crowd& c, std::size_t i, double dt) {
       return smooth_damp(c.values[i], c.targets[i], c.velocities[i], 0.3, dt);
     }},
    {"one cap",
     [](Crowd& c, std::size_t n, double dt) {
       smooth_damp_each(tail(c.values, n), tail(c.targets, n), tail(c.velocities, n), shared_cap, dt);
     },
     [](Crowd& c, std::size_t i, double dt) {
       return smooth_damp(c.values[i], c.targets[i], c.velocities[i], shared_cap, dt);
     }},
    {"a Damp each",
     [](Crowd& c, std::size_t n, double dt) {
       smooth_damp_each(tail(c.values, n), tail(c.targets, n), tail(c.velocities, n), tail(c.damps, n), dt);
     },
     [](Crowd& c, std::size_t i, double dt) {
       return smooth_damp(c.values[i], c.targets[i], c.velocities[i], c.damps[i], dt);
     }},
    {"one spring",
     [](Crowd& c, std::size_t n, double dt) {
       spring_each(tail(c.values, n), tail(c.targets, n), tail(c.velocities, n), Spring{170, 9}, dt);
     },
     [](Crowd& c, std::size_t i, double dt) {
       return spring(c.values[i], c.targets[i], c.velocities[i], {170, 9}, dt);
     }},
    {"a spring each",
     [](Crowd& c, std::size_t n, double dt) {
       spring_each(tail(c.values, n), tail(c.targets, n), tail(c.velocities, n), tail(c.springs, n), dt);
     },
     [](Crowd& c, std::size_t i, double dt) {
       return spring(c.values[i], c.targets[i], c.velocities[i], c.springs[i], dt);
     }},
}};

testing::AssertionResult equals_single_calls(const SpanForm& form, std::size_t count, std::size_t first) {
  const auto bits = [](float number) { return std::bit_cast<std::uint32_t>(number); };
  Crowd together{count};
  Crowd singly{count};
  for (const double dt : {0.016, 0.0, 1e-9, -1.0, 0.1, double{NAN}, 1.0, 0.016, 2.0, 0.001, 9.0, 0.016, 1e300}) {
    form.each(together, first, dt);
    for (std::size_t i = 0; i < count; ++i) {
      if (i >= first) singly.values[i] = form.one(singly, i, dt);
      if (bits(together.values[i]) != bits(singly.values[i]) ||
          bits(together.velocities[i]) != bits(singly.velocities[i])) {
        return testing::AssertionFailure()
               << form.name << ", value " << i << " of " << count << ", dt " << dt << ": " << together.values[i]
               << " at " << together.velocities[i] << ", not " << singly.values[i] << " at " << singly.velocities[i];
      }
    }
  }
  return testing::AssertionSuccess();
}

TEST(SpanForms, GiveTheBitsOfSingleCallsOnEveryVectorTarget) {
  const test::Diagnostics of_the_awkward_settings;
  for (const detail::LaneTarget target : detail::all_lane_targets) {
    if (!detail::use_lane_target(target)) continue;
    SCOPED_TRACE(detail::lane_target_name(target));
    for (const SpanForm& form : span_forms) {
      EXPECT_TRUE(equals_single_calls(form, 1500, 0));
      for (std::size_t count = 0; count < 40; count += 3) EXPECT_TRUE(equals_single_calls(form, count, count % 4));
    }
  }
}

TEST(SpanForms, RefuseSpansOfDifferentLengths) {
  struct Mismatch {
    std::size_t form;
    void (*spoil)(Crowd&);
    const char* fault;
  };
  const auto short_targets = [](Crowd& c) { c.targets.pop_back(); };
  const auto long_velocities = [](Crowd& c) { c.velocities.push_back(0); };
  for (const auto& [form, spoil, fault] : {
           Mismatch{0, short_targets, "smooth_each: there are 9 values but 8 targets; pass spans of one length"},
           {1, [](Crowd& c) { c.speeds.clear(); }, "9 values but 0 speeds"},
           {2, long_velocities, "smooth_damp_each: there are 9 values but 10 velocities"},
           {3, short_targets, "8 targets"},
           {4, [](Crowd& c) { c.damps.pop_back(); }, "8 settings"},
           {5, long_velocities, "spring_each: there are 9 values but 10 velocities"},
           {6, [](Crowd& c) { c.springs.pop_back(); }, "8 settings"},
       }) {
    test::Diagnostics diagnostics;
    Crowd crowd{9};
    spoil(crowd);
    const Crowd before = crowd;
    span_forms[form].each(crowd, 0, 0.1);
    EXPECT_EQ(crowd.values, before.values);
    EXPECT_EQ(crowd.velocities, before.velocities);
    ASSERT_EQ(diagnostics.lines.size(), 1) << fault;
    EXPECT_THAT(diagnostics.lines[0], testing::HasSubstr(fault));
    EXPECT_THAT(diagnostics.lines[0], testing::HasSubstr("each_test.cpp:"));
  }
}

TEST(SpanForms, SkipValuesWithABadSettingAndReportTheFirst) {
  test::Diagnostics diagnostics;
  std::array<float, 3> values{};
  smooth_each(values, std::array{1.0f, 1.0f, 1.0f}, std::array{-1.0f, INFINITY, -2.0f}, 0.1);
  EXPECT_EQ(values, (std::array{0.0f, 1.0f, 0.0f}));
  ASSERT_EQ(diagnostics.lines.size(), 1);
  EXPECT_THAT(diagnostics.lines[0], testing::HasSubstr("smooth_each: the speed is -1"));
}

TEST(SpanForms, TakeAnySmoothableType) {
  const std::vector targets{Quat{}, Quat::from_axis_angle({1, 2, 3}, 2)};
  std::vector<Quat> rotations(2);
  std::vector<Vec3> spins(2);
  spring_each(rotations, targets, spins, Spring{}, 0.1);
  Vec3 spin{};
  EXPECT_EQ(rotations[1], spring(Quat{}, targets[1], spin, {}, 0.1));
  EXPECT_EQ(spins[1], spin);
}

}  // namespace
}  // namespace cotween
