#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <type_traits>
#include <utility>

#include "cotween/task/frame_pool.hpp"
#include "cotween/task/wait.hpp"
#include "cotween/tween/target.hpp"

namespace cotween::detail {

/// The values of one tween.
enum class Anchor : std::uint8_t {
  from,
  to,
  pivot,  ///< What a retargeted cycle is measured from.
  shown,  ///< What was last written.
};

/// The changes of one tween, each as `Channel::width` numbers.
enum class Row : std::uint8_t {
  span,      ///< From `from` to `to`.
  push,      ///< The starting velocity, or the strength of a shake or a punch.
  old_span,  ///< `span` as it was before this cycle was retargeted.
  shift,     ///< How far retargeting had moved the value when it last happened.
  drift,     ///< How much further it moves it by the end of the cycle.
  work,
};

inline constexpr std::size_t row_count = static_cast<std::size_t>(Row::work) + 1;

/// What a tween does that depends on its type. The engine does the rest, on plain numbers.
class Channel : public Pooled {
 public:
  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  /// `anchor` becomes `base` moved by `change`, which may be null.
  virtual void place(Anchor anchor, Anchor base, const double* change) = 0;
  virtual void measure(Anchor from, Anchor to, double* change) const = 0;
  /// The value itself, of the target's type.
  virtual void* value(Anchor anchor) = 0;
  virtual void assign(Anchor anchor, const void* value) = 0;
  [[nodiscard]] virtual bool equals(Anchor anchor, const void* value) const = 0;

  /// These two may call a user's getter or setter, and give what it throws.
  virtual std::exception_ptr read(Anchor anchor) = 0;
  virtual std::exception_ptr write_shown() = 0;
  /// False if the program has assigned to the target since it was last written.
  [[nodiscard]] virtual bool still_shows() const = 0;

  [[nodiscard]] double* row(Row name) const { return rows + static_cast<std::size_t>(name) * width; }

  Target target;
  std::size_t width = 0;
  double* rows = nullptr;
  bool curved = false;
};

/// How a tween reaches its value.
template <class A, class T>
concept Access = requires(A& access, const T& value) {
  { access.target() } -> std::same_as<Target>;
  access.set(value);
};

template <Interpolable T>
struct InMemory {
  T* value;

  [[nodiscard]] Target target() const { return detail::target_of(value); }
  [[nodiscard]] T get() const { return *value; }
  void set(const T& next) const { *value = next; }
};

template <Interpolable T>
struct TweenValues {
  T from;
  T to;
  Delta<T> span{};
  Delta<T> push{};
};

template <Interpolable T>
bool same_value(const T& a, const T& b) {
  if constexpr (std::is_arithmetic_v<T>) {
    return a == b;
  } else {
    // A curved type's difference from itself may be off zero by a rounding.
    return detail::difference(a, b) == detail::difference(a, a);
  }
}

template <Interpolable T, Access<T> A>
class TypedChannel final : public Channel {
 public:
  TypedChannel(A access, const TweenValues<T>& values)
      : access_(std::move(access)), values_{values.from, values.to, values.from, values.from} {
    target = access_.target();
    width = count;
    rows = rows_.data();
    curved = Curved<T>;
    widen(values.span, row(Row::span));
    widen(values.push, row(Row::push));
  }

  void place(Anchor anchor, Anchor base, const double* change) override {
    Delta<T> by{};
    for (std::size_t i = 0; change && i < count; ++i) by[i] = static_cast<Scalar<T>>(change[i]);
    at(anchor) = change ? detail::offset(at(base), by) : at(base);
  }
  void measure(Anchor from, Anchor to, double* change) const override {
    widen(detail::difference(at(from), at(to)), change);
  }
  void* value(Anchor anchor) override { return &at(anchor); }
  void assign(Anchor anchor, const void* value) override { at(anchor) = *static_cast<const T*>(value); }
  [[nodiscard]] bool equals(Anchor anchor, const void* value) const override {
    return detail::same_value(at(anchor), *static_cast<const T*>(value));
  }

  std::exception_ptr read([[maybe_unused]] Anchor anchor) override {
    return detail::caught([&] {
      if constexpr (requires { access_.get(); }) at(anchor) = access_.get();
    });
  }
  std::exception_ptr write_shown() override {
    return detail::caught([this] { access_.set(at(Anchor::shown)); });
  }
  [[nodiscard]] bool still_shows() const override {
    if constexpr (requires { access_.get(); }) {
      return target.address == nullptr || detail::same_value<T>(at(Anchor::shown), access_.get());
    } else {
      return true;
    }
  }

 private:
  static constexpr std::size_t count = std::tuple_size_v<Delta<T>>;

  static void widen(const Delta<T>& numbers, double* wide) {
    for (std::size_t i = 0; i < count; ++i) wide[i] = static_cast<double>(numbers[i]);
  }
  T& at(Anchor anchor) { return values_[static_cast<std::size_t>(anchor)]; }
  [[nodiscard]] const T& at(Anchor anchor) const { return values_[static_cast<std::size_t>(anchor)]; }

  A access_;
  std::array<T, 4> values_;
  std::array<double, count * row_count> rows_{};
};

}  // namespace cotween::detail
