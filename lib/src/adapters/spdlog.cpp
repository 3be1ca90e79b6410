#include "cotween/adapters/spdlog.hpp"

#include <spdlog/spdlog.h>

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include "core/one_line.hpp"
#include "cotween/task/job_info.hpp"

namespace cotween {
namespace {

std::string at(const std::source_location& where) {
  return where.line() == 0 ? "" : " (" + detail::place_text(where) + ')';
}

std::string named(const JobLabel& job) {
  std::string text = "job " + to_string(job.handle);
  if (!job.name.empty()) text.append(" \"").append(job.name).append("\"");
  return text;
}

template <std::invocable Message>
void write(spdlog::logger* logger, LogLevels::Level level, const std::source_location& where, Message message) {
  if (!logger) logger = spdlog::default_logger_raw();
  if (!logger || level == spdlog::level::off || !(logger->should_log(level) || logger->should_backtrace())) return;
  const std::string line = detail::on_one_line(message());
  logger->log({where.file_name(), static_cast<int>(where.line()), where.function_name()}, level,
              spdlog::string_view_t{line});
}

}  // namespace

SpdlogObserver::SpdlogObserver(std::shared_ptr<spdlog::logger> logger, const LogLevels& levels)
    : logger_(std::move(logger)), levels_(levels) {}

void SpdlogObserver::on_start(const JobLabel& job) {
  write(logger_.get(), levels_.start, job.where, [&] { return named(job) + at(job.where) + " started"; });
}

void SpdlogObserver::on_end(const JobLabel& job, Outcome outcome) {
  write(logger_.get(), outcome == Outcome::failed ? levels_.failure : levels_.end, job.where,
        [&] { return named(job) + at(job.where) + " ended: " + to_string(outcome); });
}

void SpdlogObserver::on_replace(const Replacement& replacement) {
  if (replacement.cause == Replacement::Cause::fight) {
    write(logger_.get(), levels_.fight, replacement.newer, [&] {
      return "the tween" + at(replacement.newer) + " fights the tween" + at(replacement.older) + " over a transform";
    });
    return;
  }
  const bool slot = replacement.cause == Replacement::Cause::slot;
  write(logger_.get(), slot ? levels_.slot_replacement : levels_.value_replacement, replacement.newer, [&] {
    const auto side = [slot](const JobLabel& job, const std::source_location& where) {
      return slot ? named(job) + at(where) : "the tween" + at(where) + " of " + named(job);
    };
    return side(replacement.newer_job, replacement.newer) + " replaces " +
           side(replacement.older_job, replacement.older) + (slot ? " in a slot" : " on the same value");
  });
}

void SpdlogObserver::on_diagnostic(const Diagnostic& diagnostic) {
  LogLevels::Level level = levels_.misuse;
  if (diagnostic.kind == Diagnostic::Kind::overload) level = levels_.overload;
  if (diagnostic.kind == Diagnostic::Kind::exception) level = levels_.exception;
  if (diagnostic.kind == Diagnostic::Kind::log) level = levels_.log;
  if (diagnostic.kind == Diagnostic::Kind::warning) level = levels_.warning;
  if (diagnostic.kind == Diagnostic::Kind::error) level = levels_.error;
  write(logger_.get(), level, diagnostic.where, [&] { return to_string(diagnostic); });
}

}  // namespace cotween
