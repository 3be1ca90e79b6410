// What a scheduler must do, written to be plainly right and not to be fast. There are no queues, pools or ids: nothing
// is ever freed, and whatever is wanted is found by looking through everything.
//
// A comment that starts with "Open:" marks a choice that the rules leave open, where the model follows the library.
#pragma once

#include <cotween/task/handle.hpp>
#include <deque>
#include <functional>
#include <optional>

#include "course.hpp"
#include "player.hpp"

namespace cotween::model {

class Model final : public Player {
 public:
  using Player::Player;

 private:
  struct Strand;

  /// The scheduler, a scope or a slot.
  struct Holder {
    Holder* parent = nullptr;
    bool tasks_go_on = false;
    std::size_t rank = 0;  ///< The scheduler stops its scopes in this order.
    bool gone = false;
    int stopping = 0;
    bool paused = false;
    double speed = 1;
  };

  struct Job {
    Holder* holder = nullptr;
    Strand* root = nullptr;
    std::optional<Outcome> outcome{};  ///< Empty while it is live.
    bool ended_in_start = false;
    bool is_halting = false;      ///< Its tasks stay until all of its setters have had their last call.
    bool lost_its_value = false;  ///< It is held still, until the next update phase stops it.
    bool paused = false;
    double speed = 1;
  };
  using Handles = std::array<Job*, handle_count>;

  /// A task's frame.
  struct Call {
    std::size_t script = 0;
    std::size_t next_step = 0;
    const Step* awaiting = nullptr;
    std::vector<std::size_t> destructors{};
  };

  /// What a wait gives its task.
  struct Reply {
    double result = 0;
    bool thrown = false;
  };
  /// Empty when the task has to wait.
  using Answer = std::optional<Reply>;

  /// When a strand resumes. The first four are the phases.
  enum class Turn { fixed, update, late, end_of_frame, before_update, soon, deadline, never };

  struct Wait {
    const Work* work = nullptr;  ///< Null when the strand is not waiting.
    Turn turn = Turn::never;
    std::uint64_t order = 0;        ///< Counts up as waits begin.
    std::uint64_t first_frame = 0;  ///< It does not resume in an earlier one.
    bool called = false;            ///< It has a turn in the phase that is running.
    bool missed = false;            ///< Its turn came during a pause that is still on.
    Job* awaited = nullptr;
    bool listens = false;  ///< To the event.
    Reply reply{};
    bool beginning = false;  ///< Its branches have not all begun.

    // A deadline is `left` seconds of the job's time away, as of the moment `since`.
    double length = 0;
    double left = 0;
    double since = 0;
    double earlier_rate = 0;  ///< Before `since`.
    TimeBase base = TimeBase::game;
    int catch_ups = 0;     ///< How many deadlines in this frame led to this one.
    int rounds = 0;        ///< That a spin has left.
    bool writing = false;  ///< It is a tween that has begun.
    bool steered = false;  ///< At `since`, so nothing can change what came before.
    bool behind = false;   ///< It has changed, and is yet to be written for the end of this frame.
    double last_set = 0;   ///< The position at which its setter was last called.
    int serial = 0;        ///< A setter's.
    Course course{};
    Course::Values offset{};  ///< What an additive tween last wrote.
  };

  /// A job, or a branch of a race or of an all: a stack of tasks, the innermost of which may be waiting.
  struct Strand {
    Job* job = nullptr;
    Strand* parent = nullptr;
    std::vector<Call> calls{};
    Wait wait{};
    std::vector<Strand*> branches{};
    Answer end{};
    bool stopped = false;
    bool on_stack = false;
  };

  using Test = std::function<bool(const Strand&)>;

  // model_jobs.cpp
  double perform(const Step& step) override;
  void make(Owner owner) override;
  void destroy(Owner owner) override;
  View view() const override;
  Holder*& holder(Owner owner) { return holder_of_[static_cast<std::size_t>(owner)]; }
  static bool holds(const Holder& holder, const Job& job);
  static bool admits(const Holder& holder);
  Job* start(Owner owner, const Work& work);
  bool end_job(Job* job, Outcome outcome);
  bool stop_all(Holder& holder, Outcome outcome);

