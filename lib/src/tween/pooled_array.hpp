#pragma once

#include <cmath>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

#include "core/assert.hpp"
#include "cotween/task/frame_pool.hpp"

namespace cotween::detail {

/// An array of plain data whose size is known only at run time, in the frame pool: a warm scheduler does not allocate.
template <class T>
  requires std::is_trivially_copyable_v<T>
class PooledArray {
 public:
  PooledArray() = default;
  explicit PooledArray(std::size_t size) : items_(static_cast<T*>(allocate_frame(size * sizeof(T)))), size_(size) {
    std::uninitialized_value_construct_n(items_, size);
  }
  PooledArray(const T* items, std::size_t size)
      : items_(static_cast<T*>(allocate_frame(size * sizeof(T)))), size_(size) {
    std::uninitialized_copy_n(items, size, items_);
  }
  PooledArray(const PooledArray& other) {
    if (other.items_) *this = PooledArray{other.items_, other.size_};
  }
  PooledArray(PooledArray&& other) noexcept
      : items_(std::exchange(other.items_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  PooledArray& operator=(PooledArray other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~PooledArray() {
    if (items_) free_frame(items_, size_ * sizeof(T));
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() const { return items_; }
  [[nodiscard]] T* begin() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }
  T& operator[](std::size_t index) const {
    COTWEEN_ASSERT(index < size_);
    return items_[index];
  }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

/// A number for each component of a value.
using Coordinates = PooledArray<double>;

[[nodiscard]] inline double length_of(const Coordinates& coordinates) {
  double squares = 0;
  for (const double coordinate : coordinates) squares += coordinate * coordinate;
  return std::sqrt(squares);
}

[[nodiscard]] inline double distance(const Coordinates& a, const Coordinates& b) {
  double squares = 0;
  for (std::size_t i = 0; i < a.size(); ++i) squares += (a[i] - b[i]) * (a[i] - b[i]);
  return std::sqrt(squares);
}

}  // namespace cotween::detail
