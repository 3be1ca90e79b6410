#pragma once

#include <cstddef>
#include <utility>

#include "cotween/task/frame_pool.hpp"
#include "cotween/task/wait.hpp"

namespace cotween::detail {

class Engine;

/// Where an `Animated` is now. The value and each reference to it hold a share. It is in its engine's ring.
struct ValueRecord : Link, Pooled {
  void* address = nullptr;   ///< Null once the value is gone.
  Engine* engine = nullptr;  ///< The one that last animated it, while that lives.
  std::size_t size = 0;
  std::size_t shares = 1;
};

[[nodiscard]] ValueRecord* open_record(void* address, std::size_t size);
/// None of these three runs the user's code. The first gives null if nothing needs the record any more.
[[nodiscard]] ValueRecord* move_record(ValueRecord& record, void* address) noexcept;
void end_animations(ValueRecord& record) noexcept;
/// Gives up the value's own share.
void close_record(ValueRecord& record) noexcept;
void release_record(ValueRecord& record) noexcept;

/// A share of a record. By default, of one whose value is gone.
class RecordRef {
 public:
  RecordRef() = default;
  explicit RecordRef(ValueRecord* record) noexcept : record_(record) {
    if (record) ++record->shares;
  }
  RecordRef(const RecordRef& other) noexcept : RecordRef(other.record_) {}
  RecordRef(RecordRef&& other) noexcept : record_(std::exchange(other.record_, nullptr)) {}
  RecordRef& operator=(RecordRef other) noexcept {  // NOLINT(performance-unnecessary-value-param): it swaps
    std::swap(record_, other.record_);
    return *this;
  }
  ~RecordRef() {
    if (record_) release_record(*record_);
  }

  [[nodiscard]] ValueRecord* get() const { return record_; }
  [[nodiscard]] void* address() const { return record_ ? record_->address : nullptr; }

 private:
  ValueRecord* record_ = nullptr;
};

}  // namespace cotween::detail
