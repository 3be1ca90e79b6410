// expect: pass the Handle that Invoke gave
#include <cotween/unity.hpp>
#include <functional>

using namespace cotween::unity;

struct Script : MonoBehaviour {
  IEnumerator Foo();
  void Cancel(const std::function<void()>& method) { CancelInvoke(method); }
};
