#pragma once

#include <gtest/gtest.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <chrono>
#include <functional>
#include <thread>
#include <vector>

#include "cotween/adapters/asio.hpp"
#include "cotween/task/timeout.hpp"
#include "support/diagnostics.hpp"

namespace cotween::test {

namespace net = boost::asio;
using boost::system::error_code;
using net::ip::tcp;

/// Both ends of a connection on the loopback interface.
struct Connection {
  explicit Connection(net::io_context& io) : client(io), server(io) {
    tcp::acceptor acceptor{io, {net::ip::address_v4::loopback(), 0}};
    client.connect(acceptor.local_endpoint());
    acceptor.accept(server);
    server.set_option(tcp::no_delay{true});
  }

  void send(std::string_view text) { server.send(net::buffer(text.data(), text.size())); }

  tcp::socket client;
  tcp::socket server;
};

/// Runs a context on other threads. Its destructor waits until the context has no work left.
class IoThreads {
 public:
  IoThreads(net::io_context& io, int count) : work_(io.get_executor()) {
    threads_.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) threads_.emplace_back([&io] { io.run(); });
  }
  ~IoThreads() {
    work_.reset();
    for (std::thread& thread : threads_) thread.join();
  }

 private:
  net::executor_work_guard<net::io_context::executor_type> work_;
  std::vector<std::thread> threads_;
};

struct Bridge : ::testing::Test {
  net::io_context io;
  Scheduler scheduler;

  /// Returns only once no operation is pending, so one that was not cancelled hangs the test.
  void run_io() {
    io.restart();
    io.run();
  }

  void tick_until(const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + 60s;
    while (!done()) {
      ASSERT_LT(std::chrono::steady_clock::now(), limit);
      scheduler.tick(0.001);
      std::this_thread::yield();
    }
  }
};

}  // namespace cotween::test
