#include "cotween/unity/scene.hpp"

#include <memory>
#include <stdexcept>

#include "unity/near.hpp"
#include "unity/script.hpp"

namespace cotween::unity {
namespace {

using Scene = LoopTest;
using testing::ElementsAre;

static_assert(std::is_trivially_copyable_v<GameObject> && std::is_trivially_copyable_v<Transform>);

GameObject child_named(const char* name, GameObject parent) {
  const GameObject child = GameObject::Create(name);
  child.transform().SetParent(parent, false);
  return child;
}

struct Hurts {
  virtual ~Hurts() = default;
  int damage = 3;
};
struct Hazard : SceneBehaviour {
  Vector3 home = transform().position();
};
struct Spikes : Hurts, Hazard {};

TEST_F(Scene, FindGoesByNamePathAndTagAmongActiveObjects) {
  child_named("arm", GameObject::Create("statue"));
  const GameObject robot = GameObject::Create("robot");
  const GameObject arm = child_named("arm", robot);
  const GameObject hand = child_named("hand", arm);
  hand.setTag("Grip");
  EXPECT_EQ(GameObject::Find("hand"), hand);
  EXPECT_EQ(GameObject::Find("arm/hand"), hand);
  EXPECT_EQ(GameObject::Find("/robot/arm"), arm);
  EXPECT_EQ(GameObject::Find("/arm"), nullptr);
  EXPECT_EQ(GameObject::FindWithTag("Grip"), hand);
  EXPECT_EQ(GameObject::FindGameObjectsWithTag("Untagged").size(), 4U);
  EXPECT_TRUE(hand.transform().CompareTag("Grip") && !arm.CompareTag("Grip"));
  arm.SetActive(false);
  EXPECT_TRUE(!GameObject::Find("hand") && !GameObject::Find("robot/arm") && !GameObject::FindWithTag("Grip"));
  EXPECT_EQ(robot.transform().Find("arm/hand"), hand.transform());
  EXPECT_EQ(hand.transform().Find("../.."), robot.transform());
  EXPECT_EQ(robot.transform().Find(""), robot.transform());
  EXPECT_EQ(robot.transform().Find("hand"), nullptr);
}

TEST_F(Scene, ComponentsAreFoundByClassBaseAndInterface) {
  const GameObject room = GameObject::Create("room");
  const GameObject pit = child_named("pit", room);
  pit.transform().setPosition({1, 2, 3});
  auto& plain = pit.AddComponent<Script>();
  auto& spikes = pit.AddComponent<Spikes>();
  auto& outer = room.AddComponent<Hazard>();
  EXPECT_EQ(spikes.home, Vector3(1, 2, 3));
  EXPECT_EQ(spikes.GetComponent<Script>(), &plain);
  EXPECT_EQ(pit.GetComponent<Hazard>(), &spikes);
  EXPECT_EQ(pit.transform().GetComponent<const Hurts>(), &spikes);
  EXPECT_EQ(pit.GetComponent<Transform>(), pit.transform());
  EXPECT_EQ(room.GetComponent<Spikes>(), nullptr);
  EXPECT_THAT(pit.GetComponents<MonoBehaviour>(), ElementsAre(&plain, &spikes));
  EXPECT_THAT(room.GetComponentsInChildren<Hazard>(), ElementsAre(&outer, &spikes));
  EXPECT_THAT(spikes.GetComponentsInParent<Hazard>(), ElementsAre(&spikes, &outer));
  EXPECT_THAT(FindObjectsOfType<Hazard>(), ElementsAre(&spikes, &outer));
  BehaviourRef<Spikes> found;
  EXPECT_TRUE(pit.TryGetComponent(found) && found == &spikes);
  pit.SetActive(false);
  EXPECT_EQ(room.GetComponentInChildren<Spikes>(), nullptr);
  EXPECT_EQ(room.GetComponentInChildren<Spikes>(true), &spikes);
  EXPECT_EQ(room.GetComponentsInChildren<Transform>(true).size(), 2U);
  EXPECT_EQ(FindObjectOfType<Hazard>(), &outer);
}

TEST_F(Scene, SetActiveReachesThroughTheHierarchy) {
  const GameObject top = GameObject::Create();
  const GameObject middle = child_named("middle", top);
  auto& leaf = child_named("leaf", middle).AddComponent<Script>(noting({"OnEnable", "OnDisable", "Update"}));
  leaf.StartCoroutine(noted("never", NextFrame()));
  top.SetActive(false);
  middle.AddComponent<Script>(noting({"Awake"}));
  frames(1);
  EXPECT_TRUE(leaf.activeSelf() && middle.activeSelf() && !middle.activeInHierarchy() && !leaf.isActiveAndEnabled());
  leaf.SetActive(false);
  top.SetActive(true);
  leaf.SetActive(true);
  frames(1);
  EXPECT_EQ(take_log(), "OnEnable@0 OnDisable@0 Awake@1 OnEnable@1 Update@2");
  const GameObject pool = GameObject::Create();
  pool.SetActive(false);
  middle.transform().SetParent(pool);
  middle.transform().SetParent(nullptr);
  EXPECT_EQ(log, "OnDisable@2 OnEnable@2");
}

TEST_F(Scene, AMessageMayToggleItsOwnObject) {
  const GameObject object = GameObject::Create();
  Script::Hooks hooks = noting({"OnEnable", "OnDisable"});
  hooks["Awake"] = [&](Script&) {
    note("Awake");
    object.SetActive(false);
    object.SetActive(true);
  };
  object.AddComponent<Script>(hooks).hooks["OnDisable"] = [object](Script&) { object.SetActive(true); };
  object.AddComponent<Script>(noting({"OnDisable"}, "second"));
  object.SetActive(false);
  EXPECT_EQ(log, "Awake@0 OnEnable@0 OnEnable@0");
  EXPECT_TRUE(object.activeInHierarchy());
}

TEST_F(Scene, DestroyTakesTheComponentsAndTheChildrenThatItThenHas) {
  const GameObject ship = GameObject::Create("ship");
  const GameObject turret = child_named("turret", ship);
  const GameObject smoke = child_named("smoke", ship);
  ship.AddComponent<Hazard>();
  turret.AddComponent<Script>().hooks["OnDestroy"] = [&](Script&) {
    note(turret.transform().parent().name());
    EXPECT_NE(ship.GetComponent<Hazard>(), nullptr);
    smoke.transform().SetParent(ship);
  };
  once_in("Update", [&] {
    Destroy(turret);
    Destroy(ship);
    smoke.transform().SetParent(nullptr);
    EXPECT_TRUE(ship);
  });
  frames(1);
  expect_diagnostic("the parent is being destroyed");
  EXPECT_EQ(log, "ship@1");
  EXPECT_TRUE(ship == nullptr && !turret.transform() && smoke != nullptr);
  EXPECT_EQ(loop.size(), 1U);
}

TEST_F(Scene, ADelayedDestroyEndsWithItsObject) {
  const GameObject object = GameObject::Create();
  Destroy(object, 99);
  Destroy(object, 0.25);
  frames(2);
  EXPECT_TRUE(object);
  frames(1);
  EXPECT_FALSE(object);
  EXPECT_EQ(loop.scheduler().live(), 0U);
}

TEST_F(Scene, ASceneBehaviourFromTheLoopHasAnObjectOfItsOwn) {
  struct Faulty : SceneBehaviour {
    Faulty() {
      setName("faulty");
      throw std::runtime_error("no");
    }
  };
  auto& hazard = loop.add<Hazard>();
  const GameObject object = hazard.gameObject();
  EXPECT_EQ(object.GetComponent<Hazard>(), &hazard);
  EXPECT_THROW(loop.add<Faulty>(), std::runtime_error);
  Destroy(hazard);
  frames(1);
  EXPECT_TRUE(object && object.GetComponent<Hazard>() == nullptr);
  EXPECT_EQ(GameObject::Find("faulty"), nullptr);
}

TEST_F(Scene, HandlesOutliveTheirLoopAndStaySafe) {
  auto level = std::make_unique<PlayerLoop>();
  const GameObject gone = GameObject::Create(*level, "gone");
  EXPECT_EQ(GameObject::Create(), nullptr);
  expect_diagnostic("GameObject::Create: no PlayerLoop is running");
  level.reset();
  const GameObject heir = GameObject::Create("heir");
  gone.SetActive(true);
  gone.setName("x");
  gone.transform().Translate(1, 2, 3);
  gone.transform().localScale() *= 2;
  gone.transform().SetParent(heir);
  Destroy(gone, 1);
  EXPECT_TRUE(gone == nullptr && gone.name().empty() && !gone.activeSelf() && gone.GetInstanceID() == 0);
  EXPECT_TRUE(gone.transform().localScale() == Vector3::one && gone.transform().childCount() == 0);
  gone.AddComponent<Script>(noting({"Awake", "Start", "~"}));
  expect_diagnostic("AddComponent: the game object is null");
  frames(1);
  EXPECT_EQ(log, "~@1");
  EXPECT_EQ(heir.name(), "heir");
}

TEST_F(Scene, AnInstanceWakesWholeAndInPlace) {
  const Prefab barrel = [] { return GameObject::Create("barrel"); };
  const Prefab tank = [&](GameObject body) {
    body.AddComponent<Script>(Script::Hooks{{"Awake", [this, body](Script&) {
                                               EXPECT_TRUE(is_near(body.transform().position(), {5, 0, 0}));
                                               note(body.GetComponentInChildren<Hazard>()->name());
                                             }}});
    Instantiate(barrel, body.transform()).AddComponent<Hazard>();
  };
  const Transform field = GameObject::Create().transform();
  field.setPosition({0, 7, 0});
  const GameObject made = Instantiate(tank, {5, 0, 0}, Quaternion::identity, field);
  EXPECT_EQ(log, "barrel@0");
  EXPECT_EQ(made.transform().localPosition(), Vector3(5, -7, 0));
  EXPECT_EQ(Instantiate(barrel, field).transform().position(), Vector3(0, 7, 0));
  EXPECT_EQ(Instantiate(barrel, field, true).transform().position(), Vector3::zero);
}

TEST_F(Scene, APrefabThatIsNullOrThrowsLeavesNothing) {
  EXPECT_EQ(Instantiate(nullptr), nullptr);
  expect_diagnostic("the prefab is null");
  const auto broken = [this](GameObject object) {
    object.AddComponent<Script>(noting({"Awake"}));
    throw std::runtime_error("no");
  };
  EXPECT_THROW(Instantiate(broken), std::runtime_error);
  loop.add<Script>(noting({"Awake"}, "later"));
  frames(1);
  EXPECT_EQ(log, "laterAwake@0");
  EXPECT_EQ(loop.size(), 2U);
}

TEST_F(Scene, ADeepHierarchyNeedsNoDeepStack) {
  const GameObject top = GameObject::Create();
  GameObject bottom = top;
  for (int i = 0; i < 50'000; ++i) bottom = child_named("link", bottom);
  top.transform().setPosition({1, 0, 0});
  top.SetActive(false);
  EXPECT_TRUE(bottom.transform().position() == Vector3::right && !bottom.activeInHierarchy());
  Destroy(top);
  frames(1);
  EXPECT_FALSE(bottom);
}

TEST_F(Scene, CoroutinesStartAndStopUnderAName) {
  script.StartCoroutine("Blink", noted("a", NextFrame(), 9));
  script.StartCoroutine(std::string("Blink"), noted("b", NextFrame(), 9));
  script.StartCoroutine("Spin", noted("spin", NextFrame(), 2));
  loop.add<Script>().StartCoroutine("Blink", noted("other", NextFrame(), 2));
  for (int i = 0; i < 50; ++i) script.StartCoroutine("Brief", NextFrame());
  EXPECT_EQ(loop.scheduler().jobs().front().name, "Blink");
  frames(1);
  script.StopCoroutine("Blink");
  script.StopCoroutine("Unknown");
  const Coroutine quitter = script.StartCoroutine("Quit", [this]() -> IEnumerator {
    script.StopCoroutine("Quit");
    co_await noted("never", NextFrame());
  });
  frames(1);
  EXPECT_EQ(log, "a@1 b@1 spin@1 other@1 spin@2 other@2");
  EXPECT_EQ(quitter, nullptr);
}

}  // namespace
}  // namespace cotween::unity
