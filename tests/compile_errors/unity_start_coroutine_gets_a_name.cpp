// expect: coroutines are not started by name
#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Script : MonoBehaviour {
  IEnumerator Foo();
  void Start() override { StartCoroutine("Foo"); }
};
