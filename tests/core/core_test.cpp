#include <gmock/gmock.h>

#include <cmath>
#include <memory>

#include "cotween/core/result.hpp"
#include "cotween/core/seconds.hpp"
#include "support/diagnostics.hpp"

namespace cotween {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Seconds, ConvertsFromNumbersAndDurations) {
  EXPECT_EQ(Seconds(2).count(), 2.0);
  EXPECT_EQ(Seconds(0.25f).count(), 0.25);
  EXPECT_EQ(Seconds(200ms).count(), 0.2);
  EXPECT_EQ(Seconds(2min).count(), 120.0);
  static_assert(!std::is_convertible_v<bool, Seconds>);
}

TEST(Diagnostic, SaysWhereWhatAndHow) {
  const std::source_location here = std::source_location::current();
  EXPECT_EQ(to_string({Diagnostic::Kind::misuse, "tween", "Mend it.", here}),
            "core_test.cpp:" + std::to_string(here.line()) + ": tween: Mend it.");
  EXPECT_EQ(detail::number_text(-0.5), "-0.5");
  EXPECT_EQ(detail::number_text(1234567.0), "1.23457e+06");
  EXPECT_EQ(detail::number_text(1e-9), "1e-09");
  EXPECT_EQ(detail::number_text(-std::nan("")), "NaN");
}

TEST(Diagnostic, GoesToTheNewestRedirectInWhateverOrderTheyEnd) {
  test::Diagnostics oldest;
  auto middle = std::make_unique<test::Diagnostics>();
  auto newest = std::make_unique<test::Diagnostics>();
  middle.reset();
  report({Diagnostic::Kind::misuse, "a", "1", {}});
  EXPECT_THAT(newest->lines, ElementsAre("cotween: a: 1"));
  EXPECT_THAT(oldest.lines, IsEmpty());
  newest.reset();
  report({Diagnostic::Kind::misuse, "b", "2", {}});
  EXPECT_THAT(oldest.lines, ElementsAre("cotween: b: 2"));
}

TEST(Diagnostic, ThatASinkPassesOnGoesToTheNextOlderRedirect) {
  struct Relay : DiagnosticSink {
    void on_diagnostic(const Diagnostic& diagnostic) override {
      report({diagnostic.kind, "relay", diagnostic.message, {}});
    }
  } relay;
  const test::Diagnostics oldest;
  const DiagnosticRedirect first{relay};
  const DiagnosticRedirect second{relay};
  for (const char* message : {"1", "2"}) report({Diagnostic::Kind::misuse, "a", message, {}});
  EXPECT_THAT(oldest.lines, ElementsAre("cotween: relay: 1", "cotween: relay: 2"));
}

TEST(Result, HoldsAValueOrAMessage) {
  const Result<std::string> good = std::string("abc");
  const Result<std::string> bad = Error{"it broke"};
  ASSERT_TRUE(good);
  EXPECT_EQ(good->size(), 3U);
  EXPECT_FALSE(bad);
  EXPECT_EQ(bad.error(), "it broke");
  EXPECT_DEATH((void)bad->size(), "test the result first. it broke");
}

}  // namespace
}  // namespace cotween
