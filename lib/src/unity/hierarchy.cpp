#include "unity/hierarchy.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"

namespace cotween::detail {

SceneObject* SceneObject::next_within(const SceneObject& top) const {
  return first_child ? first_child : next_past_children(top);
}

SceneObject* SceneObject::next_past_children(const SceneObject& top) const {
  for (const SceneObject* object = this; object != &top; object = object->above) {
    if (object->next_sibling) return object->next_sibling;
  }
  return nullptr;
}

bool SceneObject::is_within(const SceneObject& ancestor) const {
  if (!ancestor.first_child) return this == &ancestor;
  const SceneObject* object = this;
  while (object && object != &ancestor) object = object->above;
  return object != nullptr;
}

SceneObject& SceneObject::child(std::size_t index) const {
  COTWEEN_ASSERT(index < child_count);
  const std::size_t last = child_count - 1;
  std::size_t way = child_count;
  if (recent_child) way = index > recent_index ? index - recent_index : recent_index - index;
  if (index < way || last - index < way) {
    const bool from_first = index <= last - index;
    recent_child = from_first ? first_child : last_child;
    recent_index = from_first ? 0 : last;
  }
  for (; recent_index < index; ++recent_index) recent_child = recent_child->next_sibling;
  for (; recent_index > index; --recent_index) recent_child = recent_child->previous_sibling;
  return *recent_child;
}

// Siblings may share a name, so it follows every match at once, a level at a time.
const SceneObject* SceneObject::find(std::string_view path, Search search) const {
  std::vector<const SceneObject*> matches{this};
  while (!path.empty() && !matches.empty()) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    std::vector<const SceneObject*> next;
    for (const SceneObject* match : matches) {
      if (step == ".." && match->parent() && (next.empty() || next.back() != match->above))
        next.push_back(match->above);
      for (const SceneObject* child = match->first_child; child; child = child->next_sibling) {
        if (child->name != step || (search == Search::active && !child->active)) continue;
        if (path.empty()) return child;
        next.push_back(child);
      }
    }
    matches = std::move(next);
  }
  return matches.empty() ? nullptr : matches.front();
}

void SceneObject::attach(SceneObject& parent, SceneObject* next) {
  COTWEEN_ASSERT(!above && (!next || next->above == &parent));
  above = &parent;
  next_sibling = next;
  previous_sibling = std::exchange(next ? next->previous_sibling : parent.last_child, this);
  (previous_sibling ? previous_sibling->next_sibling : parent.first_child) = this;
  ++parent.child_count;
  parent.recent_child = nullptr;
}

void SceneObject::detach() {
  (previous_sibling ? previous_sibling->next_sibling : above->first_child) = next_sibling;
  (next_sibling ? next_sibling->previous_sibling : above->last_child) = previous_sibling;
  --above->child_count;
  above->recent_child = nullptr;
  above = previous_sibling = next_sibling = nullptr;
}

Hierarchy::~Hierarchy() {
  for (SceneObject* root = top.first_child; root; root = root->next_sibling) doom(*root);
  remove(take_doomed(serials_));
}

SceneObject& Hierarchy::create(std::string name) {
  auto object = std::make_unique<SceneObject>(*top.loop);
  object->serial = ++serials_;
  object->name = std::move(name);
  object->pose = poses_.take();
  object->attach(top);
  return *object.release();
}

void Hierarchy::doom(SceneObject& object) {
  if (object.life != SceneObject::Life::alive) return;
  object.life = SceneObject::Life::doomed;
  doomed_.push_back(object.source.handle());
}

bool Hierarchy::will_die(const SceneObject& object) const {
  if (doomed_.empty()) return false;
  const SceneObject* ancestor = &object;
  while (ancestor && ancestor->life == SceneObject::Life::alive) ancestor = ancestor->above;
  return ancestor != nullptr;
}

Hierarchy::Objects Hierarchy::take_doomed(std::uint64_t last_serial) {
  Objects dying;
  for (const WeakHandle<SceneObject> handle : std::exchange(doomed_, {})) {
    SceneObject* const root = handle.get();
    if (root && root->serial > last_serial) {
      doomed_.push_back(handle);
      continue;
    }
    for (SceneObject* object = root; object;) {
      const bool taken = std::exchange(object->life, SceneObject::Life::dying) == SceneObject::Life::dying;
      if (!taken) dying.emplace_back(object);
      object = taken ? object->next_past_children(*root) : object->next_within(*root);
    }
  }
  return dying;
}

void Hierarchy::remove(const Objects& dying) {
  for (const auto& object : dying) {
    object->source.revoke();
    object->detach();
  }
}

void Hierarchy::free(Objects dead) {
  for (const auto& object : dead) poses_.give_back(object->pose);
  dead.clear();
}

const LocalPose& Hierarchy::lend_spare() {
  spare_lent_ = true;
  spare_.reset();
  return spare_;
}

const LocalPose* Hierarchy::recall_spare() { return std::exchange(spare_lent_, false) ? &spare_ : nullptr; }

}  // namespace cotween::detail
