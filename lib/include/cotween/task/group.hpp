#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>

#include "cotween/task/timing.hpp"
#include "cotween/task/wait.hpp"

namespace cotween::detail {

/// The wait for several branches that run side by side as parts of one job. It stays in its task's frame.
class Group final : public Wait {
 public:
  static constexpr std::size_t undecided = ~std::size_t{0};

  /// `kind` is `all` or `race`. Each wait must be one that may be destroyed once it has begun.
  Group(WaitKind group_kind, Wait* const* branch_waits, std::size_t branch_count)
      : kind(group_kind), waits(branch_waits), count(branch_count) {}

  bool accept(Core& core) const override;
  Step begin(Core& core, Node& node) override;
  std::size_t result(Context& context) const {
    context.rethrow_if_failed();
    return winner;
  }

  WaitKind kind;
  std::uint32_t first_branch = 0;  ///< The ring of live branches, in order of index.
  Wait* const* waits;
  std::size_t count;
  std::size_t begun = 0;
  std::size_t winner = undecided;
  std::exception_ptr exception;
  double since = 0;  ///< The real time at which it began.
};

}  // namespace cotween::detail
