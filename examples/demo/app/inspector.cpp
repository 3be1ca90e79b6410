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

bool Inspector::press(Key key) {
  switch (key) {
    case Key::j: ++top_; break;
    case Key::k: --top_; break;
    case Key::page_down: top_ += page_; break;
    case Key::page_up: top_ -= page_; break;
    default: return false;
  }
  top_ = std::max(top_, 0);
  return true;
}

Canvas Inspector::draw(Canvas canvas, const cotween::Scheduler& scheduler) {
  const Canvas strip =
      canvas.width() >= 140 ? canvas.take_right(64) : canvas.take_bottom(std::max(canvas.height() / 2, 3));
  const Canvas list = strip.panel("live jobs: " + std::to_string(scheduler.live()));
  const std::vector<cotween::JobInfo> jobs = scheduler.jobs();
  int lines = 0;
  for (const cotween::JobInfo& job : jobs) lines += 1 + static_cast<int>(job.branches.size());
  page_ = std::max(list.height(), 1);
  top_ = std::min(top_, std::max(lines - page_, 0));

  int y = -top_;
  for (const cotween::JobInfo& job : jobs) y = draw_job(list, y, job);
  if (lines == 0) list.text(1, 0, "None. Smoothing needs no job.", ink::dim);
  if (lines > page_) {
    const std::string place = fixed(top_ + 1) + '-' + fixed(top_ + page_) + " of " + fixed(lines);
    strip.text_before(strip.width() - 2, strip.height() - 1, " j k scroll: " + place + ' ', ink::dim);
  }
  return canvas;
}

}  // namespace demo
