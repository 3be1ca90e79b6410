#include "timeline/playhead.hpp"

#include <algorithm>

#include "core/sort_by_time.hpp"
#include "timeline/timed_tween.hpp"

namespace cotween::detail::timeline {
namespace {

/// How many of `items`, which are in order of time, have a time that passes `test`.
template <class Item, std::predicate<double> Test>
std::size_t count_while(const std::vector<Item>& items, Test test) {
  const auto end = std::partition_point(items.begin(), items.end(), [&](const Item& item) { return test(item.time); });
  return static_cast<std::size_t>(end - items.begin());
}

}  // namespace

Playhead::Playhead(const TimelineParts& parts, const TimelineOptions& options)
    : duration_(parts.end),
      cycles_(options.cycles),
      repeat_(options.repeat),
      cues_(parts.cues),
      labels_(parts.labels),
      arrivals_(labels_.size()) {
  sort_by_time(cues_);
  sort_by_time(labels_);
  for (std::size_t i = 0; i < cues_.size(); ++i) {
    if (cues_[i].backward) undoable_.push_back(i);
  }
}

PlayDirection Playhead::heading() const {
  const bool returns = repeat_ == Repeat::yoyo && cycle_ % 2 == 1;
  return (direction_ == PlayDirection::forward) != returns ? PlayDirection::forward : PlayDirection::backward;
}

std::int64_t Playhead::cycles_left() const {
  return direction_ == PlayDirection::forward ? cycles_ - 1 - cycle_ : cycle_;
}

bool Playhead::has_more_cycles() const { return is_endless() || cycles_left() > 0; }

double Playhead::progress() const {
  const double share = duration_ > 0 ? time / duration_ : 0;
  const double through = heading() == PlayDirection::forward ? share : 1 - share;
  if (cycles_ == endless) return through;
  return (static_cast<double>(cycles_ - 1 - cycles_left()) + through) / cycles_;
}

void Playhead::prepare_to_play() {
  if (direction_ == PlayDirection::forward && heading() == PlayDirection::backward && time == 0 && !has_more_cycles()) {
    cycle_ = 0;
  }
}

void Playhead::jump(double target) {
  time = target;
  passed_ = time > 0 ? count_while(cues_, [this](double at) { return threshold_of(at) <= time; }) : 0;
}

Stop Playhead::next_stop(PlayDirection heading) {
  if (heading == PlayDirection::forward) {
    while (passed_ > 0 && threshold_of(cues_[passed_ - 1].time) > time) --passed_;
    Stop stop{duration_};
    const std::size_t label = count_while(labels_, [this](double at) { return threshold_of(at) <= noticed_; });
    if (label < labels_.size()) stop = {std::max(labels_[label].time, time), Stop::Kind::label};
    if (passed_ < cues_.size() && cues_[passed_].time <= stop.time) {
      stop = {std::max(cues_[passed_].time, time), Stop::Kind::cue, passed_};
    }
    return stop;
  }
  Stop stop{0};
  const std::size_t labels_before = count_while(labels_, [this](double at) { return at < threshold_of(noticed_); });
  if (labels_before > 0) stop = {std::min(labels_[labels_before - 1].time, time), Stop::Kind::label};
  const auto undo = std::lower_bound(undoable_.begin(), undoable_.end(), passed_);
  if (undo != undoable_.begin() && cues_[undo[-1]].time >= stop.time) {
    stop = {std::min(cues_[undo[-1]].time, time), Stop::Kind::undo, undo[-1]};
  }
  return stop;
}

const std::function<void()>* Playhead::pass(const Stop& stop, PlayDirection heading) {
  if (stop.kind == Stop::Kind::end && heading == PlayDirection::backward) passed_ = 0;
  if (stop.kind != Stop::Kind::cue && stop.kind != Stop::Kind::undo) return nullptr;
  const bool is_undo = stop.kind == Stop::Kind::undo;
  passed_ = is_undo ? stop.cue : stop.cue + 1;
  return is_undo ? &cues_[stop.cue].backward : &cues_[stop.cue].forward;
}

bool Playhead::notice_labels() {
  const double before = std::exchange(noticed_, time);
  if (labels_.empty() || before == time) return false;
  const auto reached = [this](double by) {
    return count_while(labels_, [by](double at) { return threshold_of(at) <= by; });
  };
  const auto left = [this](double by) {
    return count_while(labels_, [by](double at) { return at < threshold_of(by); });
  };
  const std::size_t first = before < time ? reached(before) : left(time);
  const std::size_t end = before < time ? reached(time) : left(before);
  for (std::size_t i = first; i < end; ++i) ++arrivals_[i];
  return first < end;
}

void Playhead::begin_next_cycle() {
  COTWEEN_ASSERT(has_more_cycles());
  const bool is_forward = direction_ == PlayDirection::forward;
  cycle_ += is_forward ? 1 : -1;
  if (repeat_ == Repeat::yoyo) return;
  time = is_forward ? 0 : duration_;
  noticed_ = is_forward ? -1 : 2 * duration_ + 1;
  passed_ = is_forward ? 0 : cues_.size();
}

void Playhead::skip_idle_cycles() {
  if (!cues_.empty() || is_endless()) return;
  // Pairs, which keep a yoyo's heading. One cycle stays, for the labels.
  const std::int64_t idle = std::max<std::int64_t>(cycles_left() - 1, 0) / 2 * 2;
  cycle_ += direction_ == PlayDirection::forward ? idle : -idle;
}

}  // namespace cotween::detail::timeline
