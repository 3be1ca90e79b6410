// The only file that includes ncurses.
#include "terminal/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <limits>
#include <string>

#include "draw/palette.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>
// term.h has a macro for each capability.
#undef tab
#undef back_tab

namespace demo {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

/// Asks the terminal's description, and does not touch the terminal.
bool can_move_cursor() {
  int error = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &error) == ERR) return false;
  const bool can = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return can;
}

Colors start_colors() {
  if (!environment("NO_COLOR").empty() || !has_colors() || start_color() == ERR || COLORS < 8) return Colors::none;
  // With more than 256, a colour's number is its red, green and blue, and not its place in the palette.
  if (COLORS == 256) return Colors::many;
  return use_default_colors() == ERR ? Colors::none : Colors::few;
}

std::optional<Key> key_of(int code) {
  switch (code) {
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_BTAB: return Key::back_tab;
    case KEY_PPAGE: return Key::page_up;
    case KEY_NPAGE: return Key::page_down;
    case KEY_ENTER:
    case '\n': return Key::enter;
    case '\t': return Key::tab;
    case ' ': return Key::space;
    default: return code < 128 ? key_named(std::string{static_cast<char>(std::tolower(code))}) : std::nullopt;
  }
}

/// Reads the rest of an escape sequence that the terminal's description lacks, so that its letters do not act as keys.
/// Arrows still count: with a modifier, or in the terminal's other cursor mode.
std::optional<Key> key_after_escape() {
  int code = getch();
  if (code != '[' && code != 'O') return code == ERR ? std::nullopt : key_of(code);
  code = getch();
  while (code >= ' ' && code < '@') code = getch();
  if (code < 'A' || code > 'D') return std::nullopt;
  return std::array{Key::up, Key::down, Key::right, Key::left}[static_cast<std::size_t>(code - 'A')];
}

attr_t attributes_of(const Cell& cell, Colors colors) {
  if (cell.emphasis == Emphasis::reverse) return A_REVERSE;
  if (cell.emphasis == Emphasis::bold) return A_BOLD;
  return colors != Colors::many && cell.color == ink::faint ? A_DIM : A_NORMAL;
}

}  // namespace

cotween::Result<std::unique_ptr<Terminal>> Terminal::open(Glyphs glyphs) {
  SCREEN* curses = can_move_cursor() ? newterm(nullptr, stdout, stdin) : nullptr;
  if (curses) return std::make_unique<Terminal>(curses, glyphs);
  return cotween::Error{"TERM is '" + environment("TERM") + "', which cannot be drawn on; try TERM=xterm-256color"};
}

Terminal::Terminal(screen* curses, Glyphs glyphs) : curses_(curses), look_{glyphs, start_colors()} {
  cbreak();
  noecho();
  nodelay(stdscr, true);
  keypad(stdscr, true);
  set_escdelay(25);
  curs_set(0);
  typeahead(-1);  // Or else a held key keeps frames from being drawn.
}

Terminal::~Terminal() {
  endwin();
  delscreen(curses_);
}

Terminal::Input Terminal::read() {
  constexpr int escape = 27;
  Input input;
  for (int code = getch(); code != ERR; code = getch()) {
    input.resized = input.resized || code == KEY_RESIZE;
    if (const std::optional<Key> key = code == escape ? key_after_escape() : key_of(code)) input.keys.push_back(*key);
  }
  pollfd line{.fd = STDIN_FILENO, .events = 0, .revents = 0};
  input.closed = poll(&line, 1, 0) > 0 && (line.revents & POLLHUP) != 0;
  return input;
}

Screen Terminal::blank() const { return {COLS, LINES, look_}; }

void Terminal::show(const Screen& frame) {
  // Fades use up colour pairs. They are handed out anew between frames, never within one.
  if (static_cast<int>(pairs_.size()) > std::min(COLOR_PAIRS, 8192) * 3 / 4 && look_.colors == Colors::many) {
    pairs_.clear();
  }
  std::vector<cchar_t> row(static_cast<std::size_t>(frame.width()));
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const Cell& cell = frame.at(x, y);
      const std::array<wchar_t, 2> text{static_cast<wchar_t>(cell.glyph), 0};
      setcchar(&row[static_cast<std::size_t>(x)], text.data(), attributes_of(cell, look_.colors), pair_for(cell),
               nullptr);
    }
    mvadd_wchnstr(y, 0, row.data(), frame.width());
  }
  refresh();
}

void Terminal::suspend() {
  endwin();
  struct sigaction stop = {};
  struct sigaction before = {};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &before);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &before, nullptr);
}

short Terminal::pair_for(const Cell& cell) {
  constexpr int terminals_own = -1;
  if (look_.colors == Colors::none) return 0;
  std::pair colors{nearest_of_8(cell.color), terminals_own};
  if (look_.colors == Colors::many) {
    colors = {nearest_of_256(cell.color), nearest_of_256(cell.background)};
  } else if (colors.first == COLOR_WHITE) {
    return 0;  // The terminal's own text colour shows on a light background too.
  }
  if (const auto known = pairs_.find(colors); known != pairs_.end()) return known->second;
  const int next = static_cast<int>(pairs_.size()) + 1;
  if (next >= std::min<int>(COLOR_PAIRS, std::numeric_limits<short>::max())) return 0;
  init_pair(static_cast<short>(next), static_cast<short>(colors.first), static_cast<short>(colors.second));
  return pairs_[colors] = static_cast<short>(next);
}

}  // namespace demo
