#pragma once

#include <ostream>
#include <string>
#include <utility>

namespace cotween::detail {

/// A GoogleTest matcher made from a function that says what is wrong with a value, or gives "" if nothing is.
template <class FindFault>
class Check {
 public:
  using is_gtest_matcher = void;

  /// `claim` completes "Expected: ...".
  Check(std::string claim, FindFault find_fault) : claim_(std::move(claim)), find_fault_(std::move(find_fault)) {}

  template <class Value>
  bool MatchAndExplain(const Value& value, std::ostream* out) const {
    const std::string fault = find_fault_(value);
    if (out) *out << fault;
    return fault.empty();
  }
  void DescribeTo(std::ostream* out) const { *out << claim_; }
  void DescribeNegationTo(std::ostream* out) const { *out << "not (" << claim_ << ")"; }

 private:
  std::string claim_;
  FindFault find_fault_;
};

}  // namespace cotween::detail
