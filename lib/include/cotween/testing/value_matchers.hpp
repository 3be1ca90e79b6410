#pragma once

// The matchers that take any GoogleTest matcher. They are inline, so that the library itself need not link GoogleTest.

#include <gmock/gmock.h>

#include <string>

#include "cotween/testing/recording_matchers.hpp"

namespace cotween {
namespace detail {

using AnyTraceMatcher = testing::Matcher<const verify::AnyTrace&>;

inline std::string claim_of(const AnyTraceMatcher& matcher) {
  return testing::DescribeMatcher<const verify::AnyTrace&>(matcher);
}

inline FindTraceFault fault_finder(const AnyTraceMatcher& matcher) {
  return [matcher](const verify::AnyTrace& trace) -> std::string {
    testing::StringMatchResultListener listener;
    if (matcher.MatchAndExplain(trace, &listener)) return {};
    return listener.str().empty() ? "fails this: " + detail::claim_of(matcher) : listener.str();
  };
}

}  // namespace detail

namespace verify {

/// The trace of the watched value `name` matches `matcher`, which may combine others with `AllOf` and the like.
[[nodiscard]] inline RecordingMatcher Value(const std::string& name, const testing::Matcher<const AnyTrace&>& matcher) {
  return detail::whole_value(name, detail::claim_of(matcher), detail::fault_finder(matcher));
}

/// The same for the part of the trace from the last interruption on or, in a run that had none, from the last action.
[[nodiscard]] inline RecordingMatcher ValueAfterInterrupt(const std::string& name,
                                                          const testing::Matcher<const AnyTrace&>& matcher) {
  return detail::value_after_interrupt(name, detail::claim_of(matcher), detail::fault_finder(matcher));
}

}  // namespace verify
}  // namespace cotween
