#pragma once

#include <cstdint>
#include <exception>
#include <limits>
#include <memory>
#include <source_location>
#include <string>
#include <vector>

#include "cotween/task/scheduler.hpp"
#include "task/clocks.hpp"
#include "task/driver.hpp"
#include "task/node.hpp"
#include "task/owners.hpp"
#include "task/timers.hpp"
#include "task/wait_lists.hpp"
#include "task/watch.hpp"

namespace cotween::detail {

/// How often in one tick a chain of deadlines, or of events, may lead to another.
inline constexpr std::uint32_t catch_up_limit = 1000;

struct Pace {
  double speed = 1;
  bool paused = false;

  /// Seconds of the job's time for each second of its clock.
  [[nodiscard]] double rate() const { return paused ? 0 : speed; }
};

/// The state of a scheduler. Each part of its interface is defined in the file that its heading names.
///
/// Users' code runs inside many of these calls: tasks, destructors, setters and observers. It may stop any job, and
/// destroy the `Scheduler`. So a caller holds an `Activation`, and keeps a node that it still needs `busy`.
class Core {
  using Where = std::source_location;

 public:
  NodeTable nodes;
  OwnerTable owners;
  Clocks clocks;
  Timers timers{clocks};
  Watch observer;
  Mailbox mailbox;
  std::unique_ptr<Driver> driver;
  Scheduler* scheduler;  ///< Null once it is destroyed.

  // core.cpp

  explicit Core(Scheduler& owner);
  /// Stops every job, and refuses all later ones.
  void close();
  [[nodiscard]] bool is_closing() const { return closing_; }

  /// Keeps the core alive, and makes it this thread's active one.
  class Activation {
   public:
    explicit Activation(Core& core) : core_(&core), outer_(std::exchange(active_, &core)) { ++core.depth_; }
    Activation(const Activation&) = delete;
    Activation& operator=(const Activation&) = delete;
    ~Activation() {
      active_ = outer_;
      if (--core_->depth_ == 0 && core_->references_ == 0) core_->destroy();
    }

   private:
    Core* core_;
    Core* outer_;
  };
  [[nodiscard]] static Core* active() { return active_; }

  void diagnose(const Diagnostic& diagnostic);
  /// Gives false, with a diagnostic that ends in `consequence`, unless `value` is finite and not negative.
  bool check_time(double value, const char* call, const char* what, const char* consequence, Where where) {
    return is_amount(value) || refuse_amount(value, " s", call, what, consequence, where);
  }
  bool check_factor(double value, const char* call, const char* what, const char* consequence, Where where) {
    return is_amount(value) || refuse_amount(value, "", call, what, consequence, where);
  }
  void report_exception(const std::exception_ptr& exception, const char* call, const char* consequence, Where where);
  /// Reports a wait that has no source location of its own, at the start of its job.
  void refuse(const char* call, const char* message);

  [[nodiscard]] Handle handle_of(const Node& job) const;
  [[nodiscard]] JobLabel label_of(const Node& job) const;
  /// Null unless the handle names a live job.
  [[nodiscard]] Node* find(Handle handle) const;
  /// What awaiting a handle that names no live job gives.
  [[nodiscard]] Outcome past_outcome(Handle handle) const;
  [[nodiscard]] std::size_t live() const { return live_; }

  // core_start.cpp

  /// False while the owner is stopping its jobs, and once it is gone.
  [[nodiscard]] bool admits(OwnerId owner);
  /// A job that is not yet live. Pass it to `run_job` or `turn_away`.
  Node& create_job(const Launch& launch);
  Handle run_job(Node& job, OwnerId owner, const Launch& launch);
  COTWEEN_COLD Handle turn_away(Node& job, Outcome outcome);

  // core_stop.cpp

  void end_job(Node& job, Outcome outcome);
  /// Tells the observer, and ends the job as replaced. `older_job` is filled in.
  void replace_job(Node& job, Replacement replacement);
  void announce(Node& older_job, Replacement& replacement);
  bool stop(Handle handle);
  void stop_jobs_of(OwnerId owner);
  void stop_all();

