#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include <cotween/adapters/spdlog.hpp>
#include <cotween/task/scheduler.hpp>
#include <sstream>

int main() {
  std::ostringstream log;
  cotween::SpdlogObserver observer{
      std::make_shared<spdlog::logger>("game", std::make_shared<spdlog::sinks::ostream_sink_st>(log))};
  cotween::Scheduler scheduler;
  scheduler.set_observer(&observer);
  scheduler.tick(-1);
  return log.str().empty() ? 1 : 0;
}
