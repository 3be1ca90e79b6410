#pragma once

#include <memory>
#include <utility>

#include "cotween/core/seconds.hpp"
#include "cotween/math/easing.hpp"

namespace cotween {

/// How a switch gets from the old pose to the new clip.
enum class FadeMode {
  crossfade,  ///< Freezes the old pose and blends away from it, by the easing.
  inertial,   ///< Lets the gap to the new clip die away, so that each bone keeps its velocity. Ignores the easing.
};

/// The options of `Animator::play`.
struct PlayOptions {
  bool loop = false;                    ///< A clip that does not loop holds its last pose.
  Seconds fade = 0;                     ///< Zero switches at once.
  Easing ease = {};                     ///< Shapes the fade. Linear by default.
  FadeMode mode = FadeMode::crossfade;  ///< How the old pose gives way.
  bool restart = false;                 ///< Starts afresh, with the fade, even if this clip is the current one.
  float speed = 1;    ///< Multiplies the clip's clock, and not the fade's. Below zero it plays backwards.
  Seconds start = 0;  ///< The time in the clip at which to begin. When it plays backwards, 0 means the end.
};

/// What has become of a call to `Animator::play`.
enum class PlayOutcome {
  playing,      ///< Nothing yet. A looping clip stays so until it is interrupted.
  finished,     ///< The clip reached its end, or backwards its start. Its fade may still be running.
  interrupted,  ///< Something else was played first, or the animator was destroyed or assigned to.
  refused,      ///< The call was a misuse, and changed nothing.
};

namespace detail {
class PlaybackSource;
}

/// Tells when a clip has ended, and how. A task can `co_await` it, and gets the `PlayOutcome`.
/// It stays valid whatever happens to the animator. The default one is `refused`.
class Playback {
 public:
  Playback() = default;

  /// True once the outcome is settled. It never changes again.
  [[nodiscard]] bool ready() const { return result() != PlayOutcome::playing; }
  /// `playing` until it is ready.
  [[nodiscard]] PlayOutcome result() const { return outcome_ ? *outcome_ : PlayOutcome::refused; }

 private:
  friend class detail::PlaybackSource;
  explicit Playback(std::shared_ptr<const PlayOutcome> outcome) : outcome_(std::move(outcome)) {}

  std::shared_ptr<const PlayOutcome> outcome_;
};

namespace detail {

/// The animator's end of its `Playback`s. They follow it when it moves; a copy has its own.
class PlaybackSource {
 public:
  PlaybackSource();
  PlaybackSource(const PlaybackSource& other);
  PlaybackSource(PlaybackSource&& other) noexcept = default;
  PlaybackSource& operator=(const PlaybackSource& other);
  PlaybackSource& operator=(PlaybackSource&& other) noexcept;
  ~PlaybackSource();

  [[nodiscard]] Playback ticket() const { return Playback(outcome_); }

  /// Only the first outcome counts.
  void settle(PlayOutcome outcome);

  /// Interrupts the tickets that are out, and begins anew. It allocates only if there are any.
  void renew();

 private:
  std::shared_ptr<PlayOutcome> outcome_;
};

}  // namespace detail
}  // namespace cotween
