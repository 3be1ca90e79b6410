#include <cmath>
#include <numbers>

#include "cotween/unity/scene.hpp"
#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {
namespace {

/// The parent's axes are x to (0, 0, -2), y to (0, 3, 0) and z to (4, 0, 0).
struct Transforms : LoopTest {
  Transforms() {
    parent.SetPositionAndRotation({1, 2, 3}, Quaternion::Euler(0, 90, 0));
    parent.setLocalScale({2, 3, 4});
    child.SetParent(parent, false);
  }

  static Transform make(const char* name = "") { return GameObject::Create(name).transform(); }

  Transform parent = make("parent");
  Transform child = make("child");
};

static_assert(!std::is_assignable_v<decltype(Transform{}.position()), Vector3>);

TEST_F(Transforms, WorldValuesGoThroughEveryAncestor) {
  const Transform leaf = make();
  leaf.SetParent(child, false);
  child.SetLocalPositionAndRotation({1, 1, 1}, Quaternion::Euler(0, 0, 90));
  leaf.setLocalPosition({1, 0, 0});
  EXPECT_TRUE(is_near(child.position(), {5, 5, 1}));
  EXPECT_TRUE(is_near(leaf.position(), {5, 8, 1}));
  EXPECT_TRUE(is_near(leaf.lossyScale(), {3, 2, 4}));
  EXPECT_TRUE(is_near(leaf.eulerAngles(), {0, 90, 90}, 1e-3f));
  EXPECT_TRUE(is_near(leaf.right(), Vector3::up) && is_near(leaf.forward(), Vector3::right));
  EXPECT_TRUE(is_near(leaf.TransformPoint(0, 1, 1), {9, 8, 3}));
  EXPECT_TRUE(is_near(leaf.InverseTransformPoint({9, 8, 3}), {0, 1, 1}));
  EXPECT_TRUE(is_near(leaf.TransformVector({0, 1, 1}), {4, 0, 2}));
  EXPECT_TRUE(is_near(leaf.InverseTransformVector({4, 0, 2}), {0, 1, 1}));
  EXPECT_TRUE(is_near(leaf.InverseTransformDirection({1, 0, 1}), {0, 1, 1}));
  leaf.setPosition({1, 2, 3});
  leaf.setEulerAngles({0, 90, 0});
  EXPECT_TRUE(is_near(leaf.localPosition(), {-1, 1, -1}));
  EXPECT_TRUE(is_near(leaf.localEulerAngles(), {0, 0, 270}, 1e-3f));
}

TEST_F(Transforms, SetParentKeepsTheWorldOrTheLocalValues) {
  const Transform free = make();
  free.setPosition({5, 5, 1});
  free.setParent(parent);
  EXPECT_TRUE(is_near(free.localPosition(), {1, 1, 1}));
  EXPECT_TRUE(is_near(free.localScale(), {0.25f, 1.0f / 3, 0.5f}));
  EXPECT_TRUE(is_same_turn(free.rotation(), Quaternion::identity));
  parent.DetachChildren();
  EXPECT_TRUE(is_near(child.localScale(), {2, 3, 4}) && is_near(free.localScale(), Vector3::one));
  EXPECT_EQ(parent.childCount(), 0);
}

TEST_F(Transforms, AParentOfNoSizeGivesNoInfinity) {
  parent.setLocalScale({0, 1, 1});
  const Transform free = make();
  free.SetParent(parent);
  EXPECT_TRUE(is_near(free.localPosition(), {0, -2, -1}));
  EXPECT_TRUE(is_near(free.localScale(), Vector3::one));
}

TEST_F(Transforms, TranslateRotateAndLookAtUseTheRightAxes) {
  child.Translate(0, 0, 2);
  EXPECT_TRUE(is_near(child.position(), {3, 2, 3}));
  child.Translate({0, 0, 2}, Space::World);
  EXPECT_TRUE(is_near(child.position(), {3, 2, 5}));
  child.Rotate(90, 0, 0);
  EXPECT_TRUE(is_near(child.forward(), Vector3::down) && is_near(child.up(), Vector3::right));
  child.Rotate(Vector3::right, 90, Space::World);
  EXPECT_TRUE(is_near(child.forward(), Vector3::back));
  child.RotateAround({3, 0, 0}, Vector3::up, 90);
  EXPECT_TRUE(is_near(child.position(), {8, 2, 0}) && is_near(child.forward(), Vector3::left));
  child.LookAt({8, 2, 9});
  child.LookAt(child);
  child.LookAt(Transform{});
  EXPECT_TRUE(is_same_turn(child.rotation(), Quaternion::identity));
  child.setRight(Vector3::up);
  EXPECT_TRUE(is_near(child.up(), Vector3::left));
}

TEST_F(Transforms, ChildrenKeepTheirOrder) {
  for (const char* name : {"1", "2", "3", "4"}) make(name).SetParent(parent);
  const auto names = [this] {
    std::string all;
    for (const Transform each : parent) all += each.name();
    return all;
  };
  child.SetSiblingIndex(2);
  EXPECT_EQ(names(), "12child34");
  EXPECT_EQ(child.GetSiblingIndex(), 2);
  parent.GetChild(3).SetAsFirstSibling();
  parent.GetChild(1).SetAsLastSibling();
  EXPECT_TRUE(child.IsChildOf(parent) && !parent.IsChildOf(child) && child.root() == parent);
  Destroy(child.gameObject());
  frames(1);
  EXPECT_EQ(names(), "3241");
}

TEST_F(Transforms, MistakesAreReportedAndChangeNothing) {
  parent.SetParent(child);
  expect_diagnostic("one of its descendants");
  EXPECT_EQ(parent.GetChild(1), nullptr);
  expect_diagnostic("has no child 1");
  child.setPosition({NAN, 0, 0});
  expect_diagnostic("transform_test.cpp");
  child.Rotate(Vector3::up, INFINITY);
  expect_diagnostic("Transform::Rotate: a number for \"child\"");
  PlayerLoop other;
  child.SetParent(GameObject::Create(other));
  expect_diagnostic("another loop");
  EXPECT_TRUE(child.parent() == parent && !parent.parent() && is_near(child.position(), {1, 2, 3}));
}

TEST_F(Transforms, AnEngineReadsEveryWorldMatrix) {
  child.setLocalPosition({1, 1, 1});
  make("last").gameObject().SetActive(false);
  std::vector<WorldMatrix> matrices(9);
  read_world_matrices(loop, matrices);
  ASSERT_EQ(matrices.size(), 3U);
  const std::array<float, 16> expected{0, 0, -2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 5, 5, 1, 1};
  EXPECT_EQ(matrices[1].transform, child);
  EXPECT_THAT(matrices[1].matrix, testing::Pointwise(testing::FloatNear(1e-5f), expected));
  EXPECT_THAT(child.localToWorldMatrix(), testing::Pointwise(testing::FloatNear(1e-5f), expected));
  EXPECT_TRUE(!matrices[2].activeInHierarchy && matrices[2].matrix[0] == 1 && matrices[2].matrix[12] == 0);
}

TEST_F(Transforms, NativeTweensReplaceRetargetAndKeepVelocity) {
  Scheduler& scheduler = loop.scheduler();
  const Handle older = scheduler.start(tween(child.localPosition(), {10, 0, 0}, 1));
  frames(2);
  const Handle newer = scheduler.start(tween(child.localPosition(), {20, 0, 0}, 1, {.keep_velocity = true}));
  EXPECT_TRUE(!scheduler.running(older) && scheduler.running(newer));
  EXPECT_NEAR(tween_velocity(scheduler, child.localPosition()).x, 10, 0.01);
  EXPECT_TRUE(retarget(scheduler, child.localPosition(), {0, 5, 0}));
  frames(10);
  EXPECT_EQ(child.localPosition(), Vector3(0, 5, 0));
}

TEST_F(Transforms, NativeTweensEndWithTheirTransform) {
  Scheduler& scheduler = loop.scheduler();
  scheduler.start(tween(child.localPosition().y, 1.0f, 9));
  scheduler.start(tween(parent.localPosition(), Vector3::one, 1, {.delay = 5}));
  scheduler.start(tween(child.localRotation(), Quaternion::Euler(0, 90, 0), 9));
  scheduler.start([this]() -> IEnumerator {
    const Defer guard{[this] { note(child ? "alive" : "stopped"); }};
    co_await tween(child.localScale(), Vector3::zero, 9);
  });
  Destroy(parent.gameObject());
  frames(1);
  EXPECT_EQ(log, "stopped@1");
  EXPECT_EQ(scheduler.live(), 0U);
  scheduler.start(tween(child.localPosition(), Vector3::one, 9));
  frames(1);
  EXPECT_EQ(scheduler.live(), 0U);
}

}  // namespace
}  // namespace cotween::unity
