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
class Core;
}

/// The id of a started job. It owns nothing and stays safe to use for ever: a handle whose job has ended, the default
/// handle and a handle from another scheduler all name nothing. `co_await handle` gives the job's `Outcome`.
class Handle {
 public:
  constexpr Handle() = default;

  /// A number for logs, unique among the jobs of one scheduler. 0 for the default handle.
  [[nodiscard]] constexpr std::uint64_t id() const { return std::uint64_t{generation_} << 32U | index_; }

  friend constexpr bool operator==(const Handle& a, const Handle& b) {
    return a.id() == b.id() && a.scheduler_ == b.scheduler_;
  }

 private:
  friend class detail::Core;

  std::uint32_t index_ = 0;
  std::uint32_t generation_ = 0;
  std::uint32_t scheduler_ = 0;
  // The true outcome, for a job that ended inside `start`. It fills the struct, since a copy of 13 bytes is slow.
  std::uint32_t outcome_ = static_cast<std::uint32_t>(Outcome::already_ended);
};

}  // namespace cotween
