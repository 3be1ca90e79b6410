// A Unity wave spawner, ported line for line: nested coroutines, timed and polled waits, and a delayed Destroy.
// The comments hold the C# wherever more than the punctuation differs.

#include <cstdio>
#include <vector>

#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Enemy : MonoBehaviour {
  static constexpr float lifetime = 1;

  void Start() override { Destroy(this, lifetime); }  // Destroy(gameObject, lifetime);
};

struct WaveSpawner : MonoBehaviour {
  explicit WaveSpawner(PlayerLoop& owner) : loop(owner) {}

  PlayerLoop& loop;
  std::vector<int> waves{2, 3};
  std::vector<BehaviourRef<Enemy>> enemies;  // List<Enemy> enemies;
  WaitForSeconds gap{0.3f};
  int wave = 0;
  bool won = false;

  void Start() override { StartCoroutine(Run()); }

  IEnumerator Run() {
    for (const int count : waves) {
      co_await WaitForSeconds(0.5f);  // yield return new WaitForSeconds(0.5f);
      wave++;
      co_await StartCoroutine(SpawnWave(count));
      co_await WaitUntil([this] { return Alive() == 0; });  // yield return new WaitUntil(() => Alive() == 0);
    }
    won = true;
  }

  IEnumerator SpawnWave(int count) {
    for (int i = 0; i < count; i++) co_await SpawnOne();  // yield return SpawnOne();
  }

  IEnumerator SpawnOne() {
    enemies.emplace_back(loop.add<Enemy>());  // enemies.Add(Instantiate(prefab));
    co_await gap;
  }

  int Alive() const {
    int alive = 0;
    for (const auto& enemy : enemies) {
      if (enemy != nullptr) alive++;
    }
    return alive;
  }
};

int main() {
  PlayerLoop loop;
  const WaveSpawner& spawner = loop.add<WaveSpawner>(loop);
  for (int frame = 1; !spawner.won; ++frame) {
    loop.frame(0.25);
    std::printf("frame %2d  wave %d  enemies %d\n", frame, spawner.wave, spawner.Alive());
  }
  std::puts("All waves cleared.");
  return 0;
}
