#include "cotween/testing/recording.hpp"

#include <ostream>

namespace cotween::verify {

AnyTrace Recording::trace(std::string_view name) const {
  for (const NamedTrace& named : traces) {
    if (named.name == name) return named.trace;
  }
  return {};
}

Recording Recordings::operator[](std::size_t index) const {
  if (index < count_) return make_(index);
  Recording missing;
  missing.error = "there is no run " + std::to_string(index) + "; pass less than " + std::to_string(count_);
  return missing;
}

void PrintTo(const Recording& run, std::ostream* out) { *out << (run.error.empty() ? "a run" : "no run"); }

void PrintTo(const Recordings& runs, std::ostream* out) {
  *out << runs.size() << (runs.size() == 1 ? " run" : " runs");
}

}  // namespace cotween::verify
