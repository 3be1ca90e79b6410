#pragma once

#include "cotween/task/observer.hpp"
#include "cotween/task/wait.hpp"

namespace cotween::detail {

/// A scheduler's pointer to its observer, which turns null when the observer is destroyed.
class Watch : public Link {
 public:
  Watch() = default;
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { set(nullptr); }

  [[nodiscard]] Observer* get() const { return observer_; }
  void set(Observer* observer);

 private:
  friend class cotween::Observer;

  Observer* observer_ = nullptr;
};

}  // namespace cotween::detail
