#include "terminal/logbook.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/ostream_sink.h>

#include <cotween/adapters/spdlog.hpp>
#include <iostream>

namespace demo {

Logbook::Logbook(const std::string& file) {
  const auto held_back = std::make_shared<spdlog::sinks::ostream_sink_st>(warnings_);
  held_back->set_level(spdlog::level::warn);
  const auto logger = std::make_shared<spdlog::logger>("demo", held_back);
  const auto note = [this](const std::string& what) { problem_ = "--log: " + what; };
  logger->set_error_handler(note);
  if (!file.empty()) {
    try {
      logger->sinks().push_back(std::make_shared<spdlog::sinks::basic_file_sink_st>(file));
    } catch (const spdlog::spdlog_ex& error) {
      note(error.what());
    }
    logger->set_level(spdlog::level::debug);
    logger->flush_on(spdlog::level::debug);  // For `tail -f`.
  }
  logger->set_pattern("%Y-%m-%d %H:%M:%S.%e %-7l %v");
  observer_ = std::make_unique<cotween::SpdlogObserver>(logger);
}

Logbook::~Logbook() { std::cerr << warnings_.str(); }

}  // namespace demo
