// expect: Invoke would drop this coroutine
#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Script : MonoBehaviour {
  IEnumerator Foo();
  void Start() override { Invoke(&Script::Foo, 1); }
};
