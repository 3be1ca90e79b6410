#pragma once

#include <gmock/gmock.h>

#include <string>

namespace cotween::test {

/// Whether `matcher` refuses `value`, with `reason` in its explanation.
template <class Value, class Matcher>
testing::AssertionResult rejects(const Value& value, const Matcher& matcher, const std::string& reason) {
  testing::StringMatchResultListener listener;
  if (testing::SafeMatcherCast<const Value&>(matcher).MatchAndExplain(value, &listener)) {
    return testing::AssertionFailure() << "it matched";
  }
  if (listener.str().find(reason) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it said: " << listener.str();
}

}  // namespace cotween::test
