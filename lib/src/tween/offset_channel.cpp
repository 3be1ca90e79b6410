#include <algorithm>

#include "tween/layers.hpp"

namespace cotween::detail {
namespace {

class OffsetChannel final : public Channel {
 public:
  explicit OffsetChannel(const Coordinates& offset)
      : offset_(offset.data()), width_(offset.size()), numbers_(5 * width_) {}

  [[nodiscard]] Form form() const override { return {.width = width_}; }
  [[nodiscard]] Target target() const override { return {offset_, width_ * sizeof(double), type_id<OffsetChannel>()}; }
  void move_to(void*) override {}
  void* value(Anchor anchor) override { return at(anchor); }

  void place(Anchor anchor, Spot spot) override { measure({}, spot, at(anchor)); }
  void measure(Spot, Spot spot, double* coordinates) const override {
    const double* const from = spot.coordinates ? spot.coordinates : at(spot.anchor);
    for (std::size_t i = 0; i < width_; ++i) coordinates[i] = from[i];
  }
  void assign(Anchor anchor, Given given) override { place(anchor, {anchor, static_cast<const double*>(given.value)}); }
  [[nodiscard]] bool equals(Anchor anchor, Given given) const override {
    return std::equal(at(anchor), at(anchor) + width_, static_cast<const double*>(given.value));
  }
  void get_span(double* span) const override { std::copy_n(&numbers_[4 * width_], width_, span); }
  void set_span(const double* span) override { std::copy_n(span, width_, &numbers_[4 * width_]); }
  void show_share(double share) override {
    for (std::size_t i = 0; i < width_; ++i)
      at(Anchor::shown)[i] = at(Anchor::from)[i] + numbers_[4 * width_ + i] * share;
  }

  void read(Anchor anchor, std::exception_ptr&) override { assign(anchor, {offset_}); }
  void write_shown(std::exception_ptr&) override { std::copy_n(at(Anchor::shown), width_, offset_); }
  void write_share(double share, std::exception_ptr& thrown) override {
    show_share(share);
    write_shown(thrown);
  }
  [[nodiscard]] bool still_shows() const override { return true; }

 private:
  [[nodiscard]] double* at(Anchor anchor) const { return &numbers_[static_cast<std::size_t>(anchor) * width_]; }

  double* offset_;
  std::size_t width_;
  Coordinates numbers_;  ///< The four anchors, and then the span.
};

}  // namespace

Channel* make_offset_channel(const Coordinates& offset) { return new OffsetChannel{offset}; }

}  // namespace cotween::detail
