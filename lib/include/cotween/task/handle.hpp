#pragma once

#include <cstdint>

namespace cotween {

/// How a job ended.
enum class Outcome : std::uint8_t {
  completed,      ///< It ran to its end.
  stopped,        ///< It, its owner or its scheduler was stopped or destroyed.
  replaced,       ///< A newer job took its slot, or a newer tween took its value.
  failed,         ///< It threw, or it was refused because of a bad argument.
  already_ended,  ///< The handle named no live job when it was awaited.
};

/// The enumerator's name, such as "completed".
[[nodiscard]] const char* to_string(Outcome outcome);

namespace detail {
class Jobs;
}

/// The id of a started job. It owns nothing and stays safe to use for ever: a handle whose job has ended, the default
/// handle and a handle from another scheduler all name nothing. `co_await handle` gives the job's `Outcome`.
class Handle {
 public:
  constexpr Handle() = default;

  /// A number for logs, unique among the jobs of one scheduler. 0 for the default handle.
  [[nodiscard]] constexpr std::uint64_t id() const { return id_; }

  friend constexpr bool operator==(const Handle& a, const Handle& b) {
    return a.id() == b.id() && a.scheduler() == b.scheduler();
  }

 private:
  friend class detail::Jobs;

  constexpr Handle(std::uint32_t index, std::uint32_t generation, std::uint32_t scheduler, Outcome outcome)
      : id_(std::uint64_t{generation} << 32U | index),
        origin_(static_cast<std::uint64_t>(outcome) << 32U | scheduler) {}

  [[nodiscard]] constexpr std::uint32_t index() const { return static_cast<std::uint32_t>(id_); }
  [[nodiscard]] constexpr std::uint32_t generation() const { return static_cast<std::uint32_t>(id_ >> 32U); }
  [[nodiscard]] constexpr std::uint32_t scheduler() const { return static_cast<std::uint32_t>(origin_); }
  /// The true outcome, for a job that ended inside `start`.
  [[nodiscard]] constexpr Outcome outcome() const { return static_cast<Outcome>(origin_ >> 32U); }

  // Two whole words, which stay in registers.
  std::uint64_t id_ = 0;
  std::uint64_t origin_ = static_cast<std::uint64_t>(Outcome::already_ended) << 32U;
};

}  // namespace cotween
