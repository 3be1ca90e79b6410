#pragma once

#include <functional>
#include <string>
#include <utility>

#include "cotween/unity/dotween.hpp"
#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {

/// A loop with the subjects of DOTween's reference traces in it, and a list of numbered marks that callbacks leave.
class DoTweenTest : public LoopTest {
 protected:
  DoTweenTest() {
    parent.SetPositionAndRotation({1, 2, 3}, Quaternion::Euler(0, 90, 0));
    parent.setLocalScale(Vector3::one * 2);
    child.SetParent(parent, false);
  }

  template <class T>
  static Tweener to(T& value, std::type_identity_t<T> end, float duration) {
    return DOTween::To([&value] { return value; }, [&value](T next) { value = next; }, end, duration);
  }

  void mark(int number) { marks += (marks.empty() ? "" : " ") + std::to_string(number); }
  TweenCallback marker(int number) {
    return [this, number] { mark(number); };
  }
  std::string take_marks() { return std::exchange(marks, {}); }

  /// Frames of 1/8 s, which floats sum exactly.
  void eighths(int count) { frames(count, 0.125); }

  float x = 0;
  int n = 0;
  Color m = Color::white;
  std::string marks;
  Transform t = GameObject::Create("t").transform();
  Transform parent = GameObject::Create("parent").transform();
  Transform child = GameObject::Create("child").transform();
};

}  // namespace cotween::unity
