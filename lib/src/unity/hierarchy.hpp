#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cotween/task/scope.hpp"
#include "cotween/unity/membership.hpp"
#include "unity/handle_source.hpp"
#include "unity/pose_pool.hpp"

namespace cotween::detail {

/// A game object and its transform.
struct SceneObject {
  enum class Life : std::uint8_t {
    alive,
    doomed,  ///< `Destroy` has been called on it.
    dying,   ///< Its components are getting `OnDestroy`. It can no longer change its parent, or gain anything.
  };

  explicit SceneObject(Loop& owner) : loop(&owner) {}

  /// Null for a root.
  [[nodiscard]] SceneObject* parent() const { return above && above->above ? above : nullptr; }
  /// The object after this one, parents before their children, among `top` and its descendants. Null at the end.
  [[nodiscard]] SceneObject* next_within(const SceneObject& top) const;
  /// The same, passing over this one's descendants.
  [[nodiscard]] SceneObject* next_past_children(const SceneObject& top) const;
  /// Whether it is `ancestor`, or one of its descendants.
  [[nodiscard]] bool is_within(const SceneObject& ancestor) const;
  /// Takes constant time for either end, and for a neighbour of the index that was last asked for.
  [[nodiscard]] SceneObject& child(std::size_t index) const;

  enum class Search : std::uint8_t { all, active };
  /// The first descendant at a path of names such as "arm/hand", or null.
  [[nodiscard]] const SceneObject* find(std::string_view path, Search search) const;

  /// Makes it a child of `parent`, ahead of `next`, or last if that is null.
  void attach(SceneObject& parent, SceneObject* next = nullptr);
  void detach();

  Loop* loop;
  HandleSource<SceneObject> source{*this};
  std::uint64_t serial = 0;  ///< Counts from 1, in the order that its loop made them.
  std::string name;
  std::string tag = "Untagged";
  LocalPose pose;
  std::vector<unity::MonoBehaviour*> components;
  std::unique_ptr<Scope> timers;  ///< Of `Destroy` with a delay.
  Life life = Life::alive;
  bool active_self = true;
  bool active = true;  ///< In the hierarchy.

  SceneObject* above = nullptr;  ///< For a root, `Hierarchy::top`.
  SceneObject* first_child = nullptr;
  SceneObject* last_child = nullptr;
  SceneObject* previous_sibling = nullptr;
  SceneObject* next_sibling = nullptr;
  std::size_t child_count = 0;

  // The child that was last asked for by index, if no child has come or gone since.
  mutable SceneObject* recent_child = nullptr;
  mutable std::size_t recent_index = 0;
};

/// A loop's game objects. None of its calls runs users' code.
class Hierarchy {
 public:
  using Objects = std::vector<std::unique_ptr<SceneObject>>;

  explicit Hierarchy(Loop& loop) : top(loop), spare_(poses_.take()) {}
  Hierarchy(const Hierarchy&) = delete;
  Hierarchy& operator=(const Hierarchy&) = delete;
  ~Hierarchy();

  /// A new root, which the hierarchy owns until `take_doomed` gives it up.
  SceneObject& create(std::string name);
  [[nodiscard]] std::uint64_t newest_serial() const { return serials_; }

  void doom(SceneObject& object);
  /// Whether it or one of its ancestors is doomed.
  [[nodiscard]] bool will_die(const SceneObject& object) const;
  /// Marks as dying the doomed objects up to that serial number, and their descendants, and gives them, parents first.
  [[nodiscard]] Objects take_doomed(std::uint64_t last_serial);
  /// Takes dying objects out of the hierarchy, and makes their handles null.
  static void remove(const Objects& dying);
  void free(Objects dead);

  /// What a null transform gives in place of a reference to its own values.
  [[nodiscard]] const LocalPose& lend_spare();
  /// The same pose if it has been lent since the last call, or else null.
  [[nodiscard]] const LocalPose* recall_spare();

  SceneObject top;  ///< No game object: the roots are its children.

 private:
  PosePool poses_;
  LocalPose spare_;
  bool spare_lent_ = false;
  std::vector<WeakHandle<SceneObject>> doomed_;
  std::uint64_t serials_ = 0;
};

}  // namespace cotween::detail
