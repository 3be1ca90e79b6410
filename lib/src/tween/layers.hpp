#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <vector>

#include "task/node.hpp"
#include "tween/address_index.hpp"
#include "tween/channels.hpp"

namespace cotween::detail {

/// An additive animation. Its tween writes the offset here, and not the value.
struct Layer : Pooled {
  NodeId node = 0;  ///< 0 for a timeline's, which has a `Hold`.
  Target value;
  PackedFloats floats{};                                ///< The offset of packed floats.
  Coordinates wide;                                     ///< That of any other type.
  std::array<std::uint32_t, max_packed_width> bases{};  ///< One for each float, or one for the whole.
  std::array<Layer*, max_packed_width> next{};          ///< The next layer on each of those.

  [[nodiscard]] std::size_t base_count() const { return value.type ? 1 : value.size / sizeof(float); }
};

/// The values that have layers. Between the engine's operations each holds its base plus its offsets. During one it is
/// *lifted*, and holds only its base, so that no other part of the engine need know about layers.
class Layers {
 public:
  Layers() = default;
  Layers(const Layers&) = delete;
  Layers& operator=(const Layers&) = delete;

  /// Lifts the value that a tween writes, or that its layer is on, for as long as it lives.
  class Lift {
   public:
    Lift(Layers& layers, NodeId node, const Target& target) : layers_(&layers) {
      if (!layers.empty()) [[unlikely]]
        first_ = layers.lift(node, target);
    }
    Lift(const Lift&) = delete;
    Lift& operator=(const Lift&) = delete;
    ~Lift() {
      if (first_ != none) [[unlikely]]
        layers_->lay_from(first_);
    }

   private:
    static constexpr std::size_t none = ~std::size_t{0};

    Layers* layers_;
    std::size_t first_ = none;
  };

  [[nodiscard]] bool empty() const { return index_.empty(); }
  [[nodiscard]] Layer* of(NodeId node) const { return node < by_node_.size() ? by_node_[node] : nullptr; }

  [[nodiscard]] bool covers(const Target& target) const {
    bool found = false;
    index_.each_overlap(AddressRange::of(target), [&](std::uint32_t) { found = true; });
    return found;
  }

  /// Any type but packed floats needs a channel on the value, to keep its base in.
  Layer& add(NodeId node, const Target& value, ChannelRef keeper);
  /// Adds the offset to the base, which is lifted.
  void fold(const Layer& layer);
  /// Touches no value.
  void remove(Layer& layer);

  /// The same, and its offset stays, as part of the base.
  void leave_behind(Layer& layer);

  void lift_all();
  void lay_all();

  /// The value has moved. Gives false if it has no layers.
  bool relocate(const Target& value, void* address);
  /// The value is gone, or has been assigned to, so it is not to be touched.
  void abandon(const Target& value);

  template <std::invocable<Layer&> Visit>
  void each_on(const Target& target, Visit visit) const {
    const AddressRange range = AddressRange::of(target);
    index_.each_overlap(range, [&](std::uint32_t id) {
      for (Layer* layer = bases_[id - 1].first; layer; layer = layer->next[place_in(*layer, id)]) {
        // Once, at the first of its floats that is in the range.
        const std::uintptr_t begin = AddressRange::of(bases_[id - 1].target).begin;
        if (place_in(*layer, id) == 0 || begin <= range.begin) visit(*layer);
      }
    });
  }

 private:
  /// One float, or the whole of another type.
  struct Base {
    Target target;  ///< It has no address once it is abandoned or free.
    Layer* first = nullptr;
    ChannelRef keeper{};  ///< Its `from` is the base, and its `shown` what was last written.
    float base = 0;
    float composed = 0;
    std::uint32_t lifts = 0;
  };

  struct RangeOf {
    const std::vector<Base>* bases;

    AddressRange operator()(std::uint32_t id) const { return AddressRange::of((*bases)[id - 1].target); }
  };

  static std::size_t place_in(const Layer& layer, std::uint32_t id) {
    std::size_t place = 0;
    while (layer.bases[place] != id) ++place;
    return place;
  }

  std::uint32_t base_for(const Target& target, ChannelRef& keeper);
  std::size_t lift(NodeId node, const Target& target);
  void lay_from(std::size_t first);
  static void lift(Base& base);
  void lay(std::uint32_t id);
  void free_if_unused(std::uint32_t id);

  std::vector<Base> bases_;  ///< Ids count from 1.
  std::vector<std::uint32_t> free_;
  std::vector<Layer*> by_node_;
  std::vector<std::uint32_t> lifted_;  ///< A stack: each `Lift` owns the part above where it began.
  AddressIndex<RangeOf, Sharing::none> index_{RangeOf{&bases_}};
};

/// The values of a layer's tween where they are not packed floats: plain doubles, which it writes to `offset`.
[[nodiscard]] Channel* make_offset_channel(const Coordinates& offset);

}  // namespace cotween::detail
