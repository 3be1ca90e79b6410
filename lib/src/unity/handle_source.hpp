#pragma once

#include "cotween/unity/weak_handle.hpp"

namespace cotween::detail {

[[nodiscard]] HandleCell* take_handle_cell(void* target);
void give_back_handle_cell(HandleCell* cell);

/// The member of a `T` that gives out handles to it.
template <class T>
class HandleSource {
 public:
  explicit HandleSource(T& target) : cell_(take_handle_cell(&target)) {}
  HandleSource(const HandleSource&) = delete;
  HandleSource& operator=(const HandleSource&) = delete;
  ~HandleSource() { revoke(); }

  [[nodiscard]] WeakHandle<T> handle() const { return cell_ ? WeakHandle<T>{*cell_} : WeakHandle<T>{}; }

  /// Makes every handle null, those that it gives later too.
  void revoke() {
    if (cell_) give_back_handle_cell(cell_);
    cell_ = nullptr;
  }

 private:
  HandleCell* cell_;
};

}  // namespace cotween::detail
