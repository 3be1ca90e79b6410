#pragma once

#include <concepts>
#include <initializer_list>
#include <source_location>
#include <vector>

namespace cotween::unity {

/// What a curve does beyond one of its ends. All but `Loop` and `PingPong` hold the end key's value.
enum class WrapMode { Default = 0, Once = 1, Clamp = Once, Loop = 2, PingPong = 4, ClampForever = 8 };

/// Which of a key's weights count. One that does not is taken as a third.
enum class WeightedMode { None = 0, In = 1, Out = 2, Both = 3 };

/// A point of an `AnimationCurve`, and how the curve passes through it.
struct Keyframe {
  float time = 0;              ///< The argument of `Evaluate` that gives `value`.
  float value = 0;             ///< The curve passes exactly through it.
  float inTangent = 0;         ///< Slope per unit of time. If it is infinite, the segment before holds its left value.
  float outTangent = 0;        ///< The same for the segment after.
  float inWeight = 1.0f / 3;   ///< The share of the segment's time that the handle reaches over. Clamped to 0..1.
  float outWeight = 1.0f / 3;  ///< The same for the segment after.
  WeightedMode weightedMode = WeightedMode::None;  ///< Which of the two weights count.

  constexpr Keyframe() = default;
  constexpr Keyframe(float keyTime, float keyValue) : time(keyTime), value(keyValue) {}
  constexpr Keyframe(float keyTime, float keyValue, float slopeIn, float slopeOut)
      : time(keyTime), value(keyValue), inTangent(slopeIn), outTangent(slopeOut) {}

  /// Sets `weightedMode` to `Both`.
  constexpr Keyframe(float keyTime, float keyValue, float slopeIn, float slopeOut, float weightIn, float weightOut)
      : time(keyTime),
        value(keyValue),
        inTangent(slopeIn),
        outTangent(slopeOut),
        inWeight(weightIn),
        outWeight(weightOut),
        weightedMode(WeightedMode::Both) {}

  friend constexpr bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// Unity's keyframed curve: a cubic Hermite spline, in which a weighted key makes its segment a 2D Bezier. It is a
/// value, so a copy is independent. One from (0, 0) to (1, 1) serves as an `Easing`.
///
/// Keys are kept sorted by time. A key with a NaN in it, or an infinite time or value, is refused with a diagnostic,
/// and so is an index out of range.
class AnimationCurve {
  using Where = std::source_location;

 public:
  AnimationCurve() = default;
  AnimationCurve(std::initializer_list<Keyframe> keys, Where where = Where::current());
  explicit AnimationCurve(const std::vector<Keyframe>& keys, Where where = Where::current());
  template <std::same_as<Keyframe>... More>
  explicit AnimationCurve(Keyframe first, More... more) : AnimationCurve({first, more...}, Where{}) {}

  /// A straight line between two keys. With equal times it has one key, which holds the first value.
  [[nodiscard]] static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd,
                                             Where where = Where::current());
  /// The same, but flat at both keys.
  [[nodiscard]] static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd,
                                                Where where = Where::current());
  /// The same, with one value at both.
  [[nodiscard]] static AnimationCurve Constant(float timeStart, float timeEnd, float value,
                                               Where where = Where::current());

  /// 0 with no keys. NaN gives the first key's value. Does not allocate.
  [[nodiscard]] float Evaluate(float time) const;

  /// `Evaluate`, by the name that `Easing` looks for.
  [[nodiscard]] float sample(float time) const { return Evaluate(time); }

  /// Gives the new key's index, or -1 if it is refused or there is already a key at that time.
  int AddKey(Keyframe key, Where where = Where::current());

  /// The same, and smooths the tangents of the new key and its neighbours.
  int AddKey(float time, float value, Where where = Where::current());

  /// Replaces a key, and gives its new index, or -1 if refused. If another key has the new time, it keeps its old one.
  int MoveKey(int index, Keyframe key, Where where = Where::current());

  /// Later keys move down by one. An index out of range changes nothing.
  void RemoveKey(int index, Where where = Where::current());
  /// The wrap modes stay.
  void ClearKeys() { keys_.clear(); }

  /// Stands for C#'s `curve.keys = keys`. Two keys at one time make a jump.
  void SetKeys(const std::vector<Keyframe>& keys, Where where = Where::current());

  /// Sets both of a key's tangents to a blend of the slopes to its neighbours: their mean for a `weight` of 0, the one
  /// before for 1, and the one after for -1.
  void SmoothTangents(int index, float weight, Where where = Where::current());

  /// A copy, as in C#.
  [[nodiscard]] std::vector<Keyframe> keys() const { return keys_; }

  /// The number of keys.
  [[nodiscard]] int length() const { return static_cast<int>(keys_.size()); }

  /// `Keyframe{}` for an index out of range.
  [[nodiscard]] const Keyframe& operator[](int index) const;

  WrapMode preWrapMode = WrapMode::ClampForever;   ///< What `Evaluate` does before the first key.
  WrapMode postWrapMode = WrapMode::ClampForever;  ///< What it does after the last.

 private:
  [[nodiscard]] bool has_index(const char* call, int index, Where where) const;

  std::vector<Keyframe> keys_;
};

}  // namespace cotween::unity
