#include "testing/scenario_runner.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>

#include "cotween/testing/recording_matchers.hpp"
#include "testing/frames.hpp"
#include "testing/measure.hpp"

namespace cotween::detail {
namespace {

void age_by_a_week(Stage& stage) {
  const verify::DiagnosticLog of_dropped_fixed_steps;
  const double limit = stage.scheduler().max_dt();
  stage.scheduler().set_max_dt(std::numeric_limits<double>::infinity());
  stage.frame(7 * 24 * 60 * 60, [] {});
  stage.scheduler().set_max_dt(limit);
  // An empty frame, so that the subject does not find a dt of a week.
  stage.frame(0, [] {});
}

/// A pause in progress.
struct Freeze {
  double until = 0;
  double time_scale = 1;
  std::vector<Handle> jobs;
};

/// One run, on a stage whose subject has been built.
class ScenarioRun {
 public:
  ScenarioRun(const Script& script, Stage& stage, verify::Recording& recording)
      : script_(script), stage_(stage), recording_(recording) {
    const auto is_before = [](const Script::Cue* a, const Script::Cue* b) { return a->time < b->time; };
    for (const Script::Cue& cue : script.cues) {
      cues_.insert(std::upper_bound(cues_.begin(), cues_.end(), &cue, is_before), &cue);
    }
    recording.traces = blank_traces();
  }

  void run(const std::vector<double>& times, const std::vector<Interruption>& interruptions) {
    for (; frame_ < times.size() && stage_.subject(); ++frame_) {
      const double dt = times[frame_] - now_;
      now_ = times[frame_];
      if (frame_ == 0) {
        play_due_cues();
        record_frame(dt);
      } else {
        stage_.frame(dt, [this] { update(); });
        record_frame(dt);
        if (freeze_ && freeze_->until <= now_ + same_moment) thaw();
        play_due_cues();
      }
      for (const Interruption& interruption : interruptions) {
        if (interruption.frame != frame_) continue;
        act(interruption.act);
        begin_aftermath();
        was_interrupted_ = true;
      }
    }
    recording_.subject_destroyed = stage_.subject() == nullptr;
    recording_.live_jobs = stage_.scheduler().jobs();
  }

 private:
  std::vector<verify::NamedTrace> blank_traces() const {
    std::vector<verify::NamedTrace> traces;
    traces.reserve(script_.watches.size());
    for (const Script::Watch& watch : script_.watches) traces.push_back({watch.name, {}});
    return traces;
  }

  void update() {
    for (const auto& function : script_.updates) {
      if (void* subject = stage_.subject()) function(subject, stage_.scheduler().delta_time());
    }
  }

  void record_frame(double dt) {
    void* subject = stage_.subject();
    if (!subject) return;
    bool is_cut = cut_is_due_;
    for (const auto& test : script_.cut_tests) is_cut = test(subject) || is_cut;
    // What an action began may not show until time has passed.
    if (dt > 0 || frame_ == 0) cut_is_due_ = false;

    Aftermath* aftermath = frame_ > 0 && recording_.aftermath ? &*recording_.aftermath : nullptr;
    if (aftermath && !is_disturbed_) ++aftermath->undisturbed_frames;
    for (std::size_t i = 0; i < script_.watches.size(); ++i) {
      const Point point = script_.watches[i].read(subject);
      const auto add_to = [&](verify::AnyTrace& trace) {
        if (is_cut) trace.mark_cut();
        TraceAccess::add(trace, now_, point);
      };
      add_to(recording_.traces[i].trace);
      if (aftermath) add_to(aftermath->traces[i].trace);
    }
  }

  void play_due_cues() {
    for (; next_cue_ < cues_.size() && cues_[next_cue_]->time <= now_ + same_moment; ++next_cue_) {
      act(cues_[next_cue_]->act);
      if (was_interrupted_) {
        is_disturbed_ = true;
      } else {
        begin_aftermath();
      }
    }
  }

  void begin_aftermath() {
    Aftermath& aftermath = recording_.aftermath.emplace(Aftermath{blank_traces()});
    is_disturbed_ = false;
    for (std::size_t i = 0; i < script_.watches.size() && stage_.subject(); ++i) {
      TraceAccess::start_on_frame(aftermath.traces[i].trace, frame_);
      TraceAccess::add(aftermath.traces[i].trace, now_, script_.watches[i].read(stage_.subject()));
    }
  }

  void act(const Act& action) {
    if (!stage_.subject()) return;
    cut_is_due_ = cut_is_due_ || action.is_cut;
    switch (action.kind) {
      case Act::Kind::call: action.call(stage_.subject()); break;
      case Act::Kind::stop: stage_.scheduler().stop_all(); break;
      case Act::Kind::pause: freeze(now_ + action.pause_length); break;
      case Act::Kind::destroy: stage_.destroy(); break;
      case Act::Kind::skip:
        for (const JobInfo& job : stage_.scheduler().jobs()) stage_.scheduler().skip(job.handle);
        break;
    }
  }

  void freeze(double until) {
    Scheduler& scheduler = stage_.scheduler();
    if (!freeze_) freeze_ = Freeze{until, scheduler.time_scale(), {}};
    freeze_->until = std::max(freeze_->until, until);
    scheduler.set_time_scale(0);
    for (const JobInfo& job : scheduler.jobs()) {
      if (job.paused) continue;
      scheduler.pause(job.handle);
      freeze_->jobs.push_back(job.handle);
    }
  }

  void thaw() {
    if (!freeze_) return;
    stage_.scheduler().set_time_scale(freeze_->time_scale);
    for (const Handle job : freeze_->jobs) stage_.scheduler().resume(job);
    freeze_.reset();
    is_disturbed_ = true;
  }

  const Script& script_;
  Stage& stage_;
  verify::Recording& recording_;
  std::vector<const Script::Cue*> cues_;
  std::size_t next_cue_ = 0;
  std::size_t frame_ = 0;
  double now_ = 0;
  std::optional<Freeze> freeze_;
  bool cut_is_due_ = false;
  bool was_interrupted_ = false;
  bool is_disturbed_ = false;  // Something has happened since the aftermath began.
};

}  // namespace

void perform(const Script& script, const verify::FrameRate& rate, const std::vector<double>& times,
             const std::vector<Interruption>& interruptions, verify::Recording& recording) {
  const verify::DiagnosticLog log;
  std::unique_ptr<Stage> stage = script.make_stage();
  if (rate.is_week_old) age_by_a_week(*stage);
  stage->build();
  if (stage->subject()) {
    ScenarioRun{script, *stage, recording}.run(times, interruptions);
  } else {
    recording.error = "the function that builds the subject gave null; return a subject";
  }
  stage.reset();
  recording.diagnostics = log.entries();
}

}  // namespace cotween::detail
