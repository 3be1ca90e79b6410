#pragma once

#include <cstdint>
#include <source_location>
#include <string>
#include <utility>
#include <vector>

#include "cotween/task/scope.hpp"
#include "task/node.hpp"

namespace cotween::detail {

struct Pace {
  double speed = 1;
  bool paused = false;

  /// Seconds of the job's time for each second of its clock.
  [[nodiscard]] double rate() const { return paused ? 0 : speed; }
  friend bool operator==(const Pace&, const Pace&) = default;
};

/// The state of a scope, or at index 0 of the scheduler itself.
struct Owner {
  NodeId first_job = 0;
  std::uint32_t generation = 0;
  std::uint32_t stopping = 0;  ///< How many calls are stopping its jobs.
  WhenReplaced when_replaced = WhenReplaced::end_job;
  bool skips_with_waiters = false;
  Pace pace{};
};

/// What the inspector shows of a scope.
struct OwnerLabel {
  std::string name;
  std::source_location where;
};

/// An owner's address changes when another is added: keep its id across calls to users' code.
class OwnerTable {
 public:
  Owner& operator[](std::uint32_t index) { return owners_[index]; }
  const Owner& operator[](std::uint32_t index) const { return owners_[index]; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(owners_.size()); }

  /// Null once it has been removed.
  Owner* find(OwnerId id) { return owners_[id.index].generation == id.generation ? &owners_[id.index] : nullptr; }

  [[nodiscard]] const OwnerLabel& label(std::uint32_t index) const { return labels_[index]; }

  OwnerId add(OwnerLabel label) {
    if (free_.empty()) {
      labels_.push_back(std::move(label));
      owners_.emplace_back();
      return {size() - 1, 0};
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    labels_[index] = std::move(label);
    return {index, owners_[index].generation};
  }

  void remove(OwnerId id) {
    COTWEEN_ASSERT(id.index != 0 && owners_[id.index].first_job == 0);
    owners_[id.index] = {.generation = id.generation + 1};
    free_.push_back(id.index);
  }

 private:
  std::vector<Owner> owners_{1};
  std::vector<OwnerLabel> labels_{1};
  std::vector<std::uint32_t> free_;
};

}  // namespace cotween::detail
