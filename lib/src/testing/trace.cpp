#include "cotween/testing/trace.hpp"

#include <ostream>
#include <utility>

#include "testing/measure.hpp"

namespace cotween::verify {

std::vector<double> AnyTrace::numbers(std::size_t index) const {
  const detail::Point& point = samples_[index].point;
  return point.numbers.empty() ? detail::offset_between(samples_.front().point, point) : point.numbers;
}

void AnyTrace::add_point(double time, detail::Point point) {
  samples_.push_back({time, std::move(point), std::exchange(next_is_cut_, false)});
}

std::ostream& operator<<(std::ostream& out, const AnyTrace& trace) {
  if (trace.empty()) return out << "an empty trace";
  const auto sample = [&](std::size_t i) {
    return detail::numbers_text(trace.numbers(i)) + " at " + detail::short_text(trace.time(i)) + " s";
  };
  if (trace.size() == 1) return out << "1 sample, " << sample(0);
  return out << trace.size() << " samples, from " << sample(0) << " to " << sample(trace.size() - 1);
}

}  // namespace cotween::verify
