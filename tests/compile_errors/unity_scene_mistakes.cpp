// expect: pass transform.gameObject()
// expect: objects are not cloned
// expect: pass the ListenerId that AddListener gave
// expect: this would drop the coroutine
#include <cotween/unity/scene.hpp>

using namespace cotween::unity;

struct Script : SceneBehaviour {
  IEnumerator Foo();
  void Start() override {
    Destroy(transform());
    Instantiate(gameObject());
    done.RemoveListener([this] { Start(); });
    done.AddListener(this, &Script::Foo);
  }
  UnityEvent<> done;
};
