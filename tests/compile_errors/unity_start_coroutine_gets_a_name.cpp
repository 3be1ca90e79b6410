// expect: coroutines are not started by name alone
#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Script : MonoBehaviour {
  IEnumerator Foo();
  void Start() override { StartCoroutine("Foo"); }
};
