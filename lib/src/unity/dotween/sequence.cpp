// The calls that only a `Sequence` has.

#include <climits>
#include <optional>
#include <utility>

#include "cotween/unity/dotween/tween.hpp"
#include "unity/dotween/control.hpp"
#include "unity/dotween/sequence_state.hpp"
#include "unity/dotween/tweener_state.hpp"

namespace cotween {
namespace detail::dotween {
namespace {

/// Where an item goes, other than at a given time.
enum class Spot : std::uint8_t { end, last_start, front };

/// A sequence, ready for a call that adds to it. Each of its calls does nothing if it is null or may not change.
class Editing {
 public:
  Editing(const TweenHandle& handle, const char* call, std::source_location where)
      : opened_(handle),
        sequence_(opened_.shapeable(call, where) ? opened_->as_sequence() : nullptr),
        call_(call),
        where_(where) {}

  template <class Place>
  void add(Place place, const unity::Tween& handle) const {
    const Opened tween{handle};
    if (!sequence_ || !tween.shapeable(call_, where_)) return;
    if (&*tween == sequence_ || tween->runner != sequence_->runner) {
      refuse(opened_.loop(), call_, "the tween is the sequence itself, or belongs to another loop; add another",
             where_);
      return;
    }
    Timing timing = tween->timing;
    if (timing.loops == Timing::endless) timing.loops = INT_MAX;
    const std::optional at = make_room(place, tween->delay.length + timing.full_duration());
    if (!at) return;
    tween->timing = timing;
    sequence_->insert(*at, tween->runner->release(*tween));
    if (TweenerState* const tweener = tween->as_tweener(); tweener && std::exchange(tweener->speed_based, false)) {
      opened_.loop().report({Diagnostic::Kind::misuse, call_,
                             "a sequence cannot hold a speed-based tween; work out a duration. Its speed was taken as "
                             "its duration, as DOTween takes it.",
                             where_});
    }
  }

  template <class Place>
  void add(Place place, unity::TweenCallback callback) const {
    if (!sequence_ || !callback) return;
    if (const std::optional at = make_room(place, 0)) sequence_->insert(*at, std::move(callback));
  }

  void add_interval(Spot spot, Seconds interval) const {
    if (!sequence_) return;
    const std::optional length = checked_time(opened_.loop(), interval, call_, "interval", where_);
    if (length && spot == Spot::end) sequence_->append_interval(*length);
    if (length && spot == Spot::front) sequence_->prepend_interval(*length);
  }

 private:
  [[nodiscard]] std::optional<float> make_room(Seconds at, float /*length*/) const {
    return checked_time(opened_.loop(), at, call_, "time", where_);
  }

  [[nodiscard]] std::optional<float> make_room(Spot spot, float length) const {
    if (spot == Spot::front) sequence_->prepend_interval(length);
    return spot == Spot::end ? sequence_->timing.duration : sequence_->last_start();
  }

  Opened opened_;
  SequenceState* sequence_;
  const char* call_;
  std::source_location where_;
};

}  // namespace
}  // namespace detail::dotween

namespace unity {

using detail::dotween::Editing;
using detail::dotween::Spot;

Sequence Sequence::Append(Tween tween, Where where) const {
  Editing{*this, "Append", where}.add(Spot::end, tween);
  return *this;
}

Sequence Sequence::AppendInterval(Seconds interval, Where where) const {
  Editing{*this, "AppendInterval", where}.add_interval(Spot::end, interval);
  return *this;
}

Sequence Sequence::AppendCallback(TweenCallback callback, Where where) const {
  Editing{*this, "AppendCallback", where}.add(Spot::end, std::move(callback));
  return *this;
}

Sequence Sequence::Join(Tween tween, Where where) const {
  Editing{*this, "Join", where}.add(Spot::last_start, tween);
  return *this;
}

Sequence Sequence::JoinCallback(TweenCallback callback, Where where) const {
  Editing{*this, "JoinCallback", where}.add(Spot::last_start, std::move(callback));
  return *this;
}

Sequence Sequence::Prepend(Tween tween, Where where) const {
  Editing{*this, "Prepend", where}.add(Spot::front, tween);
  return *this;
}

Sequence Sequence::PrependInterval(Seconds interval, Where where) const {
  Editing{*this, "PrependInterval", where}.add_interval(Spot::front, interval);
  return *this;
}

Sequence Sequence::PrependCallback(TweenCallback callback, Where where) const {
  Editing{*this, "PrependCallback", where}.add(Spot::front, std::move(callback));
  return *this;
}

Sequence Sequence::Insert(Seconds at, Tween tween, Where where) const {
  Editing{*this, "Insert", where}.add(at, tween);
  return *this;
}

Sequence Sequence::InsertCallback(Seconds at, TweenCallback callback, Where where) const {
  Editing{*this, "InsertCallback", where}.add(at, std::move(callback));
  return *this;
}

}  // namespace unity
}  // namespace cotween
