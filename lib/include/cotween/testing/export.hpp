#pragma once

#include <string>
#include <vector>

#include "cotween/testing/trace.hpp"

namespace cotween::verify {

/// A `time` column, and one for each number of each trace, such as `pos.x`. A cell is empty where a trace has no
/// sample. Numbers read back exactly, in any locale. A name that a spreadsheet would run as a formula gets a leading
/// apostrophe.
[[nodiscard]] std::string to_csv(const std::vector<NamedTrace>& traces);

/// How `to_svg` lays a picture out.
struct PlotOptions {
  std::string title{};               ///< Shown above the plots, unless it is empty.
  std::vector<NamedTrace> guides{};  ///< Drawn dashed and grey behind the traces, as for a goal.
  int columns = 0;                   ///< Above 0, each trace has a panel of its own, in rows of this many.
  int width = 800;                   ///< Pixels. At least 200 a column.
  int panel_height = 300;            ///< Pixels. At least 80.
};

/// A whole SVG document that plots the traces against time. A line breaks at a cut, and where it is not finite.
/// Names are shown as they are, whatever they hold.
[[nodiscard]] std::string to_svg(const std::vector<NamedTrace>& traces, const PlotOptions& options = {});

}  // namespace cotween::verify
