#pragma once

#include <iosfwd>

#include "app/app.hpp"

namespace demo {

/// The keys that simulated time plays: those of `--keys`, or else the scene's own script.
[[nodiscard]] std::vector<KeyPress> simulated_keys(const Options& options);

/// Plays `app` on a perfect clock, whose first frame ends at 1 / fps, until the time is up or a key quits.
/// Prints the last frame as plain text, or with `--csv` a row after each frame.
void simulate(App& app, const Options& options, Glyphs glyphs, std::ostream& out);

}  // namespace demo
