#include "cotween/testing/script.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "testing/frames.hpp"
#include "testing/measure.hpp"
#include "testing/scenario_runner.hpp"

namespace cotween::detail {
namespace {

using verify::FrameRate;
using verify::Recording;
using verify::Recordings;

double duration_of(const Script& script) { return script.length.value_or(0); }

std::string flaw_of_act(const Act& act, const FrameRate& rate) {
  if (act.kind != Act::Kind::pause || (act.pause_length > 0 && act.pause_length * rate.fps <= 1e7)) return {};
  return "the pause lasts " + short_text(act.pause_length) + " s; pass more than zero, and under ten million frames";
}

std::string flaw_of_script(const Script& script, const FrameRate& rate) {
  if (!script.length) return "the scenario has no length; call run_for";
  const double length = *script.length;
  if (!(length > same_moment) || std::isinf(length)) {
    return "the scenario runs for " + short_text(length) + " s; pass run_for a finite time above zero";
  }
  for (const Script::Cue& cue : script.cues) {
    if (!(cue.time >= 0) || cue.time > length + same_moment) {
      return "the action at " + short_text(cue.time) + " s is outside the run, which lasts " + short_text(length) +
             " s; move it, or run for longer";
    }
    if (std::string flaw = flaw_of_act(cue.act, rate); !flaw.empty()) return flaw;
  }
  for (auto watch = script.watches.begin(); watch != script.watches.end(); ++watch) {
    if (std::any_of(script.watches.begin(), watch, [&](const auto& older) { return older.name == watch->name; })) {
      return "two watched values are called \"" + watch->name + "\"; rename one";
    }
  }
  return flaw_of_rate(rate, length);
}

Splits splits_of(const Script& script) {
  Splits splits{{duration_of(script)}, {}};
  for (const Script::Cue& cue : script.cues) {
    splits.always.insert(splits.always.end(), {cue.time, cue.time + cue.act.pause_length});
  }
  return splits;
}

Recording refused_run(std::string error) {
  Recording recording;
  recording.error = std::move(error);
  return recording;
}

Recordings refused_runs(const std::string& error) {
  return {1, [error](std::size_t) { return refused_run(error); }};
}

/// A recording with only its label and replay.
Recording titled_run(const FrameRate& rate, const std::vector<Interruption>& interruptions) {
  Recording recording;
  recording.label = rate_label(rate);
  recording.replay = interruptions.empty() ? "scenario.run(" : "scenario.interrupt_on(";
  for (std::size_t i = 0; i < interruptions.size(); ++i) {
    const std::string frame = std::to_string(interruptions[i].frame);
    recording.label += (i == 0 ? ", interrupted on frame " : " and on frame ") + frame;
    const char* which = i == 0 ? "first" : "second";
    recording.replay += frame + ", " + (interruptions.size() == 1 ? "action" : which) + ", ";
  }
  recording.replay += rate_code(rate) + ")";
  return recording;
}

/// The frames of each run of a sweep over the frames from `first` up to `end`.
std::vector<std::array<std::size_t, 2>> sweep_frames(std::size_t first, std::size_t end, std::size_t max_gap) {
  std::vector<std::array<std::size_t, 2>> frames;
  for (std::size_t frame = first; frame < end; ++frame) {
    for (std::size_t later = frame; later < end && later - frame <= max_gap; ++later) frames.push_back({frame, later});
  }
  return frames;
}

}  // namespace

Recording play(const Script& script, const FrameRate& rate, const std::vector<Interruption>& interruptions) {
  if (std::string flaw = flaw_of_script(script, rate); !flaw.empty()) return refused_run(std::move(flaw));
  const Splits splits = splits_of(script);
  const std::vector<double> times = frame_times(rate, duration_of(script), splits);

  double busy_until = 0;
  std::size_t earliest = 0;
  for (const auto& [frame, act] : interruptions) {
    if (std::string flaw = flaw_of_act(act, rate); !flaw.empty()) return refused_run(std::move(flaw));
    if (frame < earliest || frame >= times.size()) {
      return refused_run("it cannot be interrupted on frame " + std::to_string(frame) + "; pass a frame from " +
                         std::to_string(earliest) + " to " + std::to_string(times.size() - 1));
    }
    earliest = frame;
    busy_until = std::max(busy_until, times[frame] + act.pause_length);
  }

  Recording recording = titled_run(rate, interruptions);
  perform(script, rate, frame_times(rate, busy_until + duration_of(script), splits), interruptions, recording);
  return recording;
}

Recordings play_sweep(const Script& script, const std::vector<Act>& acts, const verify::Sweep& sweep) {
  if (const std::string flaw = flaw_of_script(script, sweep.rate); !flaw.empty()) return refused_runs(flaw);
  const std::vector<double> times = frame_times(sweep.rate, duration_of(script), splits_of(script));
  std::size_t first = 0;
  while (first < times.size() && !(times[first] >= sweep.from.count() - same_moment)) ++first;
  std::size_t end = first;
  while (end < times.size() && times[end] <= sweep.until.count() + same_moment) ++end;
  if (first == end) {
    return refused_runs("no frame ends between " + short_text(sweep.from.count()) + " s and " +
                        short_text(sweep.until.count()) + " s; widen the sweep");
  }

  const std::size_t max_gap = acts.size() == 1 ? 0 : std::min(sweep.max_gap, end - first);
  if (static_cast<double>(end - first) * static_cast<double>(max_gap) > 2e7) {
    return refused_runs("the sweep has over ten million runs; narrow it, or set max_gap");
  }
  auto frames = sweep_frames(first, end, max_gap);
  const std::size_t count = frames.size();
  return {count, [script, acts, rate = sweep.rate, frames = std::move(frames)](std::size_t index) {
            std::vector<Interruption> interruptions;
            interruptions.reserve(acts.size());
            for (std::size_t i = 0; i < acts.size(); ++i) interruptions.push_back({frames[index][i], acts[i]});
            return play(script, rate, interruptions);
          }};
}

Recordings play_at_rates(const Script& script, const std::vector<FrameRate>& rates) {
  if (rates.empty()) return refused_runs("there are no frame rates; pass some");
  double slowest = rates.front().fps;
  for (const FrameRate& rate : rates) {
    if (const std::string flaw = flaw_of_script(script, rate); !flaw.empty()) return refused_runs(flaw);
    slowest = std::min(slowest, rate.fps);
  }
  // Whole frames of the slowest rate, which is where faults show most and so should not be split.
  Splits splits = splits_of(script);
  splits.outside_hitches = frame_times(slowest / std::max(1.0, std::floor(slowest / 12)), duration_of(script), {});

  return {rates.size(), [script, rates, splits](std::size_t index) {
            Recording recording = titled_run(rates[index], {});
            std::string list;
            for (const FrameRate& rate : rates) list += (list.empty() ? "" : ", ") + rate_code(rate);
            recording.replay = "scenario.at_rates({" + list + "})[" + std::to_string(index) + "]";
            perform(script, rates[index], frame_times(rates[index], duration_of(script), splits), {}, recording);
            return recording;
          }};
}

}  // namespace cotween::detail
