#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "cotween/core/result.hpp"

namespace cotween {

/// What a track does beyond one of its ends.
enum class Wrap {
  clamp,      ///< Holds the end key's value.
  loop,       ///< Plays again from the other end. At the last key's own time it still gives that key.
  ping_pong,  ///< Plays backwards, then forwards, and so on.
};

/// What a track does before its first key and after its last.
struct TrackEnds {
  Wrap before = Wrap::clamp;  ///< For times under the first key's.
  Wrap after = Wrap::clamp;   ///< For times over the last key's.
};

namespace detail {

/// `time` brought into `first`..`last`. NaN gives `first`, and an infinite time the nearer end.
[[nodiscard]] double wrapped_time(double time, double first, double last, TrackEnds ends);

[[nodiscard]] Error key_not_finite(std::size_t index, const char* field);
[[nodiscard]] Error key_ease_faulty(std::size_t index, std::string_view fault);

/// The part of a `Track` that does not depend on its type: which keys a time falls between.
class KeyTimes {
 public:
  struct Place {
    std::size_t index;  ///< The last key that is not after the time.
    double fraction;    ///< Of the way to the next key. 0 at the last key.
  };

  [[nodiscard]] static Result<KeyTimes> make(std::vector<double> times, TrackEnds ends);

  /// Needs at least one time.
  [[nodiscard]] Place locate(double time) const;

  /// The key that `time` misses only by a clock's rounding, if any: by under a millionth, and under 0.1 ms. `place` is
  /// where `locate` put it.
  [[nodiscard]] std::optional<std::size_t> key_all_but_at(double time, const Place& place) const;

  [[nodiscard]] TrackEnds ends() const { return ends_; }

 private:
  std::vector<double> times_;
  TrackEnds ends_;
};

}  // namespace detail
}  // namespace cotween
