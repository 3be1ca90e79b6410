#include "cotween/unity/scene/prefab.hpp"

#include "cotween/task/defer.hpp"
#include "unity/loop.hpp"

namespace cotween::detail {

unity::GameObject instantiate(const unity::Prefab& prefab, const Placement& placement, std::source_location where) {
  const SceneObject* const parent = object_of(placement.parent);
  Loop* const loop = parent ? parent->loop : loop_for("Instantiate", "It gave null.", where);
  if (!loop) return nullptr;
  const InLoop inside{loop};
  if (!prefab) {
    loop->report({Diagnostic::Kind::misuse, "Instantiate",
                  "the prefab is null; give it a function that builds the object. It gave null.", where});
    return nullptr;
  }
  unity::GameObject object;
  bool built = false;
  loop->behaviours.hold();
  const Defer finish{[&] {
    if (!built) unity::Destroy(object);
    loop->behaviours.release();
  }};
  if (prefab.fill_) {
    object = unity::GameObject::Create();
    prefab.fill_(object);
  } else {
    object = prefab.make_();
  }
  if (parent) object.transform().SetParent(placement.parent, placement.keeps_world_pose, where);
  if (placement.world_pose) {
    object.transform().SetPositionAndRotation(placement.world_pose->first, placement.world_pose->second, where);
  }
  built = true;
  return object;
}

}  // namespace cotween::detail
