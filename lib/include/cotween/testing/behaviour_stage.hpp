#pragma once

#include <concepts>
#include <functional>
#include <type_traits>

#include "cotween/testing/stage.hpp"
#include "cotween/unity/behaviour_ref.hpp"
#include "cotween/unity/player_loop.hpp"

namespace cotween::detail {

/// A stage that is a `PlayerLoop`, but for the building of its subject.
class LoopStage : public Stage {
 public:
  LoopStage();

  Scheduler& scheduler() override { return loop_.scheduler(); }
  void frame(double dt, const std::function<void()>& update) override;
  void destroy() override { unity::Destroy(behaviour_); }

 protected:
  unity::PlayerLoop& loop() { return loop_; }
  unity::BehaviourRef<unity::MonoBehaviour>& behaviour() { return behaviour_; }

 private:
  const std::function<void()>* update_ = nullptr;
  unity::BehaviourRef<unity::MonoBehaviour> behaviour_;
  unity::PlayerLoop loop_;
};

template <std::invocable<unity::PlayerLoop&> Make>
class BehaviourStage final : public LoopStage {
 public:
  using Subject = std::remove_reference_t<std::invoke_result_t<const Make&, unity::PlayerLoop&>>;

  explicit BehaviourStage(const Make& make) : make_(make) {}

  void build() override { behaviour() = make_(loop()); }
  void* subject() override { return static_cast<Subject*>(behaviour().get()); }

 private:
  const Make& make_;
};

}  // namespace cotween::detail
