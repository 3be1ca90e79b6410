#include "unity/dotween/ease.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cotween/unity/mathf.hpp"

namespace cotween::detail::dotween {

TweenEase::TweenEase(Ease curve, float overshoot, float period)
    : curve_(curve <= Ease::in_out_bounce ? curve : Ease::linear), overshoot_(overshoot), period_(period) {}

TweenEase::TweenEase(std::function<float(float, float)> function)
    : function_(std::make_shared<const std::function<float(float, float)>>(std::move(function))) {}

float TweenEase::operator()(float share, float duration) const {
  if (const auto function = function_) {  // A copy, since the function may replace this ease.
    const float eased = (*function)(share, duration);
    return std::isfinite(eased) ? eased : share;
  }
  if (share <= 0 || share >= 1) return share <= 0 ? 0 : 1;
  if (curve_ == Ease::in_elastic) return elastic(duration).at<Ease::in_elastic>(share);
  if (curve_ == Ease::out_elastic) return elastic(duration).at<Ease::out_elastic>(share);
  if (curve_ == Ease::in_out_elastic) return elastic(duration).at<Ease::in_out_elastic>(share);
  if (overshoot_ == default_overshoot) return ease(curve_, share);
  if (curve_ == Ease::in_back) return one_lane::back_in(share, overshoot_);
  if (curve_ == Ease::out_back) return 1 - one_lane::back_in(1 - share, overshoot_);
  if (curve_ != Ease::in_out_back) return ease(curve_, share);
  const float half = one_lane::back_in(2 * std::min(share, 1 - share), overshoot_ * 1.525f) / 2;
  return share < 0.5f ? half : 1 - half;
}

std::optional<Ease> TweenEase::standard() const {
  if (function_ || overshoot_ != default_overshoot || period_ != 0) return std::nullopt;
  return curve_;
}

Elastic TweenEase::elastic(float duration) const {
  Elastic shape;
  if (overshoot_ != default_overshoot) {
    shape.amplitude = std::max(overshoot_, 1.0f);
    shape.phase = unity::Mathf::Asin(1 / shape.amplitude) / (2 * unity::Mathf::PI) + 0.25f;
  }
  if (period_ > 0) shape.frequency = std::min(duration / period_, 1e6f);  // `cos_turns` goes no further.
  return shape;
}

}  // namespace cotween::detail::dotween
