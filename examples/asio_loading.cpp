// A loading animation races a socket read and a time limit. The server is in this program, on the loopback interface.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <cotween/adapters/asio.hpp>
#include <cotween/cotween.hpp>
#include <cstdio>
#include <string>

namespace net = boost::asio;
using net::ip::tcp;
using namespace cotween;

namespace {

Task<> serve(tcp::acceptor acceptor) {
  tcp::socket socket = co_await acceptor.async_accept(use_task);
  co_await delay(600ms);
  const std::string level = "The Frozen Keep\n";
  co_await net::async_write(socket, net::buffer(level), use_task);
}

Task<> download(tcp::socket socket, tcp::endpoint server, std::string* level) {
  co_await socket.async_connect(server, use_task);
  co_await net::async_read_until(socket, net::dynamic_buffer(*level), '\n', use_task);
}

Task<> animate() {
  const Defer end_the_line{[] { std::puts(""); }};  // It runs when the animation is stopped.
  for (std::fputs("Loading", stdout);; std::fputs(".", stdout)) {
    std::fflush(stdout);
    co_await delay(50ms);
  }
}

Task<> load(tcp::socket socket, tcp::endpoint server) {
  std::string level;
  // The losers are stopped. If the download is one of them, its read is cancelled.
  const std::size_t winner = co_await race(download(std::move(socket), server, &level), delay(5s), animate());
  std::fputs(winner == 0 ? level.c_str() : "The server did not answer.\n", stdout);
}

}  // namespace

int main() {
  net::io_context io;
  Scheduler scheduler;
  FrameLoop loop{io.get_executor(), scheduler, {.fps = 60}};

  tcp::acceptor acceptor{io, {net::ip::address_v4::loopback(), 0}};
  const tcp::endpoint server = acceptor.local_endpoint();
  scheduler.start(serve(std::move(acceptor)));
  const Handle loading = scheduler.start(load(tcp::socket{io}, server));

  int status = 1;
  async_wait(io.get_executor(), scheduler, loading, [&](boost::system::error_code, Outcome outcome) {
    if (outcome == Outcome::completed) status = 0;
    scheduler.stop_all();
    loop.stop();
  });
  loop.start();
  io.run();
  return status;
}
