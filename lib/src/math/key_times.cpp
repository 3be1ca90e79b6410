#include "cotween/math/key_times.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "cotween/math/scalar.hpp"

namespace cotween::detail {

double wrapped_time(double time, double first, double last, TrackEnds ends) {
  if (std::isnan(time)) return first;
  if (time >= first && time <= last) return time;
  const Wrap wrap = time < first ? ends.before : ends.after;
  if (wrap == Wrap::clamp || std::isinf(time)) return time < first ? first : last;
  const double span = last - first;
  return std::min(last, first + (wrap == Wrap::loop ? repeated(time - first, span) : reflected(time - first, span)));
}

Error key_not_finite(std::size_t index, const char* field) {
  return {"Track: the " + std::string(field) + " of key " + std::to_string(index) +
          " is not finite; remove the key or give it finite numbers."};
}

Error key_ease_faulty(std::size_t index, std::string_view fault) {
  return {"Track: in key " + std::to_string(index) + ", " + std::string(fault)};
}

Result<KeyTimes> KeyTimes::make(std::vector<double> times, TrackEnds ends) {
  if (times.empty()) return Error{"Track: there are no keys; pass at least one."};
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (!std::isfinite(times[i])) return key_not_finite(i, "time");
    if (i > 0 && times[i] < times[i - 1]) {
      return Error{"Track: key " + std::to_string(i) + " is at " + number_text(times[i]) + " s, before key " +
                   std::to_string(i - 1) + " at " + number_text(times[i - 1]) + " s; sort the keys by time."};
    }
  }
  KeyTimes made;
  made.times_ = std::move(times);
  made.ends_ = ends;
  return made;
}

KeyTimes::Place KeyTimes::locate(double time) const {
  // A time before the keys must not see a jump that happens at the first key's time.
  if (std::isnan(time) || (time < times_.front() && (ends_.before == Wrap::clamp || std::isinf(time)))) return {0, 0};
  time = wrapped_time(time, times_.front(), times_.back(), ends_);
  const auto next = std::upper_bound(times_.begin(), times_.end(), time);
  const auto index = static_cast<std::size_t>(next - times_.begin()) - 1;
  return {index, next == times_.end() ? 0 : fraction_between(times_[index], *next, time)};
}

std::optional<std::size_t> KeyTimes::key_all_but_at(double time, const Place& place) const {
  const double slack = std::min(std::abs(time) * 1e-6, 1e-4);
  const double past_end = time - times_.back();
  if (past_end > 0 && past_end <= slack && ends_.after == Wrap::loop) return times_.size() - 1;
  if (place.fraction <= 0.5) return std::nullopt;
  const double next = times_[place.index + 1];
  if ((1 - place.fraction) * (next - times_[place.index]) > slack) return std::nullopt;
  const bool begins_a_lap =
      next == times_.back() &&
      (past_end > 0 ? ends_.after == Wrap::loop : time < times_.front() && ends_.before == Wrap::loop);
  return locate(begins_a_lap ? times_.front() : next).index;
}

}  // namespace cotween::detail
