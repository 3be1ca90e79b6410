#include "cotween/testing/behaviour_stage.hpp"
#include "cotween/testing/stage.hpp"

namespace cotween::detail {
namespace {

/// Calls a scenario's update functions from inside the loop's frame.
class UpdateRelay final : public unity::MonoBehaviour {
 public:
  explicit UpdateRelay(const std::function<void()>*& update) : update_(update) {}

 private:
  void Update() override { (*update_)(); }

  const std::function<void()>*& update_;
};

}  // namespace

void run_frame(Scheduler& scheduler, double dt, const std::function<void()>& update) {
  if (!scheduler.advance(dt)) return;
  while (scheduler.begin_fixed_step()) scheduler.run(Phase::fixed);
  update();
  for (const Phase phase : {Phase::update, Phase::late, Phase::end_of_frame}) scheduler.run(phase);
}

LoopStage::LoopStage() { loop_.add<UpdateRelay>(update_); }

void LoopStage::frame(double dt, const std::function<void()>& update) {
  update_ = &update;
  loop_.frame(dt);
}

}  // namespace cotween::detail
