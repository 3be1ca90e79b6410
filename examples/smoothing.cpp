// Stateless smoothing derives motion from the program's real state. Two bars follow a player's health, which changes
// whenever it likes and tells nobody.
#include <cotween/cotween.hpp>
#include <cstdio>
#include <string>

using namespace cotween;

namespace {

std::string bar(float health) {
  std::string text(25, '.');
  const auto filled = static_cast<std::size_t>(health / 4);
  return text.replace(0, filled, filled, '#');
}

}  // namespace

int main() {
  constexpr float dt = 0.05f;
  float health = 100;
  float quick = health;
  float gentle = health;
  float gentle_velocity = 0;

  std::printf("health  %-25s  %s\n", "smooth", "smooth_damp");
  for (int frame = 0; frame < 30; ++frame) {
    if (frame == 2 || frame == 7) health -= 40;
    if (frame == 14) health += 60;

    quick = smooth(quick, health, 10, dt);
    gentle = smooth_damp(gentle, health, gentle_velocity, 0.2f, dt);
    std::printf("%6.0f  %s  %s\n", health, bar(quick).c_str(), bar(gentle).c_str());
  }
}
