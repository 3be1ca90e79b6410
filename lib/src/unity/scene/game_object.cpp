#include "cotween/unity/scene/game_object.hpp"

#include <algorithm>
#include <climits>
#include <string>

#include "cotween/unity/scene/scene_behaviour.hpp"
#include "cotween/unity/yield_instructions.hpp"
#include "unity/loop.hpp"

namespace cotween {
namespace detail {

ObjectHandle handle_of(const SceneObject* object) { return object ? object->source.handle() : ObjectHandle{}; }

std::vector<SceneObject*> with_relatives(SceneObject* object, Relatives relatives, Inactive inactive) {
  std::vector<SceneObject*> found;
  for (SceneObject* next = object; next;) {
    if (next == object || next->active || inactive == Inactive::include) found.push_back(next);
    next = relatives == Relatives::descendants ? next->next_within(*object) : next->parent();
  }
  return found;
}

std::span<unity::MonoBehaviour* const> components_of(const SceneObject* object) {
  if (!object) return {};
  return object->components;
}

std::string name_of(const SceneObject* object) { return object ? object->name : ""; }
std::string tag_of(const SceneObject* object) { return object ? object->tag : ""; }

void set_name(SceneObject* object, std::string_view name) {
  if (object) object->name = name;
}

void set_tag(SceneObject* object, std::string_view tag) {
  if (object) object->tag = tag;
}

Admission admit_component(SceneObject* object) {
  if (object && object->life != SceneObject::Life::dying) return Admission{object->loop, object};
  report_to(object ? object->loop : nullptr,
            {Diagnostic::Kind::misuse,
             "GameObject::AddComponent",
             "the game object is null or being destroyed; test it first. The component will never wake.",
             {}});
  return Admission{object ? object->loop : InLoop::current_loop(), nullptr, Admission::Fate::discard};
}

std::vector<unity::MonoBehaviour*> current_behaviours(Inactive inactive, const char* call, std::source_location where) {
  const Loop* const loop = loop_for(call, "It found nothing.", where);
  if (!loop) return {};
  std::vector<unity::MonoBehaviour*> found = loop->behaviours.all();
  if (inactive == Inactive::skip) {
    std::erase_if(found, [](const unity::MonoBehaviour* behaviour) { return !Behaviours::is_active(*behaviour); });
  }
  return found;
}

}  // namespace detail

namespace unity {
namespace {

/// Calls `visit` with the current loop's active objects, parents first, until it gives true.
template <std::predicate<const detail::SceneObject&> Visit>
void search_scene(const char* call, std::source_location where, Visit visit) {
  const detail::Loop* const loop = detail::loop_for(call, "It found nothing.", where);
  if (!loop) return;
  const detail::SceneObject& top = loop->hierarchy.top;
  for (const detail::SceneObject* object = top.first_child; object;) {
    if (object->active && visit(*object)) return;
    object = object->active ? object->next_within(top) : object->next_past_children(top);
  }
}

Task<> destroy_object_later(GameObject object, detail::Delay wait) {
  co_await wait;
  Destroy(object);
}

}  // namespace

GameObject GameObject::Create(std::string_view name, Where where) {
  detail::Loop* const loop = detail::InLoop::current_loop();
  if (loop) return GameObject{handle_of(&loop->hierarchy.create(std::string(name)))};
  detail::report_no_loop("GameObject::Create", "pass the loop first", "It gave null.", where);
  return nullptr;
}

GameObject GameObject::Create(PlayerLoop& loop, std::string_view name) {
  return GameObject{handle_of(&detail::loop_of(loop).hierarchy.create(std::string(name)))};
}

GameObject GameObject::Find(std::string_view name, Where where) {
  const bool from_root = name.starts_with('/');
  if (from_root) name.remove_prefix(1);
  const std::string_view first = name.substr(0, name.find('/'));
  const std::string_view rest = name.substr(std::min(first.size() + 1, name.size()));
  const detail::SceneObject* found = nullptr;
  search_scene("GameObject::Find", where, [&](const detail::SceneObject& object) {
    if (object.name != first || (from_root && object.parent())) return false;
    found = object.find(rest, detail::SceneObject::Search::active);
    return found != nullptr;
  });
  return GameObject{handle_of(found)};
}

GameObject GameObject::FindWithTag(std::string_view tag, Where where) {
  const detail::SceneObject* found = nullptr;
  search_scene("GameObject::FindWithTag", where, [&](const detail::SceneObject& object) {
    if (object.tag == tag) found = &object;
    return found != nullptr;
  });
  return GameObject{handle_of(found)};
}

std::vector<GameObject> GameObject::FindGameObjectsWithTag(std::string_view tag, Where where) {
  std::vector<GameObject> found;
  search_scene("GameObject::FindGameObjectsWithTag", where, [&](const detail::SceneObject& object) {
    if (object.tag == tag) found.emplace_back(handle_of(&object));
    return false;
  });
  return found;
}

int GameObject::GetInstanceID() const {
  return *this ? static_cast<int>((object_.get()->serial - 1) % unsigned{INT_MAX}) + 1 : 0;
}

bool GameObject::activeSelf() const { return *this && object_.get()->active_self; }
bool GameObject::activeInHierarchy() const { return *this && object_.get()->active; }

void GameObject::SetActive(bool active) const {
  detail::SceneObject* const object = object_.get();
  if (!object) return;
  const detail::InLoop inside{object->loop};
  object->active_self = active;
  object->loop->behaviours.follow_activity(*object);
}

void Destroy(GameObject object, Seconds delay, std::source_location where) {
  detail::SceneObject* const victim = object_of(object);
  if (!victim) return;
  if (delay.count() <= 0) {
    victim->loop->hierarchy.doom(*victim);
    return;
  }
  const detail::InLoop inside{victim->loop};
  if (!victim->timers) victim->timers = std::make_unique<Scope>(victim->loop->scheduler);
  const detail::Delay wait = detail::whole_frames(delay, TimeBase::game, "Destroy", where);
  victim->timers->start(destroy_object_later(object, wait), "Destroy", where);
}

SceneBehaviour::SceneBehaviour(std::source_location where) : MonoBehaviour(where) {
  detail::Membership& membership = detail::membership_of(*this);
  if (!membership.loop || membership.object) return;
  membership.object = &membership.loop->hierarchy.create("New Game Object");
  made_its_game_object_ = true;
}

SceneBehaviour::~SceneBehaviour() {
  const bool constructor_threw = detail::membership_of(*this).whole.address == nullptr;
  if (made_its_game_object_ && constructor_threw) Destroy(gameObject());
}

GameObject SceneBehaviour::gameObject() const { return GameObject{handle_of(detail::membership_of(*this).object)}; }
Transform SceneBehaviour::transform() const { return gameObject().transform(); }

}  // namespace unity
}  // namespace cotween
