#include "program.hpp"

#include <algorithm>
#include <cmath>
#include <cotween/core/diagnostic.hpp>
#include <initializer_list>
#include <limits>
#include <numbers>

namespace cotween::model {
namespace {

using detail::number_text;

class Decoder {
 public:
  explicit Decoder(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  Program program() {
    Program program;
    flavour_ = one_of(
        {Flavour::plain, Flavour::plain, Flavour::plain, Flavour::near_misses, Flavour::spins, Flavour::unmodelled});
    while (!bytes_.empty()) {
      const std::size_t script = below(3) == 0 ? 0 : task_script();
      program[script].push_back(script == 0 ? outside_step() : inside_step());
    }
    return program;
  }

 private:
  /// They do not mix: a near miss is not negligible beside the delay of a spin.
  enum class Flavour { plain, near_misses, spins, unmodelled };

  std::size_t below(std::size_t limit) {
    if (bytes_.empty()) return 0;
    const std::size_t byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return byte % limit;
  }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  std::size_t task_script() { return 1 + below(script_count - 1); }

  Work work(Work::Kind kind) {
    using enum Work::Kind;
    if (flavour_ == Flavour::unmodelled && (kind == handle || kind == event) && below(2) == 0) kind = queue;
    Work made;
    made.kind = kind;
    if (kind == task) made.index = task_script();
    if (kind == handle) made.index = below(handle_count);
    if (kind == next_phase) made.phase = static_cast<Phase>(below(4));
    if (kind == delay || kind == tween) {
      made.length = one_of({0.25, 0.5, 0.125, 0.375, 0.25, 1.0, 1.5, 0.0});
      if (flavour_ == Flavour::near_misses && made.length > 0 && below(2) == 1) made.length += 0x1p-32;
      made.base = below(4) == 3 ? TimeBase::real : TimeBase::game;
    }
    if (kind == tween) {
      made.target = one_of({Target::x, Target::x, Target::y, Target::z, Target::xy, Target::setter});
      if (made.target == Target::setter) made.index = task_script();
      made.goal = 16 * static_cast<float>(1 + below(8));
      made.lead_in = one_of({0.0, 0.0, 0.0, 0.0, 0.25, 0.5});
      made.cycles = one_of({1, 1, 1, 1, 2, 3, made.length > 0 ? endless : 1});
      if (made.cycles != 1) made.repeat = static_cast<Repeat>(below(3));
      if (made.target != Target::setter && below(3) == 0) made.style = static_cast<Work::Style>(1 + below(4));
      if (made.style == Work::Style::spring) {
        made.length = std::numbers::pi * 2 / spring_frequency;
        made.lead_in = 0;
        made.cycles = endless;
        made.repeat = Repeat::restart;
      }
    }
    if (kind == race || kind == all) {
      for (std::size_t count = one_of({2U, 2U, 2U, 3U}); count > 0; --count) {
        made.branches.push_back(
            work(one_of({task, task, task, delay, delay, tween, tween, next_frame, handle, event})));
      }
    }
    return made;
  }

  Step outside_step() {
    using enum Step::Kind;
    return below(3) == 2 ? action() : step(one_of({start, start, start, tick, tick, tick, tick, advance}));
  }

  Step inside_step() {
    using enum Step::Kind;
    if (below(3) == 2) return action();
    return step(one_of({await, await, await, await, await, await, await, await, await, try_await, try_await, defer,
                        defer, start, start, start, raise}));
  }

  Step action() {
    using enum Step::Kind;
    if (flavour_ == Flavour::unmodelled && below(2) == 0)
      return step(one_of({skip, skip, skip, push, push, push, clear_queue}));
    if (below(5) < 2)
      return step(one_of({emit, move_z, assign_z, flip_rule, finish, reverse, reverse, seek, retarget, retarget,
                          stop_tween, progress}));
    return step(one_of({stop, stop, stop, stop_all, stop_all, destroy, destroy, pause, pause, resume, resume, set_speed,
                        time_scale, tick, flip_flag, observe}));
  }

  Step step(Step::Kind kind) {
    using enum Work::Kind;
    Step made;
    made.kind = kind;
    if (kind <= Step::Kind::set_speed || kind == Step::Kind::skip) {
      made.owner = static_cast<Owner>(below(owner_count));
      made.handle = below(handle_count);
    }
    // Little happens after the scheduler's end, so that is rare.
    if (kind == Step::Kind::destroy && made.owner == Owner::scheduler && below(4) != 3) made.owner = Owner::scope_a;
    if (kind == Step::Kind::set_speed || kind == Step::Kind::time_scale)
      made.amount = one_of({2.0, 0.5, 1.0, 0.0, -1.0});
    if (kind == Step::Kind::tick || kind == Step::Kind::advance) {
      made.amount =
          below(64) == 63 ? std::numeric_limits<double>::quiet_NaN() : one_of({0.25, 0.5, 1.0, 2.0, 0.125, 0.0});
    }
    if (made.steers() || kind == Step::Kind::assign_z) {
      made.handle = below(handle_count);
      made.amount = static_cast<double>(below(9)) / 8;
      made.work.target =
          one_of({Target::x, Target::x, Target::y, Target::z, Target::xy, Target::setter, Target::setter});
      made.work.goal = 16 * static_cast<float>(below(8));
    }
    if (kind == Step::Kind::defer) made.work = work(task);
    if (kind == Step::Kind::start) made.work = work(one_of({task, task, task, task, task, tween, tween, delay, race}));
    if (made.awaits()) {
      made.work = work(one_of({delay, delay, delay, tween, tween, tween, next_frame, next_frame, next_phase, until_flag,
                               handle, handle, handle, event, task, race, race, all}));
    }
    if (flavour_ == Flavour::spins && made.work.kind == next_phase) made.work = work(spin);
    if (made.work.length > 0 && made.work.is_bare() && below(32) == 31) made.work.length = -1;
    return made;
  }

  std::span<const std::uint8_t> bytes_;
  Flavour flavour_ = Flavour::plain;
};

std::string name_of(auto value, std::initializer_list<const char*> names) {
  return names.begin()[static_cast<std::size_t>(value)];
}

std::string describe_target(const Work& work) {
  return work.target == Target::setter ? "a setter with script " + std::to_string(work.index)
                                       : name_of(work.target, {"x", "y", "z", "xy"});
}

std::string describe_work(const Work& work) {
  const std::string base = work.base == TimeBase::real ? ", real" : "";
  const std::string length = number_text(work.length) + (std::fmod(work.length, 0.125) > 0 ? " and a bit" : "");
  std::string text;
  switch (work.kind) {
    case Work::Kind::task: return "script " + std::to_string(work.index);
    case Work::Kind::delay: return "delay(" + length + base + ")";
    case Work::Kind::spin: return "a loop on a short delay";
    case Work::Kind::next_frame: return "next_frame()";
    case Work::Kind::next_phase:
      return "next(" + name_of(work.phase, {"fixed", "update", "late", "end_of_frame"}) + ")";
    case Work::Kind::until_flag: return "until(flag)";
    case Work::Kind::handle: return "h" + std::to_string(work.index);
    case Work::Kind::event: return "the event";
    case Work::Kind::queue: return "the queue";
    case Work::Kind::tween:
      text = describe_target(work) + ", " + number_text(work.goal) + ", " + length;
      if (work.lead_in > 0) text += ", delay " + number_text(work.lead_in);
      if (work.cycles != 1)
        text += ", cycles " + std::to_string(work.cycles) + name_of(work.repeat, {"", ", yoyo", ", incremental"});
      return name_of(work.style, {"", "locked ", "continuing ", "additive ", "springing "}) + "tween(" + text + base +
             ")";
    case Work::Kind::race:
    case Work::Kind::all:
      for (const Work& branch : work.branches) text += (text.empty() ? "" : ", ") + describe_work(branch);
      return (work.kind == Work::Kind::race ? "race(" : "all(") + text + ")";
  }
  return text;
}

bool awaits_queue(const Work& work) {
  return work.kind == Work::Kind::queue || std::ranges::any_of(work.branches, awaits_queue);
}

}  // namespace

bool is_modelled(const Program& program) {
  const auto is_unknown = [](const Step& step) {
    return (step.kind >= Step::Kind::skip && step.kind <= Step::Kind::clear_queue) || awaits_queue(step.work);
  };
  return std::ranges::none_of(program, [&](const auto& script) { return std::ranges::any_of(script, is_unknown); });
}

Program decode(std::span<const std::uint8_t> bytes) { return Decoder(bytes).program(); }

std::string describe(const Step& step) {
  const std::string owner = name_of(step.owner, {"scheduler", "scope_a", "scope_b", "slot_a", "slot_b"});
  const std::string handle = "h" + std::to_string(step.handle);
  const std::string subject = is_scope(step.owner) ? owner : handle;
  const std::string picked = step.work.target == Target::setter ? handle : describe_target(step.work);
  switch (step.kind) {
    case Step::Kind::start: return handle + " = start " + describe_work(step.work) + " on " + owner;
    case Step::Kind::stop: return "stop " + handle;
    case Step::Kind::stop_all: return "stop all of " + owner;
    case Step::Kind::destroy: return "destroy or remake " + owner;
    case Step::Kind::pause: return "pause " + subject;
    case Step::Kind::resume: return "resume " + subject;
    case Step::Kind::set_speed: return "set the speed of " + subject + " to " + number_text(step.amount);
    case Step::Kind::time_scale: return "set the time scale to " + number_text(step.amount);
    case Step::Kind::tick: return "tick " + number_text(step.amount);
    case Step::Kind::advance: return "advance " + number_text(step.amount);
    case Step::Kind::observe: return "set or remove the observer";
    case Step::Kind::flip_flag: return "flip the flag";
    case Step::Kind::emit: return "emit";
    case Step::Kind::move_z: return "move z";
    case Step::Kind::assign_z: return "assign " + number_text(step.work.goal) + " to z";
    case Step::Kind::flip_rule: return "flip the rule of scope_a";
    case Step::Kind::skip: return "skip " + (step.owner == Owner::scheduler ? handle : owner);
    case Step::Kind::push: return "push";
    case Step::Kind::clear_queue: return "clear the queue";
    case Step::Kind::finish: return "finish " + picked;
    case Step::Kind::reverse: return "reverse " + picked;
    case Step::Kind::seek: return "seek " + picked + " to " + number_text(step.amount);
    case Step::Kind::retarget: return "retarget " + picked + " to " + number_text(step.work.goal);
    case Step::Kind::stop_tween: return "stop the tweens of " + picked;
    case Step::Kind::progress: return "read the progress of " + picked;
    case Step::Kind::await: return "await " + describe_work(step.work);
    case Step::Kind::try_await: return "try to await " + describe_work(step.work);
    case Step::Kind::defer: return "defer " + describe_work(step.work);
    case Step::Kind::raise: return "throw";
  }
  return {};
}

std::string describe(const Program& program) {
  std::string text;
  for (std::size_t script = 0; script < program.size(); ++script) {
    if (program[script].empty()) continue;
    text += script == 0 ? "outside:\n" : "script " + std::to_string(script) + ":\n";
    for (const Step& step : program[script]) text += "  " + describe(step) + "\n";
  }
  return text;
}

}  // namespace cotween::model