  /// Keeps a node's frames alive while users' code runs on its behalf.
  class Hold {
   public:
    Hold(Core& core, Node& node) : core_(&core), node_(&node), was_busy_(node.flags.busy) { node.flags.busy = true; }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() {
      node_->flags.busy = was_busy_;
      if (node_->flags.doomed) core_->reap(*node_);
    }

   private:
    Core* core_;
    Node* node_;
    bool was_busy_;
  };

  // core_waits.cpp

  /// The instant from which new waits count: the end of the frame, unless a deadline inside it is being served.
  [[nodiscard]] const Moment& moment() const { return moment_; }
  void stamp(Node& node) {
    node.order = ++order_;
    disturbed_ = true;
  }

  void wait_for_next_frame(Node& node, WaitKind kind = WaitKind::frame) {
    node.waits_for = kind;
    node.flags.later_frame = true;
    node.flags.plain = node.frame != nullptr && !node.flags.paced && kind == WaitKind::frame;
    stamp(node);
    lists_.filling(Stage::update).add(node);
  }
  void wait_for_phase(Node& node, Phase phase);
  /// Call before a timed wait begins. Drops the leftover if the wait would end in this tick, past the limit.
  void limit_catching_up(const Node& node, TimeBase base, double length, const char* call, Where where);
  /// Sets the node's timer, in seconds of its job's time from `moment()`.
  void arm(Node& node, const HeldTimer& timer);
  /// The same in the clock's own seconds.
  void arm_at(Node& node, TimeBase base, double due, double length);
  /// Takes the node out of whichever queue holds it.
  void dequeue(Node& node) {
    if (WaitLists::holds(node)) {
      lists_.remove(node);
    } else if (Timers::holds(node)) {
      timers.remove(node);
    }
    node.queue = Queue::none;
  }
  /// From 0 to 1, for a node that has a timer.
  [[nodiscard]] double timer_progress(const Node& node) const;

  /// Resumes the node as soon as the running task suspends, or outside a phase as `wake_next_update` does.
  void wake_soon(Node& node);
  /// The same for an event, which tasks could pass back and forth for ever.
  void relay_to(Node& node);
  void wake_next_update(Node& node);
  /// Wakes the node with an exception.
  void throw_into(Node& node, std::exception_ptr exception);
  /// Counts a wait for a job that never got to run. True if the task loops on such waits, and must sit out the frame.
  bool is_spinning(const Node& node);

  // core_pace.cpp

  [[nodiscard]] Pace pace_of(const Node& node) const { return node.flags.paced ? combined_pace(node) : Pace{}; }
  [[nodiscard]] Pace own_pace(const Node& job) const;
  void set_pace(Node& job, Pace own);
  void set_pace(OwnerId id, Pace pace);

  // core_frame.cpp

  bool advance(double dt, const char* call, Where where);
  bool begin_fixed_step(Where where);
  void run(Phase phase, Where where);

  // core_run.cpp

  /// Asks `wait` whether its arguments are good, on behalf of `node`.
  bool accepts(const Node& node, const Wait& wait) {
    beginning_ = &node;
    return wait.accept(*this);
  }
  void push_frame(Node& node, Frame& frame) {
    frame.context = &context_;
    frame.parent = std::exchange(node.frame, &frame);
  }
  /// The task that is running, or null.
  [[nodiscard]] const Node* running() const { return running_ ? running_ : resumed_; }
  [[nodiscard]] bool is_busy(const Node& node) const { return node.flags.busy || &node == resumed_; }
  [[nodiscard]] float dt_of(const Node& node) const { return static_cast<float>(phase_dt_ * pace_of(node).speed); }

 private:
  friend class CoreRef;

  /// The next thing that the run loop does. It ends at a turn with no node.
  struct Turn {
    enum class Act : std::uint8_t { begin, resume, serve, launch, conclude };

    Node* node = nullptr;
    Act act = Act::resume;  ///< `begin` begins `context_.awaited`.
  };

  /// A call to `run_job` in progress, which must learn how its job ended.
  struct Birth {
    const Node* job;
    Birth* outer;
    Outcome outcome = Outcome::already_ended;
  };

