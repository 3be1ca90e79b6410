#include <langinfo.h>

#include <clocale>
#include <iostream>
#include <string_view>

#include "app/app.hpp"
#include "app/simulation.hpp"

namespace {

int refuse(std::string_view message) {
  std::cerr << "cotween-demo: " << message << '\n';
  return 2;
}

demo::Glyphs glyphs_of_locale() {
  std::setlocale(LC_CTYPE, "");
  return std::string_view{nl_langinfo(CODESET)} == "UTF-8" ? demo::Glyphs::unicode : demo::Glyphs::ascii;
}

}  // namespace

int main(int argc, char** argv) {
  const auto options = demo::parse_options({argv + 1, argv + argc});
  if (!options) return refuse(options.error() + " (see --help)");
  if (!options->help.empty()) {
    std::cout << options->help;
    return 0;
  }
  demo::App app{*options, demo::simulated_keys(*options)};
  if (!app.problem().empty()) return refuse(app.problem());
  demo::simulate(app, *options, glyphs_of_locale(), std::cout);
  return std::cout.flush() ? 0 : refuse("could not write to standard output");
}
