// The names of the enumerators.

#include <array>

#include "cotween/task/handle.hpp"
#include "cotween/task/timing.hpp"

namespace cotween {
namespace {

template <class Enum, std::size_t Count>
const char* enumerator_name(Enum value, const std::array<const char*, Count>& names) {
  const auto index = static_cast<std::size_t>(value);
  return index < Count ? names[index] : "unknown";
}

}  // namespace

const char* to_string(Outcome outcome) {
  return enumerator_name(outcome, std::array{"completed", "stopped", "replaced", "failed", "already_ended"});
}

const char* to_string(Phase phase) {
  return enumerator_name(phase, std::array{"fixed", "update", "late", "end_of_frame"});
}

const char* to_string(WaitKind kind) {
  return enumerator_name(kind,
                         std::array{"nothing", "frame", "condition", "delay", "tween", "job", "event", "all", "race"});
}

}  // namespace cotween
