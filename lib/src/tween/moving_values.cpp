#include "tween/moving_values.hpp"

#include <algorithm>

#include "tween/engine.hpp"

namespace cotween::detail {

ValueRecord* open_record(void* address, std::size_t size) {
  auto* const record = new ValueRecord{};
  record->address = address;
  record->size = size;
  return record;
}

ValueRecord* move_record(ValueRecord& record, void* address) noexcept {
  const bool is_animated = record.engine != nullptr && record.engine->values.relocate(record, address);
  record.address = address;
  if (is_animated || record.shares > 1) return &record;
  release_record(record);
  return nullptr;
}

void end_animations(ValueRecord& record) noexcept {
  if (record.engine) record.engine->values.end_animations(record);
}

void close_record(ValueRecord& record) noexcept {
  end_animations(record);
  record.address = nullptr;
  record.engine = nullptr;
  record.leave();
  release_record(record);
}

void release_record(ValueRecord& record) noexcept {
  if (--record.shares == 0) delete &record;
}

MovingValues::~MovingValues() {
  while (!records_.alone()) {
    auto& record = static_cast<ValueRecord&>(records_.next());
    record.engine = nullptr;
    record.leave();
  }
}

void MovingValues::find(const ValueRecord& record) {
  const Target value{record.address, record.size};
  const auto add = [this](Node& node) { nodes_.push_back(&node); };
  nodes_.clear();
  engine_->table.each_writer(AddressRange::of(value), add);
  engine_->table.each_delayed(AddressRange::of(value), add);
  engine_->layers.each_on(value, [&](const Layer& layer) {
    if (layer.node != 0) add(engine_->host.node(layer.node));
  });
  std::sort(nodes_.begin(), nodes_.end(), [](const Node* a, const Node* b) { return a->order < b->order; });
}

bool MovingValues::adopt(ValueRecord& record) {
  if (record.engine == engine_) return true;
  if (record.engine) {
    record.engine->values.find(record);
    if (!record.engine->values.nodes_.empty()) return false;
    if (record.engine->table.holds.find({record.address, record.size}) != nullptr) return false;
  }
  record.engine = engine_;
  record.leave();
  record.join_before(records_);
  return true;
}

bool MovingValues::relocate(const ValueRecord& record, void* address) {
  const Target value{record.address, record.size};
  find(record);
  for (Node* const node : nodes_) {
    if (!engine_->layers.of(node->id)) engine_->table.relocate(*node, address);
  }
  engine_->layers.relocate(value, address);
  engine_->handovers.relocate(value, address);
  engine_->layer_handovers.relocate(value, address);
  return engine_->table.holds.relocate(value, address) || !nodes_.empty();
}

void MovingValues::end_animations(const ValueRecord& record) {
  const Target value{record.address, record.size};
  const Host host = engine_->host;
  engine_->handovers.take(host.moment(), value, nullptr);
  engine_->layer_handovers.take(host.moment(), value, nullptr);
  find(record);
  engine_->layers.abandon(value);
  while (Hold* const hold = engine_->table.holds.find(value)) hold->holder->lose(*hold, Loss::gone);
  for (Node* const node : nodes_) {
    const bool goes_on = engine_->goes_on_alone(*node);
    if (Channel* const channel = engine_->table.channel_of(*node)) ended_.emplace_back(channel);
    if (node->flags.delayed) {
      engine_->table.remove_delayed(*node);
    } else {
      engine_->table.remove(*node);
    }
    if (Layer* const layer = engine_->layers.of(node->id)) engine_->layers.remove(*layer);
    if (node->flags.doomed) continue;
    if (goes_on) {
      host.resume_next_update(*node, Outcome::stopped);
    } else {
      host.stop_job_later(*node);
    }
  }
}

}  // namespace cotween::detail
