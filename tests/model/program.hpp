// Random programs for a scheduler. Times and factors are sums of a few powers of two, so that ties are exact and
// common.
#pragma once

#include <array>
#include <cotween/task/timing.hpp>
#include <cotween/tween/options.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cotween::model {

inline constexpr std::size_t script_count = 6;
inline constexpr std::size_t handle_count = 3;
inline constexpr double fixed_step = 0.5;

/// A spin is a loop on a short delay, which has to catch up more often than one tick allows.
inline constexpr int spin_rounds = 1100;
inline constexpr double spin_delay = 0x1p-11;

/// What tweens write: the floats x and y, the `Animated` z, the `Vec2` that is x and y, and a setter.
enum class Target { x, y, z, xy, setter };

/// A setter goes from 0. The first time that the newest one gets a value past this, it notes the value and runs a
/// script.
inline constexpr float setter_threshold = 9.7f;

/// Something to start or to await.
struct Work {
  enum class Kind { task, delay, spin, tween, next_frame, next_phase, until_flag, handle, event, race, all, queue };

  Kind kind = Kind::task;
  std::size_t index = 0;  ///< Of a task's or a setter's script, or of a handle.
  double length = 0;      ///< Of a delay, or of a tween's cycle. A negative one is a misuse.
  TimeBase base = TimeBase::game;
  Phase phase = Phase::update;
  Target target = Target::x;
  float goal = 0;
  double lead_in = 0;  ///< A tween's delay.
  int cycles = 1;
  Repeat repeat = Repeat::restart;
  /// An additive tween goes by `goal`. A spring has no damping, and starts at rest.
  enum class Style { plain, locked, or_continue, additive, spring } style = Style::plain;
  std::vector<Work> branches{};

  /// Whether the player awaits or starts this tween with no task around it.
  bool is_bare() const { return style == Style::plain && target <= Target::y; }
};

inline constexpr double spring_frequency = 2;

/// Slot a belongs to scope a, and slot b to the scheduler.
enum class Owner { scheduler, scope_a, scope_b, slot_a, slot_b };
inline constexpr std::size_t owner_count = 5;

constexpr bool is_scope(Owner owner) { return owner == Owner::scope_a || owner == Owner::scope_b; }
constexpr bool is_slot(Owner owner) { return owner == Owner::slot_a || owner == Owner::slot_b; }

struct Step {
  enum class Kind {
    start,       ///< Starts `work` on `owner`, or restarts a slot with it, and keeps the handle.
    stop,        ///< By handle.
    stop_all,    ///< Of an owner.
    destroy,     ///< An owner. A scope or slot that is gone is made anew.
    pause,       ///< The scope if `owner` is one, and else by handle.
    resume,      ///< Likewise.
    set_speed,   ///< Likewise.
    time_scale,  ///< To `amount`.
    tick,        ///< By `amount`.
    advance,     ///< The first half of a tick, up to the update phase. The next of either kind is the second half.
    observe,     ///< Sets or removes an observer, which must change nothing.
    flip_flag,
    emit,
    move_z,     ///< To another address, which must change nothing.
    assign_z,   ///< `work.goal`.
    flip_rule,  ///< The `WhenReplaced` of scope a.
    // These three, and the wait for the queue, are not modelled.
    skip,  ///< A scope or a slot if `owner` is one, and else by handle.
    push,
    clear_queue,
    // These pick tweens by `work.target`, or by handle if that is `setter`.
    finish,
    reverse,
    seek,      ///< To `amount`.
    retarget,  ///< To `work.goal`.
    stop_tween,
    progress,
    // Only a task does the rest. Elsewhere they are skipped.
    await,
    try_await,  ///< Catches an exception.
    defer,      ///< Makes a local whose destructor runs the script `work.index`.
    raise,
  };

  Kind kind = Kind::tick;
  Owner owner = Owner::scheduler;
  std::size_t handle = 0;
  double amount = 0;
  Work work{};

  bool needs_task() const { return kind >= Kind::await; }
  bool steers() const { return kind >= Kind::finish && kind <= Kind::progress; }
  bool awaits() const { return kind == Kind::await || kind == Kind::try_await; }
};

/// Script 0 runs outside the scheduler. The others are the bodies of tasks and of destructors.
using Program = std::array<std::vector<Step>, script_count>;

/// Any bytes are a program.
Program decode(std::span<const std::uint8_t> bytes);

/// False if it skips or uses the queue. Only the library then plays it, and checks what it can by itself.
bool is_modelled(const Program& program);

std::string describe(const Step& step);
std::string describe(const Program& program);

}  // namespace cotween::model
