#pragma once

#include <cotween/task/scheduler.hpp>

#include "app/keys.hpp"
#include "draw/canvas.hpp"

namespace demo {

/// A list of a scheduler's live jobs, which scrolls.
class Inspector {
 public:
  /// j and k scroll by a line, Page Down and Page Up by a page. Gives false for any other key.
  bool press(Key key);

  /// Draws along one edge of `canvas`, and gives the room that is left.
  [[nodiscard]] Canvas draw(Canvas canvas, const cotween::Scheduler& scheduler);

 private:
  int top_ = 0;   // The first line in view. `draw` keeps it within the list.
  int page_ = 1;  // The lines that were last in view.
};

}  // namespace demo
