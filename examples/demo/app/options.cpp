// The only file that includes CLI11, which is slow to compile.
#include "app/options.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>

#include "app/scene.hpp"
#include "draw/text.hpp"

namespace demo {
namespace {

constexpr double most_frames = 1e7;

double number_between(const std::string& option, const std::string& text, double low, double high) {
  const std::optional<double> value = parse_number(text);
  if (value && *value >= low && *value <= high) return *value;
  throw CLI::ValidationError(option, "'" + text + "' is not a number from " + trimmed(low, 3) + " to " + trimmed(high));
}

void check_scene(const std::string& name) {
  if (find_scene(name)) return;
  std::string message = "unknown scene '" + name + "'; choose one of";
  for (const SceneInfo& scene : scenes()) message.append(" ").append(scene.name);
  throw CLI::ValidationError(message);
}

void read_keys(Options& options, const std::string& script) {
  const auto keys = parse_keys(script);
  if (!keys) throw CLI::ValidationError("--keys", keys.error());
  options.keys = *keys;
}

void read_size(Options& options, const std::string& text) {
  const std::size_t cross = text.find('x');
  const double width = parse_number(text.substr(0, cross)).value_or(0);
  const double height = cross == std::string::npos ? 0 : parse_number(text.substr(cross + 1)).value_or(0);
  for (const double side : {width, height}) {
    if (side < 1 || side > 1000 || side != std::floor(side)) {
      throw CLI::ValidationError("--size", "'" + text + "' is not COLUMNSxROWS, each from 1 to 1000, such as 160x50");
    }
  }
  options.width = static_cast<int>(width);
  options.height = static_cast<int>(height);
}

void check_together(const Options& options) {
  if (options.seconds.value_or(0) * options.fps > most_frames) {
    throw CLI::ValidationError("--seconds", "at this --fps that is over " + fixed(most_frames) + " frames; lower one");
  }
  if (!options.csv) return;
  if (find_scene(options.scene)->csv_header.empty()) {
    throw CLI::ValidationError("--csv", "the scene '" + options.scene + "' has no table; use it with compare");
  }
  for (const KeyPress& press : options.keys.value_or(std::vector<KeyPress>{})) {
    if (press.key == Key::tab || press.key == Key::back_tab) {
      throw CLI::ValidationError("--keys", "tab and backtab leave the scene, so they cannot be used with --csv");
    }
  }
}

std::string scene_list() {
  std::string list = "Scenes:\n";
  for (const SceneInfo& scene : scenes()) {
    list.append("  ").append(scene.name).append(10 - scene.name.size(), ' ').append(scene.summary).append("\n");
  }
  return list + "\nWith no terminal, or with --seconds or --csv, the scene runs in simulated time.";
}

}  // namespace

cotween::Result<Options> parse_options(std::vector<std::string> arguments) {
  Options options;
  CLI::App parser{"A gallery of cotween's coroutine tweens and stateless smoothing.", "cotween-demo"};
  parser.footer(scene_list());
  using Text = const std::string&;
  const auto add = [&parser](Text name, Text value, Text help, const std::function<void(Text)>& read) {
    parser.add_option_function<std::string>(name, read, help)->type_name(value);
  };
  add("scene", "NAME", "The scene to open (compare)", [&](Text text) { options.scene = text; });
  add("--keys", "TIME:KEY,...", "Keys to press, such as 0:right,0.1:left",
      [&](Text text) { read_keys(options, text); });
  add("--seconds", "NUMBER", "Simulate this long, then print the last frame",
      [&](Text text) { options.seconds = number_between("--seconds", text, 0.001, 86400); });
  add("--fps", "NUMBER", "Frames a second (60)",
      [&](Text text) { options.fps = number_between("--fps", text, 0.1, 10000); });
  add("--speed", "NUMBER", "The speed of compare's exp follower (10)",
      [&](Text text) { options.speed = static_cast<float>(number_between("--speed", text, 0.001, 1e6)); });
  parser.add_flag("--csv", options.csv, "Print compare's x values after each frame");
  add("--size", "COLUMNSxROWS", "The size of the printed frame (80x24)", [&](Text text) { read_size(options, text); });
  add("--log", "FILE", "Log each job's start and end to this file", [&](Text text) {
    if (text.empty()) throw CLI::ValidationError("--log", "the file's name is empty");
    options.log = text;
  });
  add("--gltf", "FILE", "Show this .gltf or .glb file in the skeleton scene", [&](Text text) {
    if (text.empty()) throw CLI::ValidationError("--gltf", "the file's name is empty");
    options.gltf = text;
  });

  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    parser.parse(arguments);
    if (!options.gltf.empty() && parser.count("scene") == 0) options.scene = "skeleton";
    check_scene(options.scene);  // Only now, or the value of a misspelt option would get the blame.
    check_together(options);
  } catch (const CLI::CallForHelp&) {
    options.help = parser.help();
  } catch (const CLI::ParseError& error) {
    return cotween::Error{error.what()};
  }
  return options;
}

}  // namespace demo
