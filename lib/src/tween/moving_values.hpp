#pragma once

#include <vector>

#include "cotween/tween/value_record.hpp"
#include "task/node.hpp"
#include "tween/channels.hpp"

namespace cotween::detail {

/// Keeps an engine in step with the `Animated` values that it animates. Only `bury` runs the user's code.
class MovingValues {
 public:
  explicit MovingValues(Engine& engine) : engine_(&engine) {}
  MovingValues(const MovingValues&) = delete;
  MovingValues& operator=(const MovingValues&) = delete;
  ~MovingValues();

  /// Makes the value this engine's. False if another is animating it.
  bool adopt(ValueRecord& record);
  /// Gives false if the value has no animations.
  bool relocate(const ValueRecord& record, void* address);
  void end_animations(const ValueRecord& record);
  /// Destroys the channels of the animations that were ended, which may hold users' closures.
  void bury() {
    while (!ended_.empty()) {
      const ChannelRef last = std::move(ended_.back());
      ended_.pop_back();
    }
  }

 private:
  /// Fills `nodes_` with the value's animations, oldest first.
  void find(const ValueRecord& record);

  Engine* engine_;
  Link records_;
  std::vector<Node*> nodes_;
  std::vector<ChannelRef> ended_;
};

}  // namespace cotween::detail
