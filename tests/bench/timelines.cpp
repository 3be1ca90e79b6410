// Timelines: a frame costs by the tweens that are active.

#include <random>

#include "contest.hpp"
#include "cotween/timeline.hpp"
#include "plain_tweens.hpp"

namespace cotween::bench {
namespace {

constexpr float timeline_dt = 1.0f / 60;

/// Steps of 0.2 s, each on a value of its own and 0.05 s after the one before, played there and back.
class LongPlay {
 public:
  explicit LongPlay(std::size_t steps) : values_(steps), player_(scheduler_, staggered(), there_and_back) {
    player_.play_forward();
  }

  void frame() { scheduler_.tick(timeline_dt); }
  [[nodiscard]] bool is_right() const {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const double phase = std::clamp((player_.time() - 0.05 * static_cast<double>(i)) / 0.2, 0.0, 1.0);
      if (std::abs(values_[i] - plain_ease(Ease::out_cubic, static_cast<float>(phase))) > 0.01f) return false;
    }
    return player_.playing();
  }

 private:
  static constexpr TimelineOptions there_and_back{.cycles = endless, .repeat = Repeat::yoyo};

  Timeline staggered() {
    return Timeline{}.stagger(values_, 0.05,
                              [](float& value) { return tween(value, 1.0f, 0.2, {.ease = Ease::out_cubic}); });
  }

  std::vector<float> values_;
  Scheduler scheduler_;
  TimelinePlayer player_;
};

class LongAndShort : public Contest {
 public:
  void ours() override { long_.frame(); }
  void theirs() override { short_.frame(); }
  std::string check() override { return long_.is_right() && short_.is_right() ? "" : "a value is wrong"; }

 private:
  LongPlay long_{10'000};
  LongPlay short_{100};
};

/// Each player loops ten tweens of 1 to 2 s that start 0.05 s apart, from a time of its own. The baseline evaluates all
/// ten in each frame.
class ManyPlayers : public Contest {
 public:
  static constexpr std::size_t player_count = 1000;
  static constexpr std::size_t steps = 10;

  enum class Kind { plain, yoyo, setter };

  explicit ManyPlayers(Kind kind) : cycles_(kind == Kind::yoyo ? 2 : 1) {
    std::mt19937 random{1};
    for (std::size_t first = 0; first < ours_.size(); first += steps) {
      Timeline timeline;
      for (std::size_t i = first; i < first + steps; ++i) {
        const auto& plain = plain_.emplace_back(
            &theirs_[i], 0.0f, static_cast<float>(1 + random() % 100), 0.05f * static_cast<float>(i - first),
            1 + static_cast<float>(random() % 1000) / 1000, mixed_eases[random() % mixed_eases.size()]);
        const float length = plain.duration / static_cast<float>(cycles_);
        const TweenOptions options{.ease = plain.ease, .cycles = cycles_, .repeat = Repeat::yoyo};
        const auto set = [target = &ours_[i]](float value) { *target = value; };
        if (kind == Kind::setter) timeline.at(plain.elapsed, tween_with(set, 0.0f, plain.to, length, options));
        if (kind != Kind::setter) timeline.at(plain.elapsed, tween(ours_[i], plain.to, length, options));
      }
      TimelinePlayer& player = players_.emplace_back(scheduler_, timeline, TimelineOptions{endless, Repeat::yoyo});
      player.seek(player.duration() * static_cast<double>(random() % 1000) / 1000);
      player.play_forward();
      clocks_.emplace_back(player.time(), player.duration());
    }
  }

  void ours() override { scheduler_.tick(timeline_dt); }
  void theirs() override {
    const PlainTween<float>* step = plain_.data();
    for (auto& [elapsed, length] : clocks_) {
      elapsed += static_cast<double>(timeline_dt);
      if (elapsed >= 2 * length) elapsed -= 2 * length;
      const auto time = static_cast<float>(length - std::abs(length - elapsed));
      for (const auto* const end = step + steps; step != end; ++step) {
        float phase = std::clamp((time - step->elapsed) / step->duration, 0.0f, 1.0f);
        if (cycles_ == 2) phase = 1 - std::abs(1 - 2 * phase);
        *step->target = step->to * plain_ease(step->ease, phase);
      }
    }
  }
  std::string check() override { return compare(ours_, theirs_, 0.5f); }

 private:
  int cycles_;
  std::vector<float> ours_ = std::vector<float>(player_count * steps);
  std::vector<float> theirs_ = ours_;
  std::vector<PlainTween<float>> plain_;  ///< `elapsed` is when the step starts.
  std::vector<std::pair<double, double>> clocks_;
  Scheduler scheduler_;
  std::vector<TimelinePlayer> players_;
};

void add_timelines() {
  constexpr std::size_t tweens = ManyPlayers::player_count * ManyPlayers::steps;
  add_contest({"timelines: 10,000 steps against 100", times_as_long(2), 1, 31, 2000},
              [] { return std::make_unique<LongAndShort>(); });
  add_contest({"timelines: 1,000 players of ten tweens", times_faster(), tweens},
              [] { return std::make_unique<ManyPlayers>(ManyPlayers::Kind::plain); });
  add_contest({"timelines: the same, each tween a yoyo", times_faster(), tweens},
              [] { return std::make_unique<ManyPlayers>(ManyPlayers::Kind::yoyo); });
  add_contest({"timelines: the same, through setters", times_faster(), tweens},
              [] { return std::make_unique<ManyPlayers>(ManyPlayers::Kind::setter); });
  add_size("timelines: bytes for a step of a player", 0, [] {
    const std::size_t before = heap_bytes();
    const LongPlay play{10'000};
    return static_cast<double>(heap_bytes() - before) / 10'000;
  });
}

const Section timelines_section{27, add_timelines};

}  // namespace
}  // namespace cotween::bench
