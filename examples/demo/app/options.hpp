#pragma once

#include <cotween/core/result.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/keys.hpp"

namespace demo {

/// The command line, checked.
struct Options {
  std::string scene = "compare";
  std::optional<std::vector<KeyPress>> keys;  ///< In place of the scene's built-in script.
  std::optional<double> seconds;              ///< Of simulated time.
  double fps = 60;
  float speed = 10;  ///< Of the `exp` follower in `compare`.
  bool csv = false;
  int width = 80;    ///< Of the frame that simulated time prints.
  int height = 24;   ///< Likewise.
  std::string log;   ///< A file, or empty.
  std::string gltf;  ///< The model that `skeleton` shows, or empty for its own figure.
  std::string help;  ///< When not empty, print this and do nothing else.
};

/// `arguments` leaves out the program's name. An error names the argument that is wrong.
[[nodiscard]] cotween::Result<Options> parse_options(std::vector<std::string> arguments);

}  // namespace demo
