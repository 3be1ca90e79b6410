#include "app/inspector.hpp"

#include <algorithm>
#include <filesystem>

#include "draw/text.hpp"

namespace demo {
namespace {

constexpr int progress_width = 8;

/// Each of these gives the row after those that it drew.
int draw_branch(Canvas list, int y, const cotween::BranchInfo& branch) {
  if (branch.progress) {
    list.take_right(progress_width + 2).meter(1, y, progress_width, *branch.progress, ink::green);
  }
  list.text(3 + 2 * branch.depth, y, to_string(branch));
  return y + 1;
}

int draw_job(Canvas list, int y, const cotween::JobInfo& job) {
  const std::string file = std::filesystem::path{job.where.file_name()}.filename().string();
  const int x = list.text(1, y, job.name.empty() ? "unnamed" : job.name, ink::cyan, Emphasis::bold);
  list.text(x + 1, y++, "started at " + file + ':' + std::to_string(job.where.line()), ink::dim);
  for (const cotween::BranchInfo& branch : job.branches) y = draw_branch(list, y, branch);
  return y;
}

}  // namespace

Canvas draw_inspector(Canvas canvas, const cotween::Scheduler& scheduler) {
  const Canvas strip =
      canvas.width() >= 140 ? canvas.take_right(64) : canvas.take_bottom(std::max(canvas.height() / 2, 3));
  const Canvas list = strip.panel("live jobs: " + std::to_string(scheduler.live()));
  int rows = 0;
  for (const cotween::JobInfo& job : scheduler.jobs()) rows = draw_job(list, rows, job);
  if (rows == 0) list.text(1, 0, "None. Smoothing needs no job.", ink::dim);
  if (rows > list.height()) {
    strip.text_before(strip.width() - 2, strip.height() - 1, " " + fixed(rows - list.height()) + " more lines ",
                      ink::dim);
  }
  return canvas;
}

}  // namespace demo
