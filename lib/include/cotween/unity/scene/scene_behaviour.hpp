#pragma once

#include <source_location>

#include "cotween/unity/mono_behaviour.hpp"
#include "cotween/unity/scene/game_object.hpp"

namespace cotween::unity {

/// The base of a script that uses its game object: a `MonoBehaviour` that also has `transform()`, `GetComponent` and
/// the like, from its member initialisers on. One that `PlayerLoop::add` makes gets a game object of its own.
///
/// As in Unity, `Destroy(this)` destroys only the script, and `Destroy(gameObject())` the whole object.
class SceneBehaviour : public MonoBehaviour, public detail::ObjectMembers<SceneBehaviour> {
 public:
  ~SceneBehaviour() override;

  /// The object that it was added to.
  [[nodiscard]] GameObject gameObject() const;
  /// That object's place in the scene.
  [[nodiscard]] Transform transform() const;

 protected:
  explicit SceneBehaviour(std::source_location where = std::source_location::current());

 private:
  friend detail::SceneObject* object_of(const SceneBehaviour& behaviour) { return object_of(behaviour.gameObject()); }

  bool made_its_game_object_ = false;
};

}  // namespace cotween::unity
