// A Unity stun with knock-back, in which DOTween calls have become native tweens. A second hit may come on any frame.
// The comments hold the C#.

#include <cstdio>

#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Fighter : MonoBehaviour {
  Vector2 position;
  Color tint = Color::white;
  bool stunned = false;
  float speed = 2;
  Coroutine stun;

  void Update() override {
    if (!stunned) position += Vector2::right * speed * Time::deltaTime();
  }

  void Hit(Vector2 push) {
    if (stun != nullptr) StopCoroutine(stun);
    stun = StartCoroutine(Stun(push));

    // sprite.DOColor(Color.white, 0.5f).From(Color.red).SetEase(Ease.Linear);
    scope().start(tween(tint, Color::white, 0.5f).from(Color::red));
  }

  IEnumerator Stun(Vector2 push) {
    stunned = true;
    // In C# the last line clears the flag. This also clears it when the coroutine is stopped, or its tween replaced.
    const Defer recover{[this] { stunned = false; }};

    // yield return transform.DOMove(position + push, 0.5f).WaitForCompletion();
    co_await tween(position, position + push, 0.5f, {.ease = Ease::out_quad});
    co_await WaitForSeconds(0.25f);
  }
};

int main() {
  PlayerLoop loop;
  auto& fighter = loop.add<Fighter>();
  for (int frame = 1; frame <= 12; ++frame) {
    if (frame == 3 || frame == 5) fighter.Hit(Vector2::left * 4);
    loop.frame(0.125);
    std::printf("frame %2d  x %6.2f  flash %.2f%s\n", frame, fighter.position.x, 1 - fighter.tint.g,
                fighter.stunned ? "  stunned" : "");
  }
  return 0;
}
