#include "cotween/timeline/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "timeline/misuse.hpp"
#include "timeline/timed_tween.hpp"
#include "tween/accept.hpp"

namespace cotween {
namespace {

/// What keeps a tween out of a timeline, and the fix. Empty if nothing does.
std::string fault_in_step(const detail::StepSource& source) {
  const detail::Plan& plan = source.plan;
  if (plan.springs()) return "a spring's length is not known; use a tween, or await the spring in a task";
  for (std::string fault :
       {detail::fault_in(plan, source.values), detail::timeline::fault_in_length("the duration", plan.length),
        detail::timeline::fault_in_length("the delay", plan.options.delay.count())}) {
    if (!fault.empty()) return fault;
  }
  if (plan.options.cycles == endless) return "it is endless; give it a number of cycles, or make the player endless";
  if (plan.course == detail::Course::at_speed && !plan.has_from) {
    return "its length depends on where it starts; add .from(start), or give it a duration";
  }
  return {};
}

bool has_label(const detail::TimelineParts& parts, std::string_view name) {
  return std::any_of(parts.labels.begin(), parts.labels.end(), [name](const auto& it) { return it.name == name; });
}

}  // namespace

const detail::TimelineParts& detail::parts_of(const Timeline& timeline) { return timeline.parts_; }

bool Timeline::accepts_time(Seconds time, const char* call, const char* what, Where where) {
  const std::string fault = detail::timeline::fault_in_length(what, time.count());
  if (!fault.empty()) detail::timeline::refuse(nullptr, call, fault + ". Nothing changed.", where);
  return fault.empty();
}

Timeline& Timeline::then(const Item& step, Seconds offset, Where where) {
  return add(step, parts_.end + offset.count(), "Timeline::then", where);
}

Timeline& Timeline::with(const Item& step, Seconds offset, Where where) {
  return add(step, last_start_ + offset.count(), "Timeline::with", where);
}

Timeline& Timeline::at(Seconds time, const Item& step, Where where) {
  return add(step, time.count(), "Timeline::at", where);
}

Timeline& Timeline::at_label(std::string_view label, const Item& step, Where where) {
  const auto found = detail::timeline::find_label(nullptr, parts_.labels, label, "Timeline::at", where);
  return found ? add(step, parts_.labels[*found].time, "Timeline::at", where) : *this;
}

Timeline& Timeline::add(const Item& step, double start, const char* call, Where where) {
  const detail::StepSource* const source = step.source_.get();
  const auto refuse = [&](const std::string& fault) -> Timeline& {
    const std::string name = source ? std::string{"the "} + source->plan.call : "the timeline";
    const std::string place = source ? " at " + detail::place_text(source->plan.where) : "";
    detail::timeline::refuse(nullptr, call, name + place + " was not added: " + fault + '.', where);
    return *this;
  };
  if (const std::string fault = source ? fault_in_step(*source) : ""; !fault.empty()) return refuse(fault);
  // An offset that is a float may pass zero by its rounding.
  if (start < -detail::slack_of(parts_.end)) {
    return refuse("it would start at " + detail::number_text(start) + " s, before zero; start it later");
  }
  start = std::max(start, 0.0);
  const double begin = start + (source ? source->plan.options.delay.count() : 0);
  const double end = begin + (source ? detail::timeline::TimedTween::length_of(*source) : step.timeline_->duration());
  if (!std::isfinite(end)) return refuse("it would end at a time that is NaN or infinite; pass finite times");

  if (source) {
    parts_.steps.push_back({step.source_, begin, end});
  } else {
    nest(step.timeline_ == this ? detail::TimelineParts{parts_} : step.timeline_->parts_, start);
  }
  last_start_ = start;
  parts_.end = std::max(parts_.end, end);
  return *this;
}

void Timeline::nest(const detail::TimelineParts& inner, double start) {
  for (const auto& step : inner.steps) parts_.steps.push_back({step.source, start + step.start, start + step.end});
  for (const auto& cue : inner.cues) parts_.cues.push_back({start + cue.time, cue.forward, cue.backward});
  for (const auto& label : inner.labels) {
    if (!has_label(parts_, label.name)) parts_.labels.push_back({label.name, start + label.time});
  }
}

Timeline& Timeline::wait(Seconds length, Where where) {
  const char* const call = "Timeline::wait";
  if (accepts_time(length, call, "the length", where) &&
      accepts_time(parts_.end + length.count(), call, "the end", where)) {
    parts_.end += length.count();
  }
  return *this;
}

Timeline& Timeline::label(std::string_view name, Where where) {
  if (has_label(parts_, name)) {
    detail::timeline::refuse(
        nullptr, "Timeline::label",
        "there is a label \"" + std::string{name} + "\" already; pass another name. Nothing changed.", where);
  } else {
    parts_.labels.push_back({std::string{name}, parts_.end});
  }
  return *this;
}

Timeline& Timeline::cue(std::function<void()> forward, std::function<void()> backward) {
  parts_.cues.push_back({parts_.end, std::move(forward), std::move(backward)});
  return *this;
}

}  // namespace cotween
