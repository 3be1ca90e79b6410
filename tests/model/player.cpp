#include "player.hpp"

#include <algorithm>
#include <cmath>
#include <cotween/core/diagnostic.hpp>
#include <utility>

namespace cotween::model {
namespace {

constexpr std::array all_owners{Owner::scheduler, Owner::scope_a, Owner::scope_b, Owner::slot_a, Owner::slot_b};

bool same_entry(const Entry& a, const Entry& b) {
  return a.step == b.step && std::abs(a.result - b.result) < 1e-5 && a.view.running == b.view.running &&
         a.view.live == b.view.live && a.view.diagnostics == b.view.diagnostics && a.view.fault == b.view.fault &&
         std::ranges::equal(
             a.view.values, b.view.values,
             [&](float x, float y) { return std::abs(x - y) < 1e-3 + 1e-5 * std::abs(x) + 5e-7 * a.view.reach; });
}

/// A rounding stays in a value after its tween has gone. Once a value or a goal has run away, as in a loop of
/// incremental tweens, the model's roundings and overflows are its own. From there on the library's values need only be
/// finite.
Log allowing_for_rounding(Log model, const Log& library) {
  constexpr double runaway = 1e5;
  double reach = 0;
  for (std::size_t i = 0; i < model.size() && i < library.size(); ++i) {
    View& view = model[i].view;
    const bool is_large =
        std::ranges::any_of(view.values, [](float x) { return std::abs(x) > runaway || std::isnan(x); });
    reach = is_large ? runaway : std::clamp(view.reach, reach, runaway);
    view.reach = reach;
    if (reach == runaway) view.values = library[i].view.values;
  }
  return model;
}

/// What the library should log. With no model, that is its own log without the faults.
Log expected_log(const Program& program, const Log& library) {
  if (is_modelled(program)) return allowing_for_rounding(play_model(program), library);
  Log log = library;
  for (Entry& entry : log) entry.view.fault = nullptr;
  return log;
}

bool agree_on(const Program& program) {
  const Log library = play_library(program);
  return std::ranges::equal(expected_log(program, library), library, same_entry);
}

// Drops steps, one at a time, for as long as the two still differ.
void shrink(Program& program) {
  for (bool shrunk = true; shrunk;) {
    shrunk = false;
    for (std::size_t script = 0; script < script_count; ++script) {
      for (std::size_t i = program[script].size(); i-- > 0;) {
        Program smaller = program;
        smaller[script].erase(smaller[script].begin() + static_cast<std::ptrdiff_t>(i));
        if (agree_on(smaller)) continue;
        program = smaller;
        shrunk = true;
      }
    }
  }
}

std::string log_lines(const char* label, std::span<const Entry> entries) {
  std::string text;
  for (const auto& [step, result, view] : entries) {
    text.append(label).append(step ? describe(*step) : "the end").append(" -> ").append(detail::number_text(result));
    text += " | values";
    for (const float value : view.values) text.append(" ").append(detail::number_text(value));
    text += ", running ";
    for (const bool running : view.running) text += running ? '1' : '0';
    text += ", live " + std::to_string(view.live) + ", diagnostics " + std::to_string(view.diagnostics);
    text += view.fault ? std::string{", but "} + view.fault + "\n" : "\n";
  }
  return text;
}

}  // namespace

Log Player::play() {
  for (const Owner owner : all_owners) destroy_or_remake(owner);
  act_out(0);
  for (const Owner owner : all_owners) {
    if (has(owner)) destroy_or_remake(owner);
  }
  note(nullptr, 0);
  return log_;
}

const Step* Player::fetch(std::size_t script, std::size_t index) {
  return index < program_[script].size() && (script == 0 || steps_left_-- > 0) ? &program_[script][index] : nullptr;
}

void Player::act_out(std::size_t script) {
  for (std::size_t i = 0; const Step* step = fetch(script, i); ++i) {
    if (!step->needs_task()) act(*step);
  }
}

void Player::act(const Step& step) {
  const bool on_owner = step.kind == Step::Kind::start || step.kind == Step::Kind::stop_all ||
                        step.kind == Step::Kind::skip || (step.kind != Step::Kind::stop && is_scope(step.owner));
  const bool is_frame = (step.kind == Step::Kind::tick || step.kind == Step::Kind::advance) && is_outside(&step);
  double result = 0;
  if (step.kind == Step::Kind::flip_flag) {
    flag_ = !flag_;
  } else if (step.kind == Step::Kind::destroy) {
    if (has(step.owner) || step.owner != Owner::scheduler) destroy_or_remake(step.owner);
  } else if (is_frame && std::exchange(frame_open_, false)) {
    finish_frame();
  } else if (step.kind == Step::Kind::flip_rule ? has(Owner::scope_a) : has(on_owner ? step.owner : Owner::scheduler)) {
    if (is_frame) frame_open_ = step.kind == Step::Kind::advance && step.amount >= 0;
    result = perform(step);
  }
  note(&step, result);
}

void Player::set(const Work& tween, int& serial, float value) {
  if (serial == 0) serial = ++newest_setter_;
  if (serial != newest_setter_ || value < setter_threshold) return;
  ++newest_setter_;  // So a second call with the same value does nothing, and need not be modelled.
  noted_ = value;
  if (setters_on_stack_ == 2) return;
  ++setters_on_stack_;
  act_out(tween.index);
  --setters_on_stack_;
}

void Player::destroy_or_remake(Owner owner) {
  State& state = state_[static_cast<std::size_t>(owner)];
  if (state == State::alive) {
    state = State::dying;
    destroy(owner);
    state = State::gone;
  } else if (state == State::gone &&
             (owner == Owner::scheduler || has(owner == Owner::slot_a ? Owner::scope_a : Owner::scheduler))) {
    make(owner);
    state = State::alive;
  }
}

bool Player::is_outside(const Step* step) const {
  return std::ranges::any_of(program_[0], [step](const Step& each) { return &each == step; });
}

void Player::note(const Step* step, double result) {
  View seen = view();
  if (step && !is_outside(step)) seen.diagnostics = 0;
  log_.push_back({step, result, seen});
}

std::string difference(Program program) {
  if (agree_on(program)) return {};
  shrink(program);
  const Log library = play_library(program);
  const Log model = expected_log(program, library);
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(model, library, same_entry).in1 - model.begin());
  const auto after = [shared](const Log& log) {
    return std::span(log).subspan(shared, std::min<std::size_t>(log.size() - shared, 3));
  };
  return describe(program) +
         log_lines("both:    ", std::span(model).first(shared).last(std::min<std::size_t>(shared, 12))) +
         log_lines("model:   ", after(model)) + log_lines("library: ", after(library));
}

}  // namespace cotween::model
