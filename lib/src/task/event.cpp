#include "cotween/task/event.hpp"

#include "task/core.hpp"

namespace cotween::detail {

struct Signal::State : Pooled {
  Link waiters;
  std::size_t references = 1;
  bool closed = false;
};

Signal::Signal() : state_(new State) {}

Signal::Signal(const Signal& other) noexcept : state_(other.state_) { ++state_->references; }

Signal::~Signal() {
  if (--state_->references == 0) delete state_;
}

Step Signal::listen(Listener& listener, Core& core, Node& node) {
  if (state_->closed) {
    core.jobs.end(core.nodes.root_of(node), Outcome::stopped);
  } else {
    listener.listen(core, node, WaitKind::event, state_->waiters);
  }
  return Step::waiting;
}

Listener* Signal::wake_next() {
  if (state_->waiters.alone()) return nullptr;
  auto& listener = static_cast<Listener&>(state_->waiters.next());
  listener.leave();
  listener.core->sleep.rouse();
  listener.core->agenda.relay_to(*listener.node);
  return &listener;
}

void Signal::recall(Listener& listener) {
  Node& node = *listener.node;
  listener.leave();
  if (node.flags.doomed) return;
  listener.core->agenda.dequeue(node);
  node.waits_for = WaitKind::event;
  listener.join_before(state_->waiters.next());
}

bool Signal::is_closed() const { return state_->closed; }

void Signal::close() {
  state_->closed = true;
  while (!state_->waiters.alone()) {
    auto& listener = static_cast<Listener&>(state_->waiters.next());
    Core& core = *listener.core;
    const Activation activation{core};
    listener.leave();
    core.jobs.end(core.nodes.root_of(*listener.node), Outcome::stopped);
  }
}

}  // namespace cotween::detail
