#pragma once

#include <cotween/task/observer.hpp>
#include <memory>
#include <sstream>
#include <string>

namespace demo {

/// Where the library's messages go, so that none lands on the screen: all to the file of `--log`, and warnings and
/// errors also to standard error, once the logbook is destroyed.
class Logbook {
 public:
  /// `file` is appended to, and may be empty for none.
  explicit Logbook(const std::string& file);
  Logbook(const Logbook&) = delete;
  Logbook& operator=(const Logbook&) = delete;
  ~Logbook();

  [[nodiscard]] cotween::Observer& observer() const { return *observer_; }

  /// Why the file could not be opened or written. Empty if it could.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  std::string problem_;
  std::ostringstream warnings_;
  std::unique_ptr<cotween::Observer> observer_;
};

}  // namespace demo
