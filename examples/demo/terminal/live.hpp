#pragma once

#include "app/app.hpp"

namespace demo {

/// Plays `app` on the terminal, in real time, until a key or a signal ends it. Gives the exit status: 0 for a key, and
/// 128 plus its number for a signal. Fails before the first frame if the terminal cannot be used.
[[nodiscard]] cotween::Result<int> play_live(App& app, Glyphs glyphs);

}  // namespace demo
