#include "task/node.hpp"

namespace cotween::detail {

void NodeTable::grow() {
  const auto first = static_cast<NodeId>(size());
  pages_.push_back(std::make_unique<std::array<Node, page_size>>());
  extras_.emplace_back();
  for (NodeId id = first + page_size - 1; id >= first && id != 0; --id) {
    Node& node = (*this)[id];
    node.id = id;
    node.next = std::exchange(free_, id);
  }
}

void NodeTable::release(Node& node) {
  if (node.flags.has_extras) {
    Extras& used = extras(node);
    used.name.clear();
    used.exception = nullptr;
    used.speed = 1;
    used.paused = false;
  }
  node.flags = {};
  node.waits_for = WaitKind::nothing;
  // A node that has run out of generations is retired, so that no old handle ever names a new job.
  if (++node.generation != 0) node.next = std::exchange(free_, node.id);
}

Extras& NodeTable::extras(Node& node) {
  auto& page = extras_[node.id / page_size];
  if (!page) page = std::make_unique<std::array<Extras, page_size>>();
  node.flags.has_extras = true;
  return (*page)[node.id % page_size];
}

const Extras& NodeTable::peek_extras(const Node& node) const {
  return node.flags.has_extras ? (*extras_[node.id / page_size])[node.id % page_size] : no_extras_;
}

void NodeTable::join(NodeId& first, Node& node) const {
  if (first == 0) {
    first = node.previous = node.next = node.id;
    return;
  }
  node.next = first;
  node.previous = std::exchange((*this)[first].previous, node.id);
  (*this)[node.previous].next = node.id;
}

void NodeTable::leave(NodeId& first, const Node& node) const {
  (*this)[node.previous].next = node.next;
  (*this)[node.next].previous = node.previous;
  if (first == node.id) first = node.next == node.id ? 0 : node.next;
}

Node* NodeTable::after(const Node& node, const Node& top) const {
  if (const NodeId first = node.first_branch(); first != 0) return &(*this)[first];
  for (const Node* at = &node; at != &top; at = &(*this)[at->parent]) {
    if (at->next != (*this)[at->parent].first_branch()) return &(*this)[at->next];
  }
  return nullptr;
}

}  // namespace cotween::detail
