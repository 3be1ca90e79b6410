#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <iostream>
#include <string_view>

#include "app/app.hpp"
#include "app/simulation.hpp"
#include "terminal/live.hpp"
#include "terminal/logbook.hpp"

namespace {

void say(std::string_view message) { std::cerr << "cotween-demo: " << message << '\n'; }

int refuse(std::string_view message) {
  say(message);
  return 2;
}

demo::Glyphs glyphs_of_locale() {
  std::setlocale(LC_CTYPE, "");
  return std::string_view{nl_langinfo(CODESET)} == "UTF-8" ? demo::Glyphs::unicode : demo::Glyphs::ascii;
}

int play(const demo::Options& options, cotween::Observer& observer) {
  const cotween::DiagnosticRedirect redirect{observer};
  const demo::Glyphs glyphs = glyphs_of_locale();
  if (!options.seconds && !options.csv && isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1) {
    demo::App app{options, options.keys.value_or(std::vector<demo::KeyPress>{}), &observer};
    if (!app.problem().empty()) return refuse(app.problem());
    const cotween::Result<int> status = demo::play_live(app, glyphs);
    if (status) return *status;
    say(status.error() + ". This is the last frame in simulated time.");
  }
  demo::App app{options, demo::simulated_keys(options), &observer};
  if (!app.problem().empty()) return refuse(app.problem());
  demo::simulate(app, options, glyphs, std::cout);
  return std::cout.flush() ? 0 : refuse("could not write to standard output");
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const auto options = demo::parse_options({argv + 1, argv + argc});
    if (!options) return refuse(options.error() + " (see --help)");
    if (!options->help.empty()) {
      std::cout << options->help;
      return 0;
    }
    demo::Logbook logbook{options->log};
    if (!logbook.problem().empty()) return refuse(logbook.problem());
    const int status = play(*options, logbook.observer());
    return logbook.problem().empty() ? status : refuse(logbook.problem());
  } catch (const std::exception& error) {
    // Catching it unwinds the stack, which restores the terminal.
    say(error.what());
    return 1;
  }
}
