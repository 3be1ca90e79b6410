#pragma once

#include <source_location>
#include <string>

namespace cotween {

/// A report of something that the library refused, dropped or caught. Made in release builds too.
struct Diagnostic {
  /// Why a report was made.
  enum class Kind {
    misuse,     ///< A call had a bad argument or came at a bad time, and changed nothing.
    overload,   ///< Work was dropped so that a tick could return.
    exception,  ///< An exception reached the top of a job.
    log,        ///< A Unity script's `Debug::Log`: no fault.
    warning,    ///< Its `Debug::LogWarning`.
    error,      ///< Its `Debug::LogError`, or a failed `Debug::Assert`.
  };

  Kind kind = Kind::misuse;    ///< Lets a sink choose a log level.
  std::string call;            ///< The function that was called, such as "tween".
  std::string message;         ///< What was wrong, how to mend it, and what happened instead.
  std::source_location where;  ///< The user's call. Line 0 when it is not known.
};

/// One line, with no newline: "door.cpp:41: tween: the duration is -0.5 s; pass zero or more. ..."
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

/// Receives diagnostics.
class DiagnosticSink {
 public:
  virtual ~DiagnosticSink() = default;
  /// Called on the thread that made the report. It must not throw.
  virtual void on_diagnostic(const Diagnostic& diagnostic) = 0;
};

/// While it lives, `sink` gets this thread's diagnostics that would go to standard error: those of free functions,
/// and those of a scheduler with no observer. The newest redirect wins. Destroy it on the thread that made it.
class DiagnosticRedirect {
 public:
  explicit DiagnosticRedirect(DiagnosticSink& sink);
  ~DiagnosticRedirect();
  DiagnosticRedirect(const DiagnosticRedirect&) = delete;
  DiagnosticRedirect& operator=(const DiagnosticRedirect&) = delete;

 private:
  friend void report(const Diagnostic& diagnostic);

  DiagnosticSink* sink_;
  DiagnosticRedirect* older_;
};

/// Sends `diagnostic` to this thread's newest `DiagnosticRedirect`, or else to standard error. A call from inside a
/// redirect's sink goes on to the next older one.
void report(const Diagnostic& diagnostic);

namespace detail {

/// A number as messages show it: "-0.5", "NaN", "infinite".
[[nodiscard]] std::string number_text(double value);

/// "door.cpp:41", or "" for a place that is not known.
[[nodiscard]] std::string place_text(const std::source_location& where);

/// Lets a `static_assert` fail only when its template is used.
template <class...>
inline constexpr bool never = false;

}  // namespace detail
}  // namespace cotween
