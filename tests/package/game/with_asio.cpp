#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <cotween/adapters/asio.hpp>

int main() {
  boost::asio::io_context io;
  boost::asio::steady_timer timer{io, std::chrono::milliseconds{1}};
  cotween::Scheduler scheduler;
  cotween::FrameLoop loop{io.get_executor(), scheduler};
  const cotween::Handle job = scheduler.start(timer.async_wait(cotween::use_task));
  int status = 1;
  cotween::async_wait(io.get_executor(), scheduler, job, [&](boost::system::error_code, cotween::Outcome outcome) {
    if (outcome == cotween::Outcome::completed) status = 0;
    loop.stop();
  });
  loop.start();
  io.run();
  return status;
}
