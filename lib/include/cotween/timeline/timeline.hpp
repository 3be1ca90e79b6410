#pragma once

#include <concepts>
#include <functional>
#include <memory>
#include <source_location>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "cotween/animated.hpp"
#include "cotween/task/combinators.hpp"
#include "cotween/timeline/step.hpp"

namespace cotween {

class Timeline;

/// A named time in a timeline.
struct TimelineLabel {
  std::string name;  ///< Unique in its timeline.
  double time = 0;   ///< Seconds from the start.
};

namespace detail {

struct TimelineCue {
  double time = 0;
  std::function<void()> forward;
  std::function<void()> backward;
};

/// Each list is in the order that it was written in.
struct TimelineParts {
  std::vector<TimelineStep> steps;
  std::vector<TimelineCue> cues;
  std::vector<TimelineLabel> labels;
  double end = 0;
};

const TimelineParts& parts_of(const Timeline& timeline);

Task<> play_once(Timeline timeline);

template <>
struct WaitFor<Timeline> {
  template <class Job>
  static Call<void> make(Job&& timeline) {
    return Call<void>{detail::play_once(std::forward<Job>(timeline))};
  }
};

/// A tween or a timeline in a parameter.
class TimelineItem {
 public:
  template <AnyAnimation W>
  TimelineItem(W tween) : source_(std::make_shared<TweenSource<W>>(std::move(tween))) {}
  TimelineItem(const Timeline& timeline) : timeline_(&timeline) {}
  explicit TimelineItem(std::shared_ptr<const StepSource> source) : source_(std::move(source)) {}

  /// Only explains the mistake.
  template <HasWait J>
    requires(!AnyAnimation<J> && !std::same_as<J, Timeline>)
  TimelineItem(const J&) {
    static_assert(never<J>,
                  "a timeline takes tweens, shakes, punches and other timelines, which can be sought: for a delay "
                  "use .wait(seconds), for code use .cue(function), and drop .or_continue()");
  }

 private:
  friend class cotween::Timeline;

  std::shared_ptr<const StepSource> source_;
  const Timeline* timeline_ = nullptr;
};

/// Not a number, so that `0` is a time and not a null name.
template <class S>
concept LabelName = std::convertible_to<const S&, std::string_view> && !std::is_null_pointer_v<S>;

}  // namespace detail

/// Tweens laid out in time, so that a `TimelinePlayer` can seek them and play them either way. Awaiting or starting a
/// timeline plays it once.
///
/// A step is a tween, a shake or a punch whose length is known, or another timeline, which is copied. A step that is
/// endless, has a bad argument or would start before zero makes a diagnostic, and changes nothing. A step's time base
/// is its player's.
class Timeline {
  using Item = detail::TimelineItem;
  using Where = std::source_location;

 public:
  /// Adds a step at the end so far, or `offset` after that. A negative offset makes it overlap.
  Timeline& then(const Item& step, Seconds offset = 0, Where where = Where::current());
  /// Adds a step where the one before starts, or `offset` after that.
  Timeline& with(const Item& step, Seconds offset = 0, Where where = Where::current());
  /// Adds a step at a time, or at a label.
  Timeline& at(Seconds time, const Item& step, Where where = Where::current());
  template <detail::LabelName Name>
  Timeline& at(const Name& label, const Item& step, Where where = Where::current()) {
    return at_label(label, step, where);
  }

  /// Adds, as `then` does, one step that holds `make(item)` for each item, each `interval` after the one before.
  template <detail::Range R, class Make>
    requires std::convertible_to<std::invoke_result_t<Make&, decltype(*std::begin(std::declval<R&>()))>, Item>
  Timeline& stagger(R&& items, Seconds interval, Make make, Seconds offset = 0, Where where = Where::current()) {
    if (!accepts_time(interval, "Timeline::stagger", "the interval", where)) return *this;
    Timeline group;
    double place = 0;
    for (auto&& item : items) group.at(interval.count() * place++, make(item), where);
    return then(group, offset, where);
  }

  /// Adds, as `then` does, a step that plays `keys` on a variable or an `Animated`, from the time 0 to the last key.
  template <class Target, Interpolable T>
    requires std::same_as<Target, T&> || (detail::WritableMovable<Target> && std::same_as<detail::ValueOf<Target>, T>)
  Timeline& track(Target&& target, const Track<T>& keys, Seconds offset = 0, Where where = Where::current()) {
    const double length = keys.end_time() > 0 ? keys.end_time() : 0;
    auto ends = cotween::tween(target, keys.sample(length), length, {}, where).from(keys.sample(0));
    return then(Item{std::make_shared<detail::TrackSource<decltype(ends), T>>(std::move(ends), keys)}, offset, where);
  }

  /// Moves the end so far on by `length`.
  Timeline& wait(Seconds length, Where where = Where::current());
  /// Names the end so far. A name that is taken makes a diagnostic.
  Timeline& label(std::string_view name, Where where = Where::current());
  /// Calls `forward` when a play arrives at the end so far going forwards, and `backward`, if there is one, when a play
  /// goes back past it. Either may do anything, such as destroying the player. What they throw fails the play.
  Timeline& cue(std::function<void()> forward, std::function<void()> backward = {});

  /// The end so far, in seconds.
  [[nodiscard]] double duration() const { return parts_.end; }

 private:
  friend const detail::TimelineParts& detail::parts_of(const Timeline& timeline);

  static bool accepts_time(Seconds time, const char* call, const char* what, Where where);
  Timeline& at_label(std::string_view label, const Item& step, Where where);
  Timeline& add(const Item& step, double start, const char* call, Where where);
  void nest(const detail::TimelineParts& inner, double start);

  detail::TimelineParts parts_;
  double last_start_ = 0;
};

}  // namespace cotween
