#pragma once

#include <spdlog/common.h>
#include <spdlog/fwd.h>

#include <memory>

#include "cotween/task/observer.hpp"

namespace cotween {

/// The level of each kind of message. `spdlog::level::off` leaves that kind out.
struct LogLevels {
  using Level = spdlog::level::level_enum;  ///< From `trace` to `critical`, or `off`.

  Level start = spdlog::level::debug;             ///< Before a job first runs.
  Level end = spdlog::level::debug;               ///< With any outcome but `failed`.
  Level failure = spdlog::level::warn;            ///< A job that ends as `failed`.
  Level slot_replacement = spdlog::level::debug;  ///< `Slot::restart`, which is always meant.
  Level value_replacement = spdlog::level::info;  ///< Two tweens on one value, which may be a surprise.
  Level overload = spdlog::level::warn;           ///< Work was dropped so that a tick could return.
  Level misuse = spdlog::level::err;              ///< A bad argument, or a call at a bad time.
  Level exception = spdlog::level::err;           ///< An exception reached the top of a job.
  Level fight = spdlog::level::warn;              ///< Two DOTween tweens on one transform.
  Level log = spdlog::level::info;                ///< A Unity script's `Debug::Log`, `LogWarning` and `LogError`.
  Level warning = spdlog::level::warn;            ///< Its `Debug::LogWarning`.
  Level error = spdlog::level::err;               ///< Its `Debug::LogError`, or a failed `Debug::Assert`.
};

/// Logs a scheduler's starts, ends, replacements and diagnostics, one line each, with the user's call as the message's
/// source location. Names are text, never a format string. A message below the logger's level is not built.
///
///     SpdlogObserver observer{logger};
///     scheduler.set_observer(&observer);
class SpdlogObserver : public Observer {
 public:
  /// With no `logger`, each message goes to spdlog's default logger of that moment.
  explicit SpdlogObserver(std::shared_ptr<spdlog::logger> logger = nullptr, const LogLevels& levels = {});

  void on_start(const JobLabel& job) override;
  void on_end(const JobLabel& job, Outcome outcome) override;
  void on_replace(const Replacement& replacement) override;
  /// Logs it at the level of its kind, and not to standard error.
  void on_diagnostic(const Diagnostic& diagnostic) override;

 private:
  std::shared_ptr<spdlog::logger> logger_;
  LogLevels levels_;
};

}  // namespace cotween
