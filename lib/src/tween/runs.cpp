#include "tween/runs.hpp"

namespace cotween::detail {

Run& Runs::add(Node& node, const Plan& plan, std::unique_ptr<Channel> channel) {
  if (free_.empty()) {
    runs_.emplace_back();
    free_.reserve(runs_.capacity());
    free_.push_back(static_cast<std::uint32_t>(runs_.size() - 1));
  }
  node.ticket = first_ticket + free_.back();
  Run& run = *(runs_[free_.back()] = new Run{plan, std::move(channel)});
  free_.pop_back();
  run.node = &node;
  return run;
}

void Runs::remove(Run& run) {
  stop_moving(run);
  free_.push_back(run.node->ticket - first_ticket);
  run.node = nullptr;
}

void Runs::start_moving(Run& run) {
  if (run.moving_index) return;
  if (!visiting_ && moving_.size() == moving_.capacity() && holes_ > moving_.size() / 4) close_holes();
  run.moving_index = static_cast<std::uint32_t>(moving_.size());
  moving_.push_back(&run);
}

void Runs::stop_moving(Run& run) {
  if (!run.moving_index) return;
  moving_[*run.moving_index] = nullptr;
  run.moving_index.reset();
  ++holes_;
}

void Runs::close_holes() {
  if (holes_ == 0) return;
  std::erase(moving_, nullptr);
  for (std::size_t i = 0; i < moving_.size(); ++i) moving_[i]->moving_index = static_cast<std::uint32_t>(i);
  holes_ = 0;
}

}  // namespace cotween::detail
