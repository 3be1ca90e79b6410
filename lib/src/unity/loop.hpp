#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <source_location>
#include <span>
#include <string>
#include <unordered_map>

#include "cotween/unity/mono_behaviour.hpp"
#include "unity/behaviours.hpp"
#include "unity/hierarchy.hpp"
#include "unity/random_source.hpp"

namespace cotween::detail {

/// The memory of a behaviour or of a game object.
struct Footprint {
  const void* address = nullptr;
  std::size_t size = 0;
};

/// A loop's view of its DOTween layer, which is made on first use, so that other programs do not link it.
class TweenLayer {
 public:
  virtual ~TweenLayer() = default;

  /// Follows the behaviours' own messages of that phase.
  virtual void update(Phase phase) = 0;
  /// These are about to be freed, though callbacks may still use them.
  virtual void on_dying(std::span<const Footprint> dying) = 0;
  /// This is gone, and no callback may run for it.
  virtual void on_freed(Footprint freed) = 0;
  virtual void on_new_parent(SceneObject& object) = 0;
};

/// The state of a `PlayerLoop`. It deletes itself once it is closed and no `InLoop` refers to it. Behaviours and game
/// objects are freed only by `frame` and by closing, so while an `InLoop` is held, pointers to them stay good.
class Loop {
 public:
  Loop();

  void frame(Seconds dt, std::source_location where);

  void enter() { ++depth_; }
  void leave();
  void close();
  [[nodiscard]] bool closed() const { return closed_; }

  /// Sends the diagnostic where the scheduler sends its own.
  void report(const Diagnostic& diagnostic) const;

  /// Runs users' code. As in Unity, an exception is reported and ends only that call.
  template <std::invocable Call>
  void run_reporting([[maybe_unused]] const char* name, [[maybe_unused]] std::source_location where, Call call) const {
#ifdef __cpp_exceptions
    try {
      call();
    } catch (const std::exception& error) {
      report_thrown(name, '"' + std::string(error.what()) + '"', where);
    } catch (...) {
      report_thrown(name, "something that is not a std::exception", where);
    }
#else
    call();
#endif
  }

  /// For each `Invoke` that has a call to come, by the id of its job, the behaviour that it belongs to.
  std::unordered_map<std::uint64_t, const unity::MonoBehaviour*> invocations;
  Scheduler scheduler;
  Hierarchy hierarchy{*this};
  Behaviours behaviours{*this};
  RandomSource random;
  std::unique_ptr<TweenLayer> tweens;

 private:
  ~Loop() = default;

  void report_thrown(const char* name, const std::string& what, std::source_location where) const;
  void run_round(Phase phase, std::source_location where);
  void destroy_doomed();
  void delete_retired(Hierarchy::Objects objects, Behaviours::Owned retired);

  double fixed_dt_ = scheduler.fixed_dt();  // As the last frame found it.
  int depth_ = 0;
  bool closed_ = false;
};

/// Reports a call that needs the current loop when there is none. `alternative` is a second way to mend it.
void report_no_loop(std::string call, const char* alternative, const char* outcome, std::source_location where);

/// The current loop, or else null and that report.
[[nodiscard]] Loop* loop_for(const char* call, const char* outcome, std::source_location where);

/// Sends the diagnostic to `loop`, or if that is null to the current loop, or else where free functions send theirs.
void report_to(Loop* loop, const Diagnostic& diagnostic);

}  // namespace cotween::detail
