// A program built without RTTI, in which GetComponent must still find a component by its bases.

#include "cotween/unity/scene.hpp"

namespace {

using namespace cotween::unity;

struct Padding {
  virtual ~Padding() = default;
};
struct Enemy : SceneBehaviour {};
struct Flier : Enemy {
  using base = Enemy;
};
struct Bat : Padding, Flier {
  using base = Flier;
};
struct Walker : Enemy {};

}  // namespace

int main() {
  const PlayerLoop loop;
  const GameObject cave = GameObject::Create();
  Bat* const bat = &cave.AddComponent<Bat>();
  const bool found = cave.GetComponent<Bat>() == bat && cave.GetComponent<Flier>() == bat &&
                     cave.GetComponent<Enemy>() == bat && cave.GetComponent<MonoBehaviour>() == bat;
  return found && cave.GetComponent<Walker>() == nullptr ? 0 : 1;
}
