#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <type_traits>
#include <utility>

#include "cotween/task/frame_pool.hpp"
#include "cotween/task/wait.hpp"
#include "cotween/tween/target.hpp"

// The engine works on *coordinates*, which are doubles. Those of a flat type are its components. Those of a curved type
// are a change from some other value, their origin.

namespace cotween::detail {

class Holder;
struct TweenPath;

/// The values that a tween keeps.
enum class Anchor : std::uint8_t {
  from,
  to,
  pivot,  ///< The origin in a cycle that has been retargeted.
  shown,  ///< What was last written.
};

/// The anchor itself, or the value that has these coordinates with the anchor as their origin.
struct Spot {
  Anchor anchor = Anchor::from;
  const double* coordinates = nullptr;
};

/// A value of the tween's own type or, where that is null, a number to convert to it.
struct Given {
  const void* value = nullptr;
  double number = 0;
};

/// What the engine must know of a type.
struct Form {
  std::size_t width = 0;  ///< How many coordinates it has.
  bool curved = false;
  bool single = false;     ///< It is computed in floats.
  bool is_number = false;  ///< `Given::number` converts to it.
};

/// Chooses the goal of a `follow` or a `fling`.
class GoalSource : public Pooled {
 public:
  virtual ~GoalSource() = default;

  /// `goal` is a value of the tween's type, which it may change. What it throws is left in `thrown`.
  virtual void choose(void* goal, std::exception_ptr& thrown) = 0;
};

/// What a tween does that depends on its type.
class Channel : public Pooled {
 public:
  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  [[nodiscard]] virtual Form form() const = 0;
  [[nodiscard]] virtual Target target() const = 0;
  /// For a target in memory, which has moved.
  virtual void move_to(void* address) = 0;
  virtual void* value(Anchor anchor) = 0;

  virtual void place(Anchor anchor, Spot spot) = 0;
  virtual void measure(Spot origin, Spot spot, double* coordinates) const = 0;
  virtual void assign(Anchor anchor, Given given) = 0;
  [[nodiscard]] virtual bool equals(Anchor anchor, Given given) const = 0;

  /// The span is the change that one cycle makes.
  virtual void get_span(double* span) const = 0;
  virtual void set_span(const double* span) = 0;
  /// `shown` becomes `from` moved by `share` of the span: exactly `from` at 0, and `to` at 1.
  virtual void show_share(double share) = 0;

  // These may call a user's getter or setter, and leave what it throws in `thrown`.
  virtual void read(Anchor anchor, std::exception_ptr& thrown) = 0;
  virtual void write_shown(std::exception_ptr& thrown) = 0;
  /// `show_share` and `write_shown`, in one call.
  virtual void write_share(double share, std::exception_ptr& thrown) = 0;
  /// False if the program has assigned to the target since it was last written.
  [[nodiscard]] virtual bool still_shows() const = 0;
  /// The play whose time this moves, if it is a timeline's and no user's.
  [[nodiscard]] virtual Holder* holder() const { return nullptr; }

  // The engine's own: see `Channels`.
  TweenPath* path = nullptr;
  std::uint32_t node = 0;
  std::uint32_t place_in_line = 0;
  std::uint16_t pins = 0;
  bool needs_sample = false;
  bool is_leg = false;  ///< It has a `holder`.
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
bool same_value(const T& a, const T& b) {
  if constexpr (std::is_arithmetic_v<T>) {
    return a == b;
  } else {
    // A curved type's difference from itself may be off zero by a rounding.
    return detail::difference(a, b) == detail::difference(a, a);
  }
}

template <std::floating_point Real, std::size_t N>
std::array<double, N> as_doubles(const std::array<Real, N>& numbers) {
  std::array<double, N> wide{};
  for (std::size_t i = 0; i < N; ++i) wide[i] = static_cast<double>(numbers[i]);
  return wide;
}

template <Interpolable T, Access<T> A>
class TypedChannel : public Channel {
 public:
  TypedChannel(A access, const T& from, const T& to) : access_(std::move(access)), values_{from, to, from, from} {}

