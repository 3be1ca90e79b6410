#pragma once

#include <cstddef>
#include <memory>
#include <source_location>
#include <vector>

#include "cotween/unity/mono_behaviour.hpp"

namespace cotween::detail {

/// The state of a `PlayerLoop`. It deletes itself once it is closed and no `InLoop` refers to it.
class Loop {
 public:
  Loop();

  void frame(Seconds dt, std::source_location where);
  void adopt(std::unique_ptr<unity::MonoBehaviour> behaviour);
  void note_doomed() { any_doomed_ = true; }

  void enter() { ++depth_; }
  void leave();
  void close();

  [[nodiscard]] bool closed() const { return closed_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Sends the diagnostic where the scheduler sends its own.
  void report(const Diagnostic& diagnostic) const;

  Scheduler scheduler;

 private:
  using Behaviour = unity::MonoBehaviour;

  ~Loop() = default;

  void start_pending();
  void update_each(void (Behaviour::*message)(), const char* name);
  void destroy_doomed();

  // Users' code may append to this at any time, so it is walked by index. Only `destroy_doomed` removes from it.
  std::vector<std::unique_ptr<Behaviour>> behaviours_;
  std::size_t size_ = 0;
  int depth_ = 0;
  bool any_doomed_ = false;
  bool closed_ = false;
};

}  // namespace cotween::detail
