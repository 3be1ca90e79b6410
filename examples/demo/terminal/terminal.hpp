#pragma once

#include <cotween/core/result.hpp>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "app/keys.hpp"
#include "draw/screen.hpp"

struct screen;  // ncurses' own.

namespace demo {

/// The terminal on standard input and output, through ncurses. Its destructor puts the terminal back as it was.
class Terminal {
 public:
  struct Input {
    std::vector<Key> keys;
    bool resized = false;
    bool closed = false;  ///< The terminal has gone away.
  };

  /// Fails, changing nothing, if the terminal is of an unknown kind or cannot move its cursor.
  [[nodiscard]] static cotween::Result<std::unique_ptr<Terminal>> open(Glyphs glyphs);

  Terminal(screen* curses, Glyphs glyphs);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// What has happened since the last call. It does not wait.
  [[nodiscard]] Input read();

  /// An empty screen of the terminal's size.
  [[nodiscard]] Screen blank() const;
  void show(const Screen& frame);

  /// Gives the terminal back and stops the process, as Ctrl-Z asks. The next `show` takes the terminal again.
  void suspend();

 private:
  [[nodiscard]] short pair_for(const Cell& cell);

  screen* curses_;
  Look look_;
  std::map<std::pair<int, int>, short> pairs_;  // By foreground and background.
};

}  // namespace demo
