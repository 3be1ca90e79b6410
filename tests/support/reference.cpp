#include "support/reference.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace cotween::test {
namespace {

std::vector<std::string> split_cells(const std::string& line) {
  std::vector<std::string> cells;
  std::istringstream stream(line);
  for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
  return cells;
}

}  // namespace

std::filesystem::path shared_path(const std::string& relative) {
  return std::filesystem::path(COTWEEN_SHARED_DIR) / relative;
}

bool shared_folder_is_there() {
  if (std::filesystem::is_directory(shared_path("reference"))) return true;
  const char* ci = std::getenv("CI");
  if (ci != nullptr && std::string(ci) == "true")
    ADD_FAILURE() << "CI=true, but " << shared_path("reference") << " is missing";
  return false;
}

double Row::number(const std::string& column) const { return std::strtod(text(column).c_str(), nullptr); }

std::vector<Row> reference_table(const std::string& name) {
  std::ifstream file(shared_path("reference/" + name));
  std::string line;
  std::getline(file, line);
  const std::vector<std::string> columns = split_cells(line);
  std::vector<Row> rows;
  while (std::getline(file, line)) {
    const std::vector<std::string> cells = split_cells(line);
    Row& row = rows.emplace_back();
    row.line.append(name).append(":").append(std::to_string(rows.size() + 1)).append(": ").append(line);
    for (std::size_t i = 0; i < columns.size() && i < cells.size(); ++i) row.cells[columns[i]] = cells[i];
  }
  if (rows.empty()) ADD_FAILURE() << "no rows in " << shared_path("reference/" + name);
  return rows;
}

}  // namespace cotween::test
