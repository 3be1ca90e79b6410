#pragma once

// Any bytes are a program in which cues, setters, tasks and destructors steer and destroy players. The sanitizers and
// the library's assertions find most faults, and `run` the rest.

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "cotween/cotween.hpp"
#include "cotween/springs.hpp"
#include "cotween/timeline.hpp"
#include "support/diagnostics.hpp"

COTWEEN_BEGIN_COROUTINES

namespace cotween::test {

class HostileTimelines {
 public:
  explicit HostileTimelines(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  /// Gives what went wrong, or nothing.
  std::string run() {
    for (std::size_t i = 0; i < actors_.size(); ++i) guarded([&] { make_actor(i); });
    while (next_ < bytes_.size()) {
      if (pick(3) != 0 || !scheduler_) {
        guarded([&] { act(); });
      } else {
        scheduler_->tick(pick(8) / 8.0);
      }
    }
    if (scheduler_) scheduler_->stop_all();
    for (const auto& actor : actors_) {
      if (!actor || !actor->player) continue;
      actor->player->seek(0.3);
      if (actor->own != actor->at_first) fault_ = "a value does not depend on the time alone";
    }
    actors_ = {};
    if (scheduler_ && scheduler_->live() > 0) fault_ = "a job was left";
    return fault_;
  }

 private:
  /// On the heap, so that a write after its end is seen.
  struct Actor {
    explicit Actor(Scheduler& scheduler) : scope(scheduler) {}
    ~Actor() { *is_alive = false; }

    std::shared_ptr<bool> is_alive = std::make_shared<bool>(true);
    float own = 0;
    Quat facing;
    float at_first = 0;
    Timeline timeline;
    Scope scope;
    std::unique_ptr<TimelinePlayer> player;
  };

  /// 0 once the bytes are used up, which does nothing.
  unsigned pick(unsigned count) { return next_ < bytes_.size() ? bytes_[next_++] % count : 0; }

  template <class Action>
  void guarded(Action action) {
    try {
      action();
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): a cue or a setter threw it on purpose
    }
  }

  void add_step(Actor& actor) {
    const auto callback = [this, is_alive = actor.is_alive] {
      if (!*is_alive) fault_ = "a cue or a setter ran after its owner was destroyed";
      if (!is_quiet_ && pick(3) == 1) act();
    };
    const auto set = [callback](float) { callback(); };
    const auto get = [callback] {
      callback();
      return 1.0f;
    };
    const double start = pick(8) / 8.0;
    const double length = pick(5) / 8.0;
    const auto goal = static_cast<float>(pick(100));
    Timeline& timeline = actor.timeline;
    switch (pick(11)) {
      case 0: timeline.at(start, tween(actor.own, goal, length, {.ease = Ease::out_back})); break;
      case 1: timeline.at(start, tween(shared_, {goal, 1}, length, {.keep_velocity = true})); break;
      case 2: timeline.at(start, tween(shared_.y, goal, length).locked()); break;
      case 3: timeline.at(start, tween(moving_[pick(2)], goal, length)); break;
      case 4: timeline.at(start, shake(moving_[pick(2)], goal, length).additive()); break;
      case 5: timeline.at(start, tween_by(actor.facing, Vec3{1, 0, goal}, length).additive()); break;
      case 6: timeline.at(start, tween_with(set, 0.0f, goal, length)); break;
      case 7: timeline.at(start, tween_with(set, 0.0f, goal, length).with_key(TweenKey{1})); break;
      case 8: timeline.at(start, tween_with(get, set, goal, length)); break;
      default: timeline.at(start, Timeline{}.cue(callback, callback));
    }
  }

  void make_actor(std::size_t index) {
    actors_[index].reset();
    if (!scheduler_) return;
    auto actor = std::make_unique<Actor>(*scheduler_);
    for (unsigned steps = 2 + pick(6); steps > 0; --steps) add_step(*actor);
    actor->timeline.at(0.5, Timeline{}.label("mid"));
    const TimelineOptions options{pick(4) == 3 ? endless : 1 + static_cast<int>(pick(2)), static_cast<Repeat>(pick(2))};
    const bool was_quiet = std::exchange(is_quiet_, true);
    actor->player = std::make_unique<TimelinePlayer>(actor->scope, actor->timeline, options);
    actor->player->seek(0.3);
    actor->at_first = actor->own;
    is_quiet_ = was_quiet;
    actors_[index] = std::move(actor);
  }

  /// Acts when it ends in any way.
  template <class Awaitable>
  Task<> then_act(Awaitable awaitable) {
    const Defer at_end{[this] { guarded([this] { act(); }); }};
    co_await std::move(awaitable);
  }

  void act_on(Actor& actor, TimelinePlayer& player) {
    switch (pick(16)) {
      case 1:
      case 2:
      case 3: player.play_forward(); break;
      case 4: player.play_backward(); break;
      case 5: player.seek(pick(10) / 8.0); break;
      case 6: player.drive_to(pick(10) / 8.0); break;
      case 7: player.finish(); break;
      case 8: pick(2) == 0 ? player.pause() : player.resume(); break;
      case 9: player.stop(); break;
      case 10: player.set_speed(pick(4) / 2.0); break;
      case 11: actor.scope.start(then_act(player.reached("mid"))); break;
      case 12: actor.scope.start(race(actor.timeline, delay(pick(8) / 8.0))); break;
      case 13: actor.scope.skip(); break;
      case 14: actor.scope.stop_all(); break;
      default: break;
    }
  }

  void act_on_values(Scheduler& scheduler) {
    switch (pick(8)) {
      case 0: scheduler.start(then_act(tween(shared_, {1, 2}, 0.4, {.keep_velocity = true}))); break;
      case 1: scheduler.start(then_act(spring_to(moving_[pick(2)], 3.0f))); break;
      case 2: scheduler.start(punch(shared_.x, 1.0f, 0.4).additive()); break;
      case 3: scheduler.start(tween_with([](float) {}, 0.0f, 1.0f, 0.4).with_key(TweenKey{1})); break;
      case 4: stop_tween(scheduler, moving_[pick(2)]); break;
      case 5: moving_[pick(2)] = 1; break;
      case 6: moving_.reserve(moving_.capacity() + 1); break;
      default: moving_[0] = std::move(moving_[1]);
    }
  }

  void act() {
    if (is_quiet_) return;
    const unsigned choice = pick(32);
    const std::size_t index = pick(2);
    Actor* const actor = actors_[index].get();
    if (choice == 0) return;
    if (choice < 22) {
      if (actor && actor->player) act_on(*actor, *actor->player);
    } else if (choice < 27) {
      if (scheduler_) act_on_values(*scheduler_);
    } else if (choice == 27) {
      throw std::runtime_error{"on purpose"};
    } else if (choice == 28) {
      if (actor) actor->player.reset();
    } else if (choice < 31) {
      make_actor(index);
    } else if (pick(8) == 7) {
      scheduler_.reset();
    }
  }

  std::span<const std::uint8_t> bytes_;
  std::size_t next_ = 0;
  std::string fault_;
  bool is_quiet_ = false;
  Diagnostics diagnostics_;
  Vec2 shared_{};
  std::vector<Animated<float>> moving_ = std::vector<Animated<float>>(2);
  std::unique_ptr<Scheduler> scheduler_ = std::make_unique<Scheduler>();
  std::array<std::unique_ptr<Actor>, 2> actors_;
};

}  // namespace cotween::test

COTWEEN_END_COROUTINES
