// expect: keep routine = StartCoroutine(Foo()), and call StopCoroutine(routine)
#include <cotween/unity.hpp>

using namespace cotween::unity;

struct Script : MonoBehaviour {
  IEnumerator Foo();
  void OnDisable() override { StopCoroutine(Foo()); }
};
