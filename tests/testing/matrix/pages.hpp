#pragma once

// What `./run plots` writes into docs/.

#include <string>
#include <vector>

namespace cotween::matrix {

/// A Markdown row that starts with `name`.
std::string table_row(const std::string& name, const std::vector<std::string>& cells);

/// Runs every situation against every technique, and gives a Markdown table of the faults.
std::string fault_table();

struct Picture {
  std::string file_name;
  std::string svg;
};

std::vector<Picture> pictures();

}  // namespace cotween::matrix
