// cotween-tutorial [STEP [KEYS]]: plays a step of docs/tutorial.md.

#include <iostream>
#include <map>

#include "first_try.hpp"
#include "game.hpp"
#include "steps.hpp"
#include "stretch.hpp"

int main(int argc, char** argv) {
  const std::map<std::string, void (*)(Console&)> steps{
      {"1", step1}, {"2", step2}, {"3", step3}, {"4", play<FirstTry>}, {"6", play<Stretch>}};
  const auto step = steps.find(argc > 1 ? argv[1] : "6");
  const auto keys = argc > 2 ? std::optional<std::string>{argv[2]} : std::nullopt;
  if (step == steps.end() || argc > 3 || keys.value_or("").find_first_not_of("adwq.") != std::string::npos) {
    std::cerr << "Usage: cotween-tutorial [STEP [KEYS]]\n"
                 "STEP is 1, 2, 3, 4 or 6; step 5 is cotween-tutorial-sweep.\n"
                 "KEYS has a, d, w or . for each tenth of a second, such as dd..w.....\n";
    return 2;
  }
  Console console{keys};
  step->second(console);
}
