#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "unity/dotween/ease.hpp"
#include "unity/dotween/property.hpp"

namespace cotween::detail::dotween {

class PathMotion;
class Segment;

/// How far along a tweener is.
struct Progress {
  float share = 0;  ///< From 0 at the start value to 1 at the end value, before easing.
  float duration = 0;
  const TweenEase* ease = nullptr;
  double increments = 0;  ///< How many of its own incremental loops are over.
  double lap = 0;         ///< How many incremental loops of the sequences around it are over.

  [[nodiscard]] float eased() const { return (*ease)(share, duration); }
};

/// What a tweener writes, as a function of its progress. Its calls may run the user's getter, setter or ease.
class Motion {
 public:
  explicit Motion(Property moved) : property(std::move(moved)) {}
  Motion(const Motion&) = delete;
  Motion& operator=(const Motion&) = delete;
  virtual ~Motion() = default;

  /// Reads the start value. It comes once, before any `write`.
  virtual void begin() = 0;
  virtual void write(const Progress& progress) = 0;
  /// How far it goes, for a tween by speed. Empty if that means nothing for it.
  [[nodiscard]] virtual std::optional<double> length() const { return std::nullopt; }
  /// Whether it adds to what it finds, and so shares its value with others like it.
  [[nodiscard]] virtual bool blends() const { return false; }
  /// `SetOptions` with one bool.
  virtual void set_option(bool option) { property.snapping = option; }

  [[nodiscard]] virtual Segment* as_segment() { return nullptr; }
  [[nodiscard]] virtual PathMotion* as_path() { return nullptr; }

  Property property;
  bool relative = false;

 protected:
  /// `start`, moved on by `lap` times what one pass of the sequence adds to the value. That is measured when the second
  /// pass reaches this tween, so each loop goes on from where the last left off, however many tweens share the value.
  [[nodiscard]] Numbers lapped(const Numbers& start, double lap) {
    if (lap == 0) return start;
    if (!stride_) stride_ = added({}, gain_since(start), 1 / lap);
    return added(start, *stride_, lap);
  }
  [[nodiscard]] virtual Numbers gain_since(const Numbers& start) const { return added(property.get(), start, -1); }

 private:
  std::optional<Numbers> stride_;
};

}  // namespace cotween::detail::dotween
