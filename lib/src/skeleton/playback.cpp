#include "cotween/skeleton/playback.hpp"

namespace cotween::detail {

PlaybackSource::PlaybackSource() : outcome_(std::make_shared<PlayOutcome>(PlayOutcome::playing)) {}

PlaybackSource::PlaybackSource(const PlaybackSource& other)
    : outcome_(std::make_shared<PlayOutcome>(other.ticket().result())) {}

PlaybackSource& PlaybackSource::operator=(const PlaybackSource& other) {
  if (this == &other) return *this;
  renew();
  *outcome_ = other.ticket().result();
  return *this;
}

PlaybackSource& PlaybackSource::operator=(PlaybackSource&& other) noexcept {
  if (this == &other) return *this;
  settle(PlayOutcome::interrupted);
  outcome_ = std::move(other.outcome_);
  return *this;
}

PlaybackSource::~PlaybackSource() { settle(PlayOutcome::interrupted); }

void PlaybackSource::settle(PlayOutcome outcome) {
  if (outcome_ && *outcome_ == PlayOutcome::playing) *outcome_ = outcome;
}

void PlaybackSource::renew() {
  settle(PlayOutcome::interrupted);
  if (outcome_.use_count() != 1) outcome_ = std::make_shared<PlayOutcome>();
  *outcome_ = PlayOutcome::playing;
}

}  // namespace cotween::detail
