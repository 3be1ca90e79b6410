#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <source_location>
#include <string>
#include <vector>

#include "unity/dotween/lanes.hpp"
#include "unity/dotween/tween_state.hpp"
#include "unity/loop.hpp"

namespace cotween::detail::dotween {

/// One frame's worth of time, with the time scale and without.
struct Step {
  float scaled = 0;
  float unscaled = 0;
};

/// Owns the tweens of one loop that are in no sequence, and updates them in the order they were made.
class Runner final : public TweenLayer {
 public:
  explicit Runner(Loop& loop) : loop_(&loop) {}
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() override;

  /// The loop's runner, made if need be. Null for no loop, or for one that has closed without any.
  [[nodiscard]] static Runner* of(Loop* loop);
  [[nodiscard]] Loop& loop() const { return *loop_; }

  /// Held by each call into the layer. It keeps the loop and dead tweens from being freed while the user's code runs.
  class Visit {
   public:
    explicit Visit(Runner& runner) : inside_(runner.loop_), runner_(&runner) { ++runner.visits_; }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

   private:
    InLoop inside_;
    Runner* runner_;
  };

  template <std::derived_from<TweenState> State>
  State& add(std::unique_ptr<State> tween) {
    return static_cast<State&>(adopt(std::move(tween)));
  }
  /// Gives a tween up, for a sequence to own.
  [[nodiscard]] std::unique_ptr<TweenState> release(TweenState& tween);
  /// Closes its lane. Whatever reads or changes a tween from outside does this first.
  void leave_lane(TweenState& tween);
  /// The tween is in no sequence.
  void kill(TweenState& tween);

  /// The living tweens that are in no sequence, oldest first: all, or those with an id or target.
  [[nodiscard]] std::vector<TweenState*> all() const;
  [[nodiscard]] std::vector<TweenState*> named(const DotweenId& key) const;

  /// Passes are made only for the types that some tween has had.
  void expect(unity::UpdateType type) { expected_ |= 1U << static_cast<unsigned>(type); }
  /// Gives false, and does nothing, from inside another pass.
  bool run_pass(unity::UpdateType type, Step step);

  void update(Phase phase) override;
  void on_dying(std::span<const Footprint> dying) override;
  void on_freed(Footprint freed) override;
  void on_new_parent(SceneObject& object) override;

  Ties ties;
  float time_scale = 1;
  Ease default_ease = Ease::out_quad;

 private:
  TweenState& adopt(std::unique_ptr<TweenState> tween);
  void enter_lane(TweenState& tween);
  /// Kills a tween whose target is destroyed, and the sequences that this leaves empty. Gives the outermost of them.
  TweenState& kill_for_target(TweenState& tween);
  /// Takes a dead tween out of the list.
  void bury(TweenState& tween);
  void compact();

  Loop* loop_;
  std::vector<std::unique_ptr<TweenState>> tweens_;  // With gaps. The user's code may append to it at any time.
  Lanes lanes_;
  std::vector<std::unique_ptr<TweenState>> graveyard_;
  std::size_t gaps_ = 0;
  std::size_t unburied_ = 0;
  std::uint64_t serials_ = 0;
  unsigned expected_ = 1U << static_cast<unsigned>(unity::UpdateType::Normal);
  int visits_ = 0;
  bool in_pass_ = false;
};

/// Reports a call that changed nothing.
void refuse(const Loop& loop, const char* call, const std::string& cause_and_fix, std::source_location where);

}  // namespace cotween::detail::dotween
