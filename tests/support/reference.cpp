#include "support/reference.hpp"

#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>
#include <sstream>

// Files are reached through the C library, because libc++ for WASI has no file streams.

namespace cotween::test {
namespace {

std::string contents_of(const std::filesystem::path& path) {
  std::string text;
  std::FILE* const file = std::fopen(path.string().c_str(), "r");
  if (file == nullptr) return text;
  for (int byte = std::getc(file); byte != EOF; byte = std::getc(file)) text += static_cast<char>(byte);
  std::fclose(file);
  return text;
}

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
  struct stat status{};
  return stat(shared_path("reference").string().c_str(), &status) == 0;
}

double Row::number(const std::string& column) const { return std::strtod(text(column).c_str(), nullptr); }

std::vector<Row> reference_table(const std::string& name) {
  std::istringstream file(contents_of(shared_path("reference/" + name)));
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
