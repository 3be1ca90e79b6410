// A transform's parent, children and siblings.

#include <string>

#include "cotween/unity/scene/game_object.hpp"
#include "unity/loop.hpp"
#include "unity/scene/world.hpp"

namespace cotween::unity {
namespace {

/// Why `object` cannot go under `parent`, and the fix. Null if it can.
const char* obstacle(const detail::SceneObject& object, const detail::SceneObject& parent) {
  constexpr auto dying = detail::SceneObject::Life::dying;
  if (parent.loop != object.loop) return "the parent belongs to another loop; make both in one";
  if (object.life == dying) return "it is being destroyed; move it before the frame of its Destroy ends";
  if (parent.life == dying) return "the parent is being destroyed; pick another";
  if (parent.is_within(object)) return "the parent is itself or one of its descendants; detach that first";
  return nullptr;
}

}  // namespace

GameObject Transform::gameObject() const { return GameObject{object_}; }

Transform Transform::parent() const { return Transform{handle_of(*this ? object_.get()->parent() : nullptr)}; }

Transform Transform::root() const {
  const detail::SceneObject* object = object_.get();
  while (object && object->parent()) object = object->parent();
  return Transform{handle_of(object)};
}

void Transform::SetParent(Transform parent, bool worldPositionStays, Where where) const {
  detail::SceneObject* const object = object_.get();
  if (!object || object->parent() == parent.object_.get()) return;
  detail::Loop& loop = *object->loop;
  const detail::InLoop inside{&loop};
  detail::SceneObject& above = parent ? *parent.object_.get() : loop.hierarchy.top;
  if (const char* const cause = obstacle(*object, above)) {
    loop.report({Diagnostic::Kind::misuse, "Transform::SetParent",
                 '"' + object->name + "\" cannot change its parent: " + cause + ". Nothing was changed.", where});
    return;
  }
  const auto move = [&] {
    object->detach();
    object->attach(above);
  };
  if (worldPositionStays) {
    const Vec3 place = world_position(object);
    const Quat turn = world_rotation(object);
    const Vec3 size = world_scale(object);
    move();
    set_world_position(*object, place);
    set_world_rotation(*object, turn);
    set_world_scale(*object, size);
  } else {
    move();
  }
  if (loop.tweens) loop.tweens->on_new_parent(*object);
  loop.behaviours.follow_activity(*object);
}

void Transform::DetachChildren(Where where) const {
  std::vector<Transform> children;
  for (const Transform child : *this) children.push_back(child);
  for (const Transform child : children) {
    if (child.parent() == *this) child.SetParent(nullptr, true, where);
  }
}

bool Transform::IsChildOf(Transform parent) const {
  return *this && parent && object_.get()->is_within(*parent.object_.get());
}

int Transform::childCount() const { return *this ? static_cast<int>(object_.get()->child_count) : 0; }

Transform Transform::GetChild(int index, Where where) const {
  const detail::SceneObject* const object = object_.get();
  if (!object) return nullptr;
  if (index >= 0 && index < childCount()) return Transform{handle_of(&object->child(static_cast<std::size_t>(index)))};
  detail::report_to(object->loop, {Diagnostic::Kind::misuse, "Transform::GetChild",
                                   '"' + object->name + "\" has no child " + std::to_string(index) +
                                       "; pass an index from 0 to below childCount(), which is " +
                                       std::to_string(childCount()) + ". It gave null.",
                                   where});
  return nullptr;
}

Transform Transform::Find(std::string_view path) const {
  if (!*this) return nullptr;
  return Transform{handle_of(object_.get()->find(path, detail::SceneObject::Search::all))};
}

detail::ChildIterator Transform::begin() const { return detail::ChildIterator{*this}; }

int Transform::GetSiblingIndex() const {
  int index = 0;
  for (const auto* object = object_.get(); object && object->previous_sibling; object = object->previous_sibling) {
    ++index;
  }
  return index;
}

void Transform::SetSiblingIndex(int index) const {
  detail::SceneObject* const object = object_.get();
  if (!object) return;
  detail::SceneObject& above = *object->above;
  object->detach();
  const auto place = static_cast<std::size_t>(index);
  object->attach(above, index >= 0 && place < above.child_count ? &above.child(place) : nullptr);
}

}  // namespace cotween::unity
