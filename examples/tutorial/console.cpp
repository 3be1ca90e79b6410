#include "console.hpp"

#include <termios.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <iostream>
#include <thread>

namespace {

constexpr std::chrono::duration<float> frame_time{1.0f / 60};
constexpr std::size_t frames_per_script_key = 6;

volatile std::sig_atomic_t was_signalled = 0;

Key key_of(char letter) {
  switch (letter) {
    case 'a': return Key::left;
    case 'd': return Key::right;
    case 'w': return Key::up;
    default: return Key::none;
  }
}

}  // namespace

/// While it lives, keys arrive unbuffered and unechoed, and output goes to a screen of its own.
class Console::Terminal {
 public:
  Terminal() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { was_signalled = 1; });
    tcgetattr(STDIN_FILENO, &saved_);
    termios raw = saved_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    std::cout << "\x1b[?1049h\x1b[?25l";
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() {
    std::cout << "\x1b[?25h\x1b[?1049l" << std::flush;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &saved_);
  }

  /// The next key's letter, or 0 if none is waiting. An arrow is an escape, then `[` or `O`, then A to D.
  static char read_letter() {
    if (was_signalled != 0) return 'q';
    const char first = read_byte();
    if (first != '\x1b' || read_byte() == 0) return first;
    const char arrow = read_byte();
    return arrow >= 'A' && arrow <= 'D' ? "wsda"[arrow - 'A'] : '\0';
  }

 private:
  static char read_byte() {
    char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : '\0';
  }

  termios saved_{};
};

Console::Console(std::optional<std::string> script) {
  if (!script && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0) terminal_ = std::make_unique<Terminal>();
  script_ = std::move(script).value_or("d.w.......");
}

Console::~Console() {
  terminal_.reset();
  std::cout << picture();
}

bool Console::next_frame() {
  char letter = 0;
  if (terminal_) {
    std::cout << "\x1b[H" << picture() << "Keys: the arrows, or a, d and w. q quits.\n" << std::flush;
    std::this_thread::sleep_until(last_frame_ + std::chrono::duration_cast<std::chrono::microseconds>(frame_time));
    const auto now = std::chrono::steady_clock::now();
    dt_ = std::chrono::duration<float>(now - last_frame_).count();
    last_frame_ = now;
    letter = Terminal::read_letter();
  } else {
    const std::size_t index = frame_ / frames_per_script_key;
    if (frame_++ % frames_per_script_key == 0) letter = index < script_.size() ? script_[index] : 'q';
    dt_ = frame_time.count();
  }
  if (letter == 'q') return false;
  key_ = key_of(letter);
  grid_.assign(rows, std::string(columns, ' '));
  return true;
}

void Console::draw(float x, float y, std::string_view text) {
  const long row = std::lround(y);
  if (row < 0 || row >= rows) return;
  long column = std::lround(x - static_cast<float>(text.size() - 1) / 2);
  for (const char letter : text) {
    if (column >= 0 && column < columns)
      grid_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = letter;
    ++column;
  }
}

std::string Console::picture() const {
  std::string text;
  for (const std::string& row : grid_) text += '|' + row + "|\n";
  return text;
}
