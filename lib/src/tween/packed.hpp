#pragma once

#include <array>
#include <cstring>

#include "cotween/tween/plan.hpp"

namespace cotween::detail {

// Float by float, because a copy of unknown size is a call.

inline PackedFloats load_packed(const void* from, std::size_t width) {
  PackedFloats floats{};
  for (std::size_t i = 0; i < max_packed_width; ++i) {
    if (i < width) std::memcpy(&floats[i], static_cast<const char*>(from) + i * sizeof(float), sizeof(float));
  }
  return floats;
}

inline void store_packed(const PackedFloats& floats, void* to, std::size_t width) {
  for (std::size_t i = 0; i < max_packed_width; ++i) {
    if (i < width) std::memcpy(static_cast<char*>(to) + i * sizeof(float), &floats[i], sizeof(float));
  }
}

inline std::size_t width_of(const Target& packed) { return packed.size / sizeof(float); }

/// The values of a tween of packed floats or of a `Quat`, while it is out of its lane. A `Given` value is a
/// `PackedFloats` or a `Quat`.
class PackedChannel final : public Channel {
 public:
  explicit PackedChannel(const Target& target) : target_(target) {}

  PackedFloats& at(Anchor anchor) { return values_[static_cast<std::size_t>(anchor)]; }
  [[nodiscard]] const PackedFloats& at(Anchor anchor) const { return values_[static_cast<std::size_t>(anchor)]; }
  [[nodiscard]] bool rotates() const { return static_cast<bool>(target_.type); }

  [[nodiscard]] Form form() const override { return {width(), rotates(), true, width() == 1}; }
  [[nodiscard]] Target target() const override { return target_; }
  void move_to(void* address) override { target_.address = address; }
  void* value(Anchor anchor) override { return at(anchor).data(); }
  void place(Anchor anchor, Spot spot) override { at(anchor) = value_at(spot); }
  void measure(Spot origin, Spot spot, double* coordinates) const override;
  void assign(Anchor anchor, Given given) override { at(anchor) = value_of(given); }
  [[nodiscard]] bool equals(Anchor anchor, Given given) const override;
  void get_span(double* span) const override;
  void set_span(const double* span) override { span_ = narrowed(span); }
  void show_share(double share) override;

  void read(Anchor anchor, std::exception_ptr&) override { at(anchor) = in_memory(); }
  void write_shown(std::exception_ptr&) override {
    store_packed(at(Anchor::shown), target_.address, width_of(target_));
  }
  void write_share(double share, std::exception_ptr& thrown) override {
    show_share(share);
    write_shown(thrown);
  }
  [[nodiscard]] bool still_shows() const override { return in_memory() == at(Anchor::shown); }

 private:
  [[nodiscard]] std::size_t width() const { return rotates() ? 3 : width_of(target_); }
  [[nodiscard]] PackedFloats in_memory() const { return load_packed(target_.address, width_of(target_)); }
  [[nodiscard]] PackedFloats narrowed(const double* numbers) const;
  [[nodiscard]] PackedFloats value_at(Spot spot) const;
  [[nodiscard]] PackedFloats value_of(Given given) const;

  Target target_;
  std::array<PackedFloats, 4> values_{};
  PackedFloats span_{};
};

[[nodiscard]] inline Quat quat_of(const PackedFloats& floats) { return {floats[0], floats[1], floats[2], floats[3]}; }
[[nodiscard]] inline PackedFloats floats_of(const Quat& q) { return {q.x, q.y, q.z, q.w}; }

}  // namespace cotween::detail