  struct Leaf {
    NodeId id;
    std::uint32_t generation;
  };

  // core.cpp
  COTWEEN_COLD void destroy();
  static bool is_amount(double value) { return value >= 0 && value <= std::numeric_limits<double>::max(); }
  bool refuse_amount(double value, const char* unit, const char* call, const char* what, const char* consequence,
                     Where where);

  // core_run.cpp
  void drive(Turn turn);
  void wake(Node& node);
  Turn begin(Node& node);
  Turn after_step(Node& node, Step step);
  Turn resume(Node& node);
  void enter_task(Node& node) {
    node.flags.busy = true;
    running_ = &node;
    disturbed_ = true;
    context_.dt = dt_of(node);
    node.frame->coroutine().resume();
  }
  Turn serve_request(Node& node);
  [[nodiscard]] Turn suspended(const Node& node) const;
  Turn finished(Node& node, const std::exception_ptr& exception);

  // core_groups.cpp
  Turn launch(Node& parent);
  Turn branch_finished(Node& branch, const std::exception_ptr& exception);
  enum class Asked : std::uint8_t { first, again };
  bool postpone_verdict(Node& parent, Asked asked);
  Turn conclude(Node& parent);

  // core_start.cpp
  friend Handle start_job(Core& core, OwnerId owner, const Launch& launch);
  Handle admit_and_run(Node& job, OwnerId owner, const Launch& launch);
  void begin_job(Node& job, const Launch& launch);

  // core_stop.cpp
  COTWEEN_COLD void note_end(Node& job, Outcome outcome);
  void tear_down(Node& job, Outcome outcome);
  void destroy_frames(Node& node);
  void wake_waiters(Node& job, Outcome outcome);
  void doom(Node& node);
  void doom_tree(Node& top);
  void cancel_driven(Node& node, Ending ending) const;
  void destroy_doomed(std::size_t first_leaf, Ending ending);
  bool stop_branches(Node& parent, std::size_t from_index, Ending ending);
  void reap(Node& node);

  // core_pace.cpp
  [[nodiscard]] COTWEEN_COLD Pace combined_pace(const Node& node) const;
  void prepare_pace(Node& job, Pace next);
  void apply_pace(Node& job);

  // core_frame.cpp
  bool refuse_reentry(const char* call, Where where);
  void run_update();
  void read_mail();
  void serve_deadlines();
  void run_stage(Stage stage, WaitList& list);
  std::size_t resume_plain(WaitList& list, std::size_t first);
  void take_turn(Node& node);
  void drain_soon();

  static inline constinit thread_local Core* active_ = nullptr;

  Context context_;
  WaitLists lists_;
  Moment moment_;
  Timer fired_;  ///< The deadline being served. It has no node at other times.
  WaitList* running_list_ = nullptr;
  Node* running_ = nullptr;
  Node* resumed_ = nullptr;  ///< Running and busy, though neither is marked: see `resume_plain`.
  const Node* beginning_ = nullptr;
  Birth* births_ = nullptr;
  std::vector<Leaf> doomed_leaves_;  ///< A stack: each teardown in progress owns the part above where it began.
  std::vector<Node*> coarse_;
  double verdict_key_ = 0;  ///< Of the race that was last put off, while deadlines are served.
  double phase_dt_ = 0;
  std::uint64_t order_ = 0;
  std::uint64_t order_at_advance_ = 0;
  std::uint64_t updated_frame_ = 0;
  std::size_t live_ = 0;
  std::size_t references_ = 0;
  std::uint32_t id_;
  std::uint32_t depth_ = 0;  ///< How many activations are in progress.
  std::uint32_t stopping_ = 0;
  std::uint32_t catch_ups_ = 0;
  std::uint32_t relays_ = 0;
  std::uint32_t spins_ = 0;
  bool in_phase_ = false;
  bool disturbed_ = false;  ///< Since `resume_plain` began, another task ran or a wait began, ended or changed.
  bool closing_ = false;
};

}  // namespace cotween::detail
