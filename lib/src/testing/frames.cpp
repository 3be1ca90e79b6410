#include "testing/frames.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <random>

#include "testing/measure.hpp"

namespace cotween {
namespace verify {

FrameRate jitter(FrameRate rate, std::uint32_t seed) {
  rate.jitter_seed = seed;
  return rate;
}

FrameRate hitch(FrameRate rate, Hitch long_frame) {
  rate.hitch = long_frame;
  return rate;
}

FrameRate zero_frames(FrameRate rate) {
  rate.has_zero_frames = true;
  return rate;
}

FrameRate week_old(FrameRate rate) {
  rate.is_week_old = true;
  return rate;
}

}  // namespace verify

namespace detail {
namespace {

/// Adds to the sorted `times` those of `more` that are not the same moment as one of them.
void merge_moments(std::vector<double>& times, std::vector<double> more) {
  std::sort(more.begin(), more.end());
  std::vector<double> added;
  for (const double time : more) {
    const auto next = std::lower_bound(times.begin(), times.end(), time - same_moment);
    const bool is_known = next != times.end() && *next <= time + same_moment;
    if (!is_known && (added.empty() || time > added.back() + same_moment)) added.push_back(time);
  }
  std::vector<double> merged;
  std::merge(times.begin(), times.end(), added.begin(), added.end(), std::back_inserter(merged));
  times.swap(merged);
}

}  // namespace

std::vector<double> frame_times(const verify::FrameRate& rate, double length, const Splits& splits) {
  std::vector<double> ends;
  std::vector<double> shared = splits.outside_hitches;
  // The engine's numbers are the same in every standard library. A distribution's are not.
  std::mt19937 random{rate.jitter_seed.value_or(0)};
  std::optional<verify::Hitch> hitch = rate.hitch;
  double origin = 0;
  double frames = 0;
  for (double now = 0; now < length; ends.push_back(now)) {
    if (hitch && now >= hitch->at.count() - same_moment) {
      origin = now + hitch->length.count();
      std::erase_if(shared, [&](double time) { return time > now + same_moment && time < origin - same_moment; });
      frames = 0;
      hitch.reset();
    } else {
      frames += rate.jitter_seed ? 0.5 + static_cast<double>(random()) * 0x1p-32 : 1;
    }
    now = origin + frames / rate.fps;
  }

  std::vector<double> times{0};
  merge_moments(times, splits.always);
  merge_moments(times, {length});
  merge_moments(times, shared);
  merge_moments(times, ends);
  std::erase_if(times, [&](double time) { return time > length + same_moment; });
  if (!rate.has_zero_frames) return times;

  std::vector<double> doubled;
  for (const double time : times) doubled.insert(doubled.end(), 2, time);
  doubled.pop_back();
  return doubled;
}

std::string flaw_of_rate(const verify::FrameRate& rate, double length) {
  if (!(rate.fps > 0) || rate.fps > 1e5) {
    return "the frame rate is " + short_text(rate.fps) + "; pass more than 0, and at most 100000";
  }
  if (rate.fps * length > 1e7) return "the run has over ten million frames; shorten it, or lower the frame rate";
  if (!rate.hitch) return {};
  if (!(rate.hitch->length.count() > 0) || std::isinf(rate.hitch->length.count())) {
    return "the hitch lasts " + short_text(rate.hitch->length.count()) + " s; pass a finite time above zero";
  }
  if (!(rate.hitch->at.count() >= 0) || rate.hitch->at.count() >= length) {
    return "the hitch at " + short_text(rate.hitch->at.count()) + " s is outside the run; move it, or run for longer";
  }
  return {};
}

std::string rate_label(const verify::FrameRate& rate) {
  std::string faults;
  const auto add = [&](const std::string& fault) { faults += (faults.empty() ? " with " : " and ") + fault; };
  if (rate.jitter_seed) add("jitter (seed " + std::to_string(*rate.jitter_seed) + ")");
  if (rate.hitch) {
    add("a hitch of " + short_text(rate.hitch->length.count()) + " s at " + short_text(rate.hitch->at.count()) + " s");
  }
  if (rate.has_zero_frames) add("frames of zero dt");
  if (rate.is_week_old) add("a week-old clock");
  return short_text(rate.fps) + " fps" + faults;
}

std::string rate_code(const verify::FrameRate& rate) {
  std::string code = exact_text(rate.fps);
  if (rate.jitter_seed) code = "verify::jitter(" + code + ", " + std::to_string(*rate.jitter_seed) + ")";
  if (rate.hitch) {
    code = "verify::hitch(" + code + ", {" + exact_text(rate.hitch->at.count()) + ", " +
           exact_text(rate.hitch->length.count()) + "})";
  }
  if (rate.has_zero_frames) code = "verify::zero_frames(" + code + ")";
  return rate.is_week_old ? "verify::week_old(" + code + ")" : code;
}

}  // namespace detail
}  // namespace cotween
