#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

#include "cotween/tween/control.hpp"
#include "task/node.hpp"
#include "tween/motion.hpp"

namespace cotween::detail {

class Engine;
struct Hold;

/// A tween, which may end while users' code runs. No two waits have the same order.
struct PickedTween {
  Node* node;
  std::uint64_t order;

  [[nodiscard]] bool lives() const { return node->is_driven() && node->order == order; }
};

/// Steers and reads the tweens that a selector picks: the calls of cotween/tween/control.hpp.
class Selection {
 public:
  explicit Selection(Engine& engine) : engine_(&engine) {}

  bool retarget(const Retargeting& call);
  void read_velocity(const Probe& probe, PackedFloats& floats, double* numbers);
  bool finish(const TweenSelector& which);
  bool reverse(const TweenSelector& which);
  bool seek(const TweenSelector& which, double progress);
  bool turn(const TweenSelector& which);
  /// Which of a variable's animations a call means. A handle always picks all of its job's.
  enum class Depth : std::uint8_t { base, layers, delayed };
  bool stop(const TweenSelector& which, Depth depth);
  std::optional<float> progress(const TweenSelector& which);
  [[nodiscard]] bool any(const TweenSelector& which);

 private:
  /// The components that a probe and a tween share. Only packed floats can share a part.
  struct Overlap {
    std::size_t in_probe = 0;
    std::size_t in_tween = 0;
    bool fits = false;
    std::size_t count = 0;  ///< Of packed floats.
  };

  [[nodiscard]] Hold* hold_on(const TweenSelector& which) const;
  void pick(Node& node) { picked_.push_back({&node, node.order}); }
  template <std::predicate<Node&> Action>
  bool each_picked(const TweenSelector& which, Depth depth, Action action);
  template <std::predicate<Node&, Motion&> Action>
  bool steer(const TweenSelector& which, Depth depth, Action action);

  [[nodiscard]] static Overlap overlap_of(const Probe& probe, const Target& target);
  bool retarget_one(Node& node, const Retargeting& call, Given goal, const Overlap& overlap);

  Engine* engine_;
  std::vector<PickedTween> picked_;  ///< A stack: each call in progress owns the part above where it began.
};

}  // namespace cotween::detail
