// What the model and the real scheduler share: they play a program, and log all that it can see.
#pragma once

#include <array>
#include <vector>

#include "program.hpp"

namespace cotween::model {

/// What a program can see at any time.
struct View {
  std::array<float, 4> values{};  ///< x, y, z, and what a setter last noted.
  std::array<bool, handle_count> running{};
  std::size_t live = 0;
  std::size_t diagnostics = 0;  ///< So far. Counted only outside, since their place among destructors is not fixed.
  const char* fault = nullptr;  ///< A rule that the library has caught itself breaking.
  double reach = 0;  ///< In the model: the largest number that a value is computed from, so the scale of its rounding.
};

/// A step that is over. Null stands for the end of the program.
struct Entry {
  const Step* step = nullptr;
  double result = 0;  ///< A dt, an outcome, a winner, a count, a progress or a bool; or `caught`.
  View view;
};

using Log = std::vector<Entry>;

inline constexpr double caught = -1;

class Player {
 public:
  explicit Player(const Program& program) : program_(program) {}
  virtual ~Player() = default;

  /// Runs script 0, and then destroys each owner.
  Log play();

 protected:
  /// Does a step that needs no task, on an owner that is there, and gives its result.
  virtual double perform(const Step& step) = 0;
  /// Runs the phases of a frame that `advance` has begun.
  virtual void finish_frame() = 0;
  virtual void make(Owner owner) = 0;
  virtual void destroy(Owner owner) = 0;
  virtual View view() const = 0;

  /// Step `index` of a script. Null at its end, and once the program has taken too many: scripts may call each other.
  const Step* fetch(std::size_t script, std::size_t index);
  /// Does and logs a step that needs no task.
  void act(const Step& step);
  /// Does those steps of a script that need no task.
  void act_out(std::size_t script);
  void note(const Step* step, double result);

  /// An owner is there until its destructor returns.
  bool has(Owner owner) const { return state_[static_cast<std::size_t>(owner)] != State::gone; }
  /// How many rounds the spin that is beginning has. Only the first few are long, because those are slow.
  int take_spin() { return long_spins_left_-- > 0 ? spin_rounds : 1; }
  bool flag() const { return flag_; }
  /// What a setter does. `serial` is its own, and 0 before its first call.
  void set(const Work& tween, int& serial, float value);
  float noted() const { return noted_; }
  /// Changes whenever a setter runs a script, or another begins.
  int setter_serial() const { return newest_setter_; }
  std::size_t log_size() const { return log_.size(); }
  bool is_outside(const Step* step) const;

 private:
  enum class State { gone, alive, dying };

  void destroy_or_remake(Owner owner);

  const Program& program_;
  Log log_;
  std::array<State, owner_count> state_{};
  bool flag_ = false;
  bool frame_open_ = false;
  float noted_ = 0;
  int newest_setter_ = 0;
  int setters_on_stack_ = 0;  ///< Kept under the limit on setters that start each other.
  int steps_left_ = 200;
  int long_spins_left_ = 2;
};

Log play_model(const Program& program);
Log play_library(const Program& program);

/// Empty if the library and the model agree, with no fault. Otherwise the smallest part of the program on which they
/// still differ, and the two logs.
std::string difference(Program program);

}  // namespace cotween::model
