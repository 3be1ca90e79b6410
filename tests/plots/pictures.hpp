#pragma once

// The manual's pictures, as SVG. Every position in them comes from running the library.

#include <string>

namespace plots {

/// Five techniques chase a goal that changes before they arrive.
std::string interruption();

/// `spring_to`, `follow` and `fling`.
std::string springs();

/// A menu opens and closes along a timeline.
std::string timeline();

/// The built-in curves.
std::string easings();

/// The demo's first scene, playing its own script.
std::string demo_screen();

}  // namespace plots
