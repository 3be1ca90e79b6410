#include "cotween/unity/animation_curve.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "cotween/core/diagnostic.hpp"
#include "cotween/math/easing.hpp"
#include "cotween/math/key_times.hpp"
#include "cotween/math/scalar.hpp"

namespace cotween::unity {
namespace {

constexpr double even_handle = 1.0 / 3;

bool accept_key(const char* call, const Keyframe& key, std::source_location where) {
  const bool has_nan =
      std::isnan(key.inTangent) || std::isnan(key.outTangent) || std::isnan(key.inWeight) || std::isnan(key.outWeight);
  if (std::isfinite(key.time) && std::isfinite(key.value) && !has_nan) return true;
  report({Diagnostic::Kind::misuse, call,
          "the key with time " + detail::number_text(key.time) + " and value " + detail::number_text(key.value) +
              " is unusable; give it a finite time and value, and no NaN tangent or weight. The key was refused.",
          where});
  return false;
}

Wrap wrap_of(WrapMode mode) {
  if (mode == WrapMode::Loop) return Wrap::loop;
  return mode == WrapMode::PingPong ? Wrap::ping_pong : Wrap::clamp;
}

double handle_length(const Keyframe& key, WeightedMode side) {
  if (key.weightedMode != side && key.weightedMode != WeightedMode::Both) return even_handle;
  return std::clamp(side == WeightedMode::In ? key.inWeight : key.outWeight, 0.0f, 1.0f);
}

float value_between(const Keyframe& from, const Keyframe& to, double time) {
  if (std::isinf(from.outTangent) || std::isinf(to.inTangent)) return from.value;
  const double leave = handle_length(from, WeightedMode::Out);
  const double arrive = handle_length(to, WeightedMode::In);
  double s = detail::fraction_between(from.time, to.time, time);
  if (leave != even_handle || arrive != even_handle) {
    // A Bezier easing whose heights are evenly spaced gives its own parameter.
    s = CubicBezier{static_cast<float>(leave), 1.0f / 3, static_cast<float>(1 - arrive),
                    2.0f / 3}(static_cast<float>(s));
  }
  const double span = static_cast<double>(to.time) - from.time;
  const double rise = static_cast<double>(to.value) - from.value;
  const double handles = (1 - s) * leave * from.outTangent - s * arrive * to.inTangent;
  return static_cast<float>(from.value + rise * s * s * (3 - 2 * s) + 3 * s * (1 - s) * span * handles);
}

/// 0 across a jump.
float slope_between(const Keyframe& from, const Keyframe& to) {
  const double span = static_cast<double>(to.time) - from.time;
  return span == 0 ? 0 : static_cast<float>((static_cast<double>(to.value) - from.value) / span);
}

AnimationCurve curve_through(Keyframe start, Keyframe end, std::source_location where) {
  if (start.time == end.time) return {{start}, where};
  return {{start, end}, where};
}

}  // namespace

AnimationCurve::AnimationCurve(std::initializer_list<Keyframe> keys, Where where) { SetKeys(keys, where); }
AnimationCurve::AnimationCurve(const std::vector<Keyframe>& keys, Where where) { SetKeys(keys, where); }

AnimationCurve AnimationCurve::Linear(float timeStart, float valueStart, float timeEnd, float valueEnd, Where where) {
  if (timeEnd < timeStart) {
    std::swap(timeStart, timeEnd);
    std::swap(valueStart, valueEnd);
  }
  const float slope = slope_between({timeStart, valueStart}, {timeEnd, valueEnd});
  return curve_through({timeStart, valueStart, 0, slope}, {timeEnd, valueEnd, slope, 0}, where);
}

AnimationCurve AnimationCurve::EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd,
                                         Where where) {
  return curve_through({timeStart, valueStart}, {timeEnd, valueEnd}, where);
}