  // model_tasks.cpp
  void launch(Strand& strand, const Work& work, const Handles& handles);
  void run(Strand& strand, Answer answer);
  Answer run_call(Strand& strand, Reply reply);
  void leave_call(Strand& strand);
  bool on_stack(Strand& strand, const std::function<void()>& code);
  void halt(const std::vector<Strand*>& strands, bool overtaken);
  bool unwind(Strand& strand);
  Answer refuse(Strand& strand);
  Answer begin(Strand& strand, const Work& work, const Handles& handles);
  Answer begin_group(Strand& strand, const Work& work, const Handles& handles);
  static Answer verdict(const Strand& group);
  bool stop_branches(Strand& group, std::size_t first, bool overtaken);
  Answer conclude(Strand& group);
  void finish(Strand& strand, Reply reply);
  static bool any_within(const Strand& strand, const Test& wanted);
  enum class Listeners { count, ignore };
  bool postpone(Strand& race, Listeners listeners);

  // model_time.cpp
  void begin_frame(double dt);
  void finish_frame() override;
  void run_phase(Turn turn);
  void run_soon();
  void run_deadlines();
  void take_turn(Strand& strand);
  Answer answer_in_turn(Strand& strand);
  Strand* first(const Test& wanted);
  void queue(Strand& strand, Turn turn);
  void wake_soon(Strand& strand);
  void wait_for_next_frame(Strand& strand);
  void wait_for_time(Strand& strand, double seconds, TimeBase base);
  static bool paused(const Job& job);
  static double speed(const Job& job);
  static double pace(const Job& job);
  double rate(const Strand& strand) const;
  double due(const Strand& strand) const;
  bool is_due_now(const Strand& strand) const;
  Strand* next_due();
  void count_time(Strand& strand) const;
  void change_pace(const std::function<void()>& change);

  // model_tweens.cpp
  Answer begin_writing(Strand& strand);
  double position(const Strand& strand, double moment) const;
  void show(Strand& strand, Wait& wait, double position);
  void write(Strand& strand, double moment) { show(strand, strand.wait, position(strand, moment)); }
  void settle(Strand& strand, double old_pace);
  static bool has_task(const Strand& strand);
  static bool goes_on_alone(const Strand& strand);
  void end_alone(Strand& strand, Outcome outcome);
  void end_layer(const Wait& layer);
  void assign_z(float value);
  enum class Which { all, behind };
  void write_to_end_of_frame(Which which);

  // model_steering.cpp
  double steer(const Step& step);
  bool steer(Strand& strand, const Step& step);
  bool retarget(Strand& strand, const Step& step);
  /// `change` gets the position, and tells whether the value jumps.
  void steer_in_place(Strand& strand, const std::function<bool(double)>& change);
  double begin_steering(Strand& strand);
  void play_from(Strand& strand, double position) const;
  void complete(Strand& strand);

  std::deque<Holder> holders_;
  std::deque<Job> jobs_;
  std::deque<Strand> strands_;
  std::array<Holder*, owner_count> holder_of_{};
  std::vector<std::size_t> free_ranks_{2, 1};
  std::deque<Job*> due_to_stop_;
  Handles handles_{};
  std::array<float, 3> values_{};  ///< Without the offsets.
  bool values_are_open_ = false;   ///< A rounding has decided between two of them.
  std::size_t diagnostics_ = 0;
  std::uint64_t order_ = 0;

  std::uint64_t frame_ = 0;
  double time_scale_ = 1;
  double real_dt_ = 0;
  double game_dt_ = 0;
  bool has_written_ = false;  ///< The tweens have been brought to the end of this frame.
  double unstepped_ = 0;      ///< Game time that no fixed step has covered.
  Turn running_ = Turn::never;
  double now_ = 1;                      ///< The moment, as a fraction of this frame.
  TimeBase now_base_ = TimeBase::game;  ///< Of the deadline that is being served.
  int catch_ups_ = 0;
};

}  // namespace cotween::model
