#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cotween/core/seconds.hpp"

namespace cotween {

/// A named moment of a clip, such as a footstep.
struct ClipMarker {
  Seconds time{};      ///< From 0 to the clip's duration.
  std::string name{};  ///< Several markers may share one.

  friend bool operator==(const ClipMarker&, const ClipMarker&) = default;
};

namespace detail {

using SharedMarkers = std::shared_ptr<const std::vector<ClipMarker>>;
class MarkerTracker;

}  // namespace detail

/// The markers that one update crossed, in order. One that a long update crossed several times is there as often.
/// It is a small value that shares the clip's markers, and stays valid whatever happens to the animator.
class CrossedMarkers {
 public:
  /// Valid while the list, or the clip, lives.
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = ClipMarker;
    using difference_type = std::ptrdiff_t;
    using pointer = const ClipMarker*;
    using reference = const ClipMarker&;

    Iterator() = default;

    reference operator*() const {
      const auto count = static_cast<std::ptrdiff_t>(markers_.size());
      return markers_[static_cast<std::size_t>((index_ % count + count) % count)];
    }
    pointer operator->() const { return &**this; }
    Iterator& operator++() {
      index_ += step_;
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    friend bool operator==(const Iterator& a, const Iterator& b) { return a.index_ == b.index_; }

   private:
    friend class CrossedMarkers;

    std::span<const ClipMarker> markers_;
    std::ptrdiff_t index_ = 0;  // Into the markers, repeated without end in both directions.
    std::ptrdiff_t step_ = 1;
  };
  using value_type = ClipMarker;
  using const_iterator = Iterator;

  /// The number of crossings.
  [[nodiscard]] std::size_t size() const { return markers_ ? count_ : 0; }
  /// True if the update crossed none.
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] Iterator begin() const { return at(0); }
  [[nodiscard]] Iterator end() const { return at(size()); }

  /// `index` is below `size()`.
  [[nodiscard]] const ClipMarker& operator[](std::size_t index) const { return *at(index); }
  /// The first that was crossed. The list must not be empty.
  [[nodiscard]] const ClipMarker& front() const { return *begin(); }
  /// The last that was crossed. The list must not be empty.
  [[nodiscard]] const ClipMarker& back() const { return *at(size() - 1); }

  /// Whether one of them has this name.
  [[nodiscard]] bool contains(std::string_view name) const;

 private:
  friend class detail::MarkerTracker;

  [[nodiscard]] Iterator at(std::size_t index) const;

  detail::SharedMarkers markers_;
  std::ptrdiff_t first_ = 0;
  std::ptrdiff_t step_ = 1;
  std::size_t count_ = 0;
};

/// What has become of a call to `Animator::next_marker`.
enum class MarkerOutcome {
  waiting,      ///< Nothing yet.
  reached,      ///< An update crossed the marker.
  missed,       ///< The clip reached its end without crossing it.
  interrupted,  ///< Something else was played first, or the animator was destroyed or assigned to.
  refused,      ///< What is playing has no such marker.
};

/// Tells when a marker is crossed. A task can `co_await` it, and gets the `MarkerOutcome`.
/// It stays valid whatever happens to the animator. The default one is `refused`.
class MarkerWait {
 public:
  MarkerWait() = default;

  /// True once the outcome is settled. It never changes again.
  [[nodiscard]] bool ready() const { return result() != MarkerOutcome::waiting; }
  /// `waiting` until it is ready.
  [[nodiscard]] MarkerOutcome result() const { return outcome_ ? *outcome_ : MarkerOutcome::refused; }

 private:
  friend class detail::MarkerTracker;
  explicit MarkerWait(std::shared_ptr<const MarkerOutcome> outcome) : outcome_(std::move(outcome)) {}

  std::shared_ptr<const MarkerOutcome> outcome_;
};

}  // namespace cotween
