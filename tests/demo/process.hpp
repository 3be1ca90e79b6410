#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <string>
#include <vector>

namespace demo::test {

/// The demo's program, in a new pseudo-terminal of 80 by 24 that is its controlling terminal.
class InTerminal {
 public:
  /// Each of `environment` is NAME=VALUE, and overrides the defaults: a UTF-8 xterm with 256 colours.
  explicit InTerminal(std::vector<std::string> arguments, std::vector<std::string> environment = {})
      : keyboard_(posix_openpt(O_RDWR | O_NOCTTY)) {
    grantpt(keyboard_);
    unlockpt(keyboard_);
    line_ = open(ptsname(keyboard_), O_RDWR | O_NOCTTY);
    resize(80, 24);
    settings_before_ = settings();
    environment.insert(environment.begin(), {"TERM=xterm-256color", "LC_ALL=C.UTF-8", "NO_COLOR="});
    arguments.insert(arguments.begin(), DEMO_PROGRAM);
    child_ = fork();
    if (child_ == 0) become(arguments, environment);
  }
  InTerminal(const InTerminal&) = delete;
  InTerminal& operator=(const InTerminal&) = delete;
  ~InTerminal() {
    if (child_ > 0) signal(SIGKILL);
    if (child_ > 0) waitpid(child_, nullptr, 0);
    close(line_);
    hang_up();
  }

  [[nodiscard]] bool type(std::string_view keys) const { return write(keyboard_, keys.data(), keys.size()) > 0; }
  void signal(int number) const { kill(child_, number); }
  void hang_up() {
    if (keyboard_ >= 0) close(keyboard_);
    keyboard_ = -1;
  }

  void resize(unsigned short columns, unsigned short rows) const {
    const winsize size{.ws_row = rows, .ws_col = columns, .ws_xpixel = 0, .ws_ypixel = 0};
    ioctl(keyboard_, TIOCSWINSZ, &size);
  }

  /// Waits for `text` in the output, after what the last call found.
  [[nodiscard]] bool shows(std::string_view text) {
    const auto limit = Clock::now() + patience;
    while (output_.find(text, seen_) == std::string::npos) {
      if (Clock::now() > limit) return false;
      read_some();
    }
    seen_ = output_.find(text, seen_) + text.size();
    return true;
  }

  /// Waits for the program to exit. -1 if a signal killed it, or if it runs on.
  [[nodiscard]] int exit_status() {
    const auto limit = Clock::now() + patience;
    int status = 0;
    while (waitpid(child_, &status, WNOHANG) == 0) {
      if (Clock::now() > limit) return -1;
      read_some();
    }
    child_ = 0;
    while (read_some()) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  /// Whether the line's modes are as they were before the program began.
  [[nodiscard]] bool has_its_first_settings() const { return settings() == settings_before_; }
  [[nodiscard]] const std::string& output() const { return output_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds patience{30};

  [[noreturn]] void become(std::vector<std::string>& arguments, std::vector<std::string>& environment) const {
    setsid();
    ioctl(line_, TIOCSCTTY, 0);
    for (const int standard : {0, 1, 2}) dup2(line_, standard);
    close(keyboard_);
    for (const char* size : {"LINES", "COLUMNS"}) unsetenv(size);
    for (std::string& setting : environment) putenv(setting.data());
    std::vector<char*> argv(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
    execv(argv[0], argv.data());
    _exit(127);
  }

  [[nodiscard]] std::array<long, 5> settings() const {
    termios modes{};
    tcgetattr(line_, &modes);
    return {modes.c_iflag, modes.c_oflag, modes.c_cflag, modes.c_lflag, fcntl(line_, F_GETFL)};
  }

  bool read_some() {
    pollfd ready{.fd = keyboard_, .events = POLLIN, .revents = 0};
    std::array<char, 4096> bytes{};
    const ssize_t count = poll(&ready, 1, 10) > 0 ? read(keyboard_, bytes.data(), bytes.size()) : 0;
    if (count > 0) output_.append(bytes.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  int keyboard_;
  int line_ = -1;
  pid_t child_ = 0;
  std::array<long, 5> settings_before_{};
  std::string output_;
  std::size_t seen_ = 0;
};

}  // namespace demo::test
