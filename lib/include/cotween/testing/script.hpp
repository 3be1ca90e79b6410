#pragma once

// A scenario with its subject's type erased, and the ways to run one.

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cotween/testing/action.hpp"
#include "cotween/testing/frame_rate.hpp"
#include "cotween/testing/recording.hpp"
#include "cotween/testing/stage.hpp"

namespace cotween {
namespace verify {

/// Which frames a sweep interrupts on.
struct Sweep {
  FrameRate rate = 60;                                      ///< Of every run. Frames are counted at this rate.
  Seconds from = 0;                                         ///< The earliest time of an interruption.
  Seconds until = std::numeric_limits<double>::infinity();  ///< The latest, if that is before the scenario's end.
  /// For `interrupt_twice`: the most frames between the two.
  std::size_t max_gap = (std::numeric_limits<std::size_t>::max)();
};

}  // namespace verify

namespace detail {

struct Script {
  struct Cue {
    double time;
    Act act;
  };
  struct Watch {
    std::string name;
    std::function<Point(void* subject)> read;
  };

  std::function<std::unique_ptr<Stage>()> make_stage;
  std::vector<Cue> cues;
  std::vector<Watch> watches;
  std::vector<std::function<void(void* subject, float dt)>> updates;
  std::vector<std::function<bool(void* subject)>> cut_tests;
  std::optional<double> length;
};

struct Interruption {
  std::size_t frame;
  Act act;
};

/// One run, with up to two interruptions.
verify::Recording play(const Script& script, const verify::FrameRate& rate,
                       const std::vector<Interruption>& interruptions);

/// A run for each frame with one action, or for each pair of frames with two.
verify::Recordings play_sweep(const Script& script, const std::vector<Act>& acts, const verify::Sweep& sweep);

verify::Recordings play_at_rates(const Script& script, const std::vector<verify::FrameRate>& rates);

}  // namespace detail
}  // namespace cotween
