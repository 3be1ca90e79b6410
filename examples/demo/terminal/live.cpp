#include "terminal/live.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <cotween/adapters/asio/frame_loop.hpp>
#include <csignal>

#include "terminal/terminal.hpp"

namespace demo {
namespace {

constexpr int status_for(int signal) { return 128 + signal; }

class LiveSession {
 public:
  LiveSession(App& app, Terminal& terminal, boost::asio::signal_set& signals)
      : app_(app),
        terminal_(terminal),
        signals_(signals),
        frames_(signals.get_executor(), [this](double dt) { run_frame(dt); }, {.fps = app.controls().fps}),
        // Keys are polled, because Asio would make standard input non-blocking, and standard output with it. They have
        // their own loop, so that they act at once at any frame rate.
        input_(signals.get_executor(), [this](double) { read_input(); }, {.fps = 100}) {
    await_signal();
    frames_.start();
    input_.start();
    show();
  }

  [[nodiscard]] int status() const { return status_; }

 private:
  void await_signal() {
    signals_.async_wait([this](boost::system::error_code error, int signal) {
      if (error || !frames_.running()) return;
      if (signal != SIGTSTP) {
        end(status_for(signal));
        return;
      }
      terminal_.suspend();
      await_signal();
      show();
    });
  }

  void run_frame(double dt) {
    app_.frame(now_ += dt);
    show();
  }

  void read_input() {
    const Terminal::Input input = terminal_.read();
    for (const Key key : input.keys) app_.press(key);
    if (input.closed) {
      end(status_for(SIGHUP));
    } else if (input.resized || !input.keys.empty()) {
      show();
    }
  }

  void show() {
    if (app_.finished()) end(0);
    frames_.set_fps(app_.controls().fps);
    Screen frame = terminal_.blank();
    app_.draw(frame);
    terminal_.show(frame);
  }

  void end(int status) {
    status_ = status;
    frames_.stop();
    input_.stop();
    signals_.cancel();
  }

  App& app_;
  Terminal& terminal_;
  boost::asio::signal_set& signals_;
  cotween::FrameLoop frames_;
  cotween::FrameLoop input_;
  double now_ = 0;
  int status_ = 0;
};

}  // namespace

cotween::Result<int> play_live(App& app, Glyphs glyphs) {
  boost::asio::io_context io;
  // The signals are caught from before the terminal is changed until after it is restored. ncurses would handle
  // Ctrl-Z by itself, but it drops one that comes while it draws.
  boost::asio::signal_set signals{io};
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) signals.add(signal);
  const auto terminal = Terminal::open(glyphs);
  if (!terminal) return cotween::Error{terminal.error()};
  LiveSession session{app, **terminal, signals};
  io.run();
  return session.status();
}

}  // namespace demo