  [[nodiscard]] Form form() const override {
    return {count, Curved<T>, std::is_same_v<Scalar<T>, float>, std::is_arithmetic_v<T>};
  }
  [[nodiscard]] Target target() const final { return access_.target(); }

  void move_to([[maybe_unused]] void* address) override {
    if constexpr (std::is_same_v<A, InMemory<T>>) access_.value = static_cast<T*>(address);
  }
  void* value(Anchor anchor) override { return &at(anchor); }

  void place(Anchor anchor, Spot spot) override { at(anchor) = value_at(spot); }
  void measure([[maybe_unused]] Spot origin, Spot spot, double* coordinates) const override {
    if constexpr (Curved<T>) {
      widen(detail::difference(value_at(origin), value_at(spot)), coordinates);
    } else {
      widen(ValueTraits<T>::to_components(value_at(spot)), coordinates);
    }
  }
  void assign(Anchor anchor, Given given) override { at(anchor) = value_of(given); }
  [[nodiscard]] bool equals(Anchor anchor, Given given) const override {
    return detail::same_value(at(anchor), value_of(given));
  }

  void get_span(double* span) const override { widen(span_, span); }
  void set_span(const double* span) override { span_ = narrowed(span); }
  void show_share(double share) final {
    if (share == 0 || share == 1) {
      at(Anchor::shown) = at(share == 0 ? Anchor::from : Anchor::to);
    } else {
      at(Anchor::shown) = detail::offset(at(Anchor::from), detail::scaled(span_, static_cast<Scalar<T>>(share)));
    }
  }

  void read([[maybe_unused]] Anchor anchor, [[maybe_unused]] std::exception_ptr& thrown) override {
    if constexpr (requires { access_.get(); }) thrown = detail::caught([&] { at(anchor) = access_.get(); });
  }
  void write_shown(std::exception_ptr& thrown) final {
    if (std::exception_ptr error = detail::caught([this] { access_.set(at(Anchor::shown)); }))
      thrown = std::move(error);
  }
  void write_share(double share, std::exception_ptr& thrown) override {
    show_share(share);
    write_shown(thrown);
  }
  [[nodiscard]] bool still_shows() const override {
    if constexpr (requires { access_.get(); }) {
      return !target().is_in_memory() || detail::same_value<T>(at(Anchor::shown), access_.get());
    } else {
      return true;
    }
  }

 private:
  static constexpr std::size_t count = std::tuple_size_v<Delta<T>>;

  static void widen(const Delta<T>& numbers, double* wide) {
    for (std::size_t i = 0; i < count; ++i) wide[i] = static_cast<double>(numbers[i]);
  }
  static Delta<T> narrowed(const double* wide) {
    Delta<T> numbers{};
    for (std::size_t i = 0; i < count; ++i) numbers[i] = static_cast<Scalar<T>>(wide[i]);
    return numbers;
  }
  static T value_of(Given given) {
    if constexpr (std::is_arithmetic_v<T>) {
      if (!given.value) return ValueTraits<T>::from_components(narrowed(&given.number));
    }
    return *static_cast<const T*>(given.value);
  }

  [[nodiscard]] T value_at(Spot spot) const {
    if (!spot.coordinates) return at(spot.anchor);
    const Delta<T> numbers = narrowed(spot.coordinates);
    if constexpr (Curved<T>) {
      // Over many turns, what rounding takes from the change is a visible angle. So that is added in a second step.
      Delta<T> rest{};
      bool is_large = false;
      for (std::size_t i = 0; i < count; ++i) {
        rest[i] = static_cast<Scalar<T>>(spot.coordinates[i] - static_cast<double>(numbers[i]));
        is_large = is_large || numbers[i] > 16 || numbers[i] < -16;
      }
      const T moved = detail::offset(at(spot.anchor), numbers);
      return is_large ? detail::offset(moved, rest) : moved;
    } else {
      return ValueTraits<T>::from_components(numbers);
    }
  }
  T& at(Anchor anchor) { return values_[static_cast<std::size_t>(anchor)]; }
  [[nodiscard]] const T& at(Anchor anchor) const { return values_[static_cast<std::size_t>(anchor)]; }

  A access_;
  std::array<T, 4> values_;
  Delta<T> span_{};
};

}  // namespace cotween::detail