AnimationCurve AnimationCurve::Constant(float timeStart, float timeEnd, float value, Where where) {
  return EaseInOut(timeStart, value, timeEnd, value, where);
}

float AnimationCurve::Evaluate(float time) const {
  if (keys_.empty()) return 0;
  const TrackEnds ends{wrap_of(preWrapMode), wrap_of(postWrapMode)};
  if (std::isnan(time) || (time < keys_.front().time && ends.before == Wrap::clamp)) return keys_.front().value;
  const double inside = detail::wrapped_time(time, keys_.front().time, keys_.back().time, ends);
  const auto next = std::ranges::upper_bound(keys_, inside, {}, [](const Keyframe& key) -> double { return key.time; });
  return next == keys_.end() ? keys_.back().value : value_between(*(next - 1), *next, inside);
}

int AnimationCurve::AddKey(Keyframe key, Where where) {
  if (!accept_key("AnimationCurve::AddKey", key, where)) return -1;
  const auto next = std::ranges::lower_bound(keys_, key.time, {}, &Keyframe::time);
  if (next != keys_.end() && next->time == key.time) return -1;
  const auto index = static_cast<int>(next - keys_.begin());
  keys_.insert(next, key);
  return index;
}

int AnimationCurve::AddKey(float time, float value, Where where) {
  const int index = AddKey({time, value}, where);
  if (index < 0) return index;
  for (int i = std::max(index - 1, 0); i <= std::min(index + 1, length() - 1); ++i) SmoothTangents(i, 0);
  return index;
}

int AnimationCurve::MoveKey(int index, Keyframe key, Where where) {
  const char* call = "AnimationCurve::MoveKey";
  if (!has_index(call, index, where) || !accept_key(call, key, where)) return -1;
  if (std::ranges::binary_search(keys_, key.time, {}, &Keyframe::time)) {
    key.time = (*this)[index].time;
    keys_[static_cast<std::size_t>(index)] = key;
    return index;
  }
  RemoveKey(index);
  return AddKey(key);
}

void AnimationCurve::RemoveKey(int index, Where where) {
  if (has_index("AnimationCurve::RemoveKey", index, where)) keys_.erase(keys_.begin() + index);
}

void AnimationCurve::SetKeys(const std::vector<Keyframe>& keys, Where where) {
  keys_.clear();
  for (const Keyframe& key : keys) {
    if (!accept_key("AnimationCurve", key, where)) continue;
    keys_.insert(std::ranges::upper_bound(keys_, key.time, {}, &Keyframe::time), key);
  }
}

void AnimationCurve::SmoothTangents(int index, float weight, Where where) {
  const char* call = "AnimationCurve::SmoothTangents";
  if (!has_index(call, index, where) || length() < 2) return;
  if (!std::isfinite(weight)) {
    report({Diagnostic::Kind::misuse, call,
            "the weight is " + detail::number_text(weight) + "; pass -1 to 1. Nothing was changed.", where});
    return;
  }
  const auto slope_after = [this](int left) {
    left = std::clamp(left, 0, length() - 2);
    return slope_between((*this)[left], (*this)[left + 1]);
  };
  Keyframe& key = keys_[static_cast<std::size_t>(index)];
  key.inTangent = key.outTangent = cotween::lerp(slope_after(index), slope_after(index - 1), (1 + weight) / 2);
}

const Keyframe& AnimationCurve::operator[](int index) const {
  static constexpr Keyframe missing;
  return has_index("AnimationCurve[]", index, {}) ? keys_[static_cast<std::size_t>(index)] : missing;
}

bool AnimationCurve::has_index(const char* call, int index, Where where) const {
  if (index >= 0 && index < length()) return true;
  report({Diagnostic::Kind::misuse, call,
          "there is no key " + std::to_string(index) + "; pass an index from 0 to below length(), which is " +
              std::to_string(length()) + ". Nothing was changed.",
          where});
  return false;
}

}  // namespace cotween::unity
