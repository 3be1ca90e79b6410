#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cotween/unity/mono_behaviour.hpp"

namespace cotween::detail {

/// Behaviours that await a turn, taken as a sweep along the loop's list would find them: one that joins behind the
/// sweep waits for the next.
class SweepQueue {
 public:
  struct Turn {
    std::size_t place = 0;
    std::uint32_t depth = 0;  ///< How many turns, each in the one before, led to this one.
  };

  void push(Turn turn);
  /// Empty at the end of a sweep. The next call begins another.
  [[nodiscard]] std::optional<Turn> pop();
  [[nodiscard]] bool empty() const { return ahead_.empty(); }
  void clear() { ahead_.clear(); }

 private:
  std::vector<Turn> ahead_;  // A heap, with the lowest place first.
  std::vector<Turn> behind_;
  std::size_t reached_ = 0;
};

/// A loop's behaviours, in the order they were added, and the sending of their messages.
class Behaviours {
 public:
  using Behaviour = unity::MonoBehaviour;
  using Owned = std::vector<std::unique_ptr<Behaviour>>;

  explicit Behaviours(Loop& loop) : loop_(&loop) {}

  /// How many are not yet destroyed.
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The place that the next one will get.
  [[nodiscard]] std::size_t end() const { return list_.size(); }
  /// Those that are not yet destroyed, active or not.
  [[nodiscard]] std::vector<Behaviour*> all() const;
  [[nodiscard]] static bool is_active(const Behaviour& behaviour) { return behaviour.active_; }

  void adopt(std::unique_ptr<Behaviour> behaviour);
  /// Calls `Awake` and `OnEnable`, unless it has had them or its game object is inactive.
  void wake(Behaviour& behaviour);
  /// Puts off every `Awake` until each `hold` has had its `release`.
  void hold() { ++holds_; }
  void release();
  /// Works out again which of `top` and its descendants are active, and tells their components.
  void follow_activity(SceneObject& top);

  void queue_start(Behaviour& behaviour);
  /// Lets those that the last frame put off have their `Start`.
  void begin_frame();
  void start_pending();
  /// Sends `FixedUpdate`, `Update` or `LateUpdate`.
  void update(Phase phase);

  void doom(Behaviour& behaviour);
  void doom_all();
  /// One sweep of `OnDestroy`, which gives up those that had it. One from place `spared` on is left for later, unless
  /// its game object is dying.
  [[nodiscard]] Owned retire_doomed(std::size_t spared);
  [[nodiscard]] bool any_doomed() const { return !doomed_.empty(); }
  /// Closes the gaps that `retire_doomed` left. It changes places, so no sweep may be under way.
  void compact();

 private:
  [[nodiscard]] bool will_die(const Behaviour& behaviour) const;

  Loop* loop_;
  Owned list_;  // Users' code may append to this at any time, so it is walked by index.
  std::size_t size_ = 0;
  bool needs_compacting_ = false;
  SweepQueue doomed_;

  std::vector<Behaviour*> held_;
  int holds_ = 0;

  SweepQueue starting_;
  std::vector<std::size_t> put_off_;  // Their `Start` waits for the next frame.
  std::uint32_t start_depth_ = 0;
  std::size_t nested_starts_ = 0;
  bool starts_overflowed_ = false;
};

}  // namespace cotween::detail
