#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace cotween::bench {

/// The same work done two ways. Both sides are run equally often, in turns, so that they meet the same noise.
class Contest {
 public:
  virtual ~Contest() = default;

  /// Not timed. Called before each call of its side.
  virtual void prepare_ours() {}
  virtual void prepare_theirs() {}
  virtual void ours() = 0;
  virtual void theirs() = 0;
  /// What is wrong with the results at the end. Empty if nothing is.
  virtual std::string check() = 0;
};

struct Goal {
  enum class Kind { none, times_faster, times_as_long, bytes };

  Kind kind = Kind::none;
  double value = 0;
};

inline Goal times_faster(double value = 0) { return {Goal::Kind::times_faster, value}; }
inline Goal times_as_long(double value = 0) { return {Goal::Kind::times_as_long, value}; }

struct Entry {
  std::string name;
  Goal goal;              ///< With a value of 0 it only says which way up the ratio is.
  std::size_t items = 1;  ///< Times are given for each item.
  int rounds = 31;
  int calls = 0;  ///< Timed calls of each side in a round. 0 picks enough for 200,000 items.
};

void add_contest(const Entry& entry, std::function<std::unique_ptr<Contest>()> make);
/// `measure` gives bytes for each item.
void add_size(const std::string& name, double goal, std::function<double()> measure);
/// Runs every section's rows, and prints the table. Gives false if any check failed.
bool run_all();

/// Names the first pair of values that differ by more than `tolerance`.
std::string compare(std::span<const float> ours, std::span<const float> theirs, float tolerance);
/// "100,000".
std::string grouped(std::size_t count);

/// Calls of `operator new` on this thread, and the bytes that malloc has in use, with its own overhead.
std::size_t allocations();
std::size_t heap_bytes();

/// Each file has one of these at namespace scope. `run_all` calls each `add_rows`, lowest `place` first.
struct Section {
  Section(int place, void (*add_rows)());
};

}  // namespace cotween::bench
