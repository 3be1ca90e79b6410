#include "task/node.hpp"

namespace cotween::detail {

void NodeTable::grow() {
  const NodeId first = std::exchange(size_, size_ + page_size);
  pages_.push_back(std::make_unique<std::array<Node, page_size>>());
  extras_.emplace_back();
  for (NodeId id = first + page_size - 1; id >= first && id != 0; --id) {
    Node& node = (*this)[id];
    node.id = id;
    node.next = std::exchange(free_, id);
  }
}

void NodeTable::clear_extras(Node& node) {
  Extras& used = extras(node);
  used.name.clear();
  used.exception = nullptr;
  used.outcome = Outcome::completed;
  used.stops_next_update = false;
  used.skips_with_waiters = false;
  used.taking.reset();
  used.skip = {};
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

Node* NodeTable::after(const Node& node, const Node& top) const {
  if (const NodeId first = node.first_branch(); first != 0) return &(*this)[first];
  for (const Node* at = &node; at != &top; at = &(*this)[at->parent]) {
    if (at->next != (*this)[at->parent].first_branch()) return &(*this)[at->next];
  }
  return nullptr;
}

}  // namespace cotween::detail
