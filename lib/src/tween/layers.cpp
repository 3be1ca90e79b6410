#include "tween/layers.hpp"

#include <cmath>

#include "tween/anchors.hpp"
#include "tween/simple_lane.hpp"

namespace cotween::detail {
namespace {

/// What the program has changed since the value was last written goes into its base.
void lift_whole(Channel& keeper) {
  if (!keeper.still_shows()) {
    read_into(keeper, Anchor::to);
    const Coordinates change = change_between(keeper, Anchor::shown, Anchor::to);
    if (std::isfinite(length_of(change))) {
      shift(keeper, Anchor::from, change);
    } else {
      keeper.place(Anchor::from, {Anchor::to});
    }
  }
  write_from(keeper, Anchor::from);
}

}  // namespace

std::uint32_t Layers::base_for(const Target& target, ChannelRef& keeper) {
  std::uint32_t found = 0;
  index_.each_overlap(AddressRange::of(target), [&](std::uint32_t id) {
    if (bases_[id - 1].target.address == target.address && bases_[id - 1].target.type == target.type) found = id;
  });
  if (found != 0) return found;
  if (free_.empty()) {
    bases_.emplace_back();
    free_.reserve(bases_.capacity());
    free_.push_back(static_cast<std::uint32_t>(bases_.size()));
  }
  const std::uint32_t id = free_.back();
  free_.pop_back();
  Base& base = bases_[id - 1] = {target, nullptr, std::move(keeper)};
  if (Channel* const whole = base.keeper.get()) {
    read_into(*whole, Anchor::from);
    whole->place(Anchor::shown, {Anchor::from});
  } else {
    base.composed = base.base = float_at(target.address, 0);
  }
  index_.add(id, AddressRange::of(target));
  return id;
}

Layer& Layers::add(NodeId node, const Target& value, ChannelRef keeper) {
  COTWEEN_ASSERT(!of(node) && (keeper.get() != nullptr) == static_cast<bool>(value.type));
  if (node >= by_node_.size()) by_node_.resize(node + node / 8 + 256);
  Layer& layer = *new Layer{};
  if (node != 0) by_node_[node] = &layer;
  layer.node = node;
  layer.value = value;
  if (keeper.get()) layer.wide = Coordinates{keeper.get()->form().width};
  for (std::size_t i = 0; i < layer.base_count(); ++i) {
    const Target part{static_cast<char*>(value.address) + i * sizeof(float), sizeof(float)};
    const std::uint32_t id = layer.bases[i] = base_for(value.type ? value : part, keeper);
    Layer** last = &bases_[id - 1].first;
    while (*last) last = &(*last)->next[place_in(**last, id)];
    *last = &layer;
  }
  return layer;
}

void Layers::fold(const Layer& layer) {
  for (std::size_t i = 0; i < layer.base_count(); ++i) {
    const Base& base = bases_[layer.bases[i] - 1];
    COTWEEN_ASSERT(base.lifts > 0 && base.target.address);
    if (Channel* const keeper = base.keeper.get()) {
      read_into(*keeper, Anchor::from);
      shift(*keeper, Anchor::from, layer.wide);
      write_from(*keeper, Anchor::from);
    } else {
      set_float_at(base.target.address, 0, float_at(base.target.address, 0) + layer.floats[i]);
    }
  }
}

void Layers::remove(Layer& layer) {
  for (std::size_t i = 0; i < layer.base_count(); ++i) {
    const std::uint32_t id = layer.bases[i];
    Layer** link = &bases_[id - 1].first;
    while (*link != &layer) link = &(*link)->next[place_in(**link, id)];
    *link = layer.next[i];
    free_if_unused(id);
  }
  by_node_[layer.node] = nullptr;
  delete &layer;
}

void Layers::leave_behind(Layer& layer) {
  for (std::size_t i = 0; i < layer.base_count(); ++i) {
    Base& base = bases_[layer.bases[i] - 1];
    if (Channel* const keeper = base.keeper.get()) {
      shift(*keeper, Anchor::from, layer.wide);
    } else {
      base.base += layer.floats[i];
    }
  }
  remove(layer);
}

void Layers::free_if_unused(std::uint32_t id) {
  Base& base = bases_[id - 1];
  if (base.first || base.lifts > 0) return;
  if (base.target.address) index_.remove(id, AddressRange::of(base.target));
  base = {};
  free_.push_back(id);
}

void Layers::lift(Base& base) {
  if (base.lifts++ > 0 || !base.target.address) return;
  if (Channel* const keeper = base.keeper.get()) {
    lift_whole(*keeper);
    return;
  }
  if (const float value = float_at(base.target.address, 0); value != base.composed) {
    const float moved = base.base + (value - base.composed);
    base.base = std::isfinite(moved) ? moved : value;
  }
  set_float_at(base.target.address, 0, base.base);
}

void Layers::lay(std::uint32_t id) {
  Base& base = bases_[id - 1];
  COTWEEN_ASSERT(base.lifts > 0);
  if (--base.lifts > 0) return;
  if (!base.first || !base.target.address) {
    free_if_unused(id);
  } else if (Channel* const keeper = base.keeper.get()) {
    read_into(*keeper, Anchor::from);
    keeper->place(Anchor::to, {Anchor::from});
    for (const Layer* layer = base.first; layer; layer = layer->next[0]) shift(*keeper, Anchor::to, layer->wide);
    write_from(*keeper, Anchor::to);
  } else {
    float offset = 0;
    for (const Layer* layer = base.first; layer;) {
      const std::size_t place = place_in(*layer, id);
      offset += layer->floats[place];
      layer = layer->next[place];
    }
    base.base = float_at(base.target.address, 0);
    base.composed = base.base + offset;
    set_float_at(base.target.address, 0, base.composed);
  }
}

std::size_t Layers::lift(NodeId node, const Target& target) {
  const std::size_t first = lifted_.size();
  const Layer* const layer = of(node);
  if (layer || target.is_in_memory()) {
    index_.each_overlap(AddressRange::of(layer ? layer->value : target),
                        [this](std::uint32_t id) { lifted_.push_back(id); });
  }
  for (std::size_t i = first; i < lifted_.size(); ++i) lift(bases_[lifted_[i] - 1]);
  return first;
}

void Layers::lay_from(std::size_t first) {
  for (; lifted_.size() > first; lifted_.pop_back()) lay(lifted_.back());
}

void Layers::lift_all() {
  if (empty()) {
    bases_.clear();
    free_.clear();
  }
  for (Base& base : bases_) {
    if (base.first) lift(base);
  }
}

void Layers::lay_all() {
  for (auto id = static_cast<std::uint32_t>(bases_.size()); id > 0; --id) {
    if (bases_[id - 1].first) lay(id);
  }
}

bool Layers::relocate(const Target& value, void* address) {
  if (empty()) return false;
  each_on(value, [&](Layer& layer) { layer.value.address = address; });
  std::array<std::uint32_t, max_packed_width> ids{};
  std::size_t count = 0;
  index_.each_overlap(AddressRange::of(value), [&](std::uint32_t id) {
    if (count < ids.size()) ids[count++] = id;
  });
  for (std::size_t i = 0; i < count; ++i) {
    Base& base = bases_[ids[i] - 1];
    index_.remove(ids[i], AddressRange::of(base.target));
    base.target.address = moved_with(base.target.address, value, address);
    if (base.keeper.get()) base.keeper.get()->move_to(address);
    index_.add(ids[i], AddressRange::of(base.target));
  }
  return count > 0;
}

void Layers::abandon(const Target& value) {
  index_.each_overlap(AddressRange::of(value), [this](std::uint32_t id) {
    index_.remove(id, AddressRange::of(bases_[id - 1].target));
    bases_[id - 1].target.address = nullptr;
  });
}

}  // namespace cotween::detail
