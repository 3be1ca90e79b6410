#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace cotween::test {

/// A file in the folder of outside tables and models, `shared` beside the checkout.
std::filesystem::path shared_path(const std::string& relative);

/// False when that folder is missing. Where it is there, a missing file is a failure.
bool shared_folder_is_there();

/// One line of a reference table, read by column name. An unknown column throws.
struct Row {
  std::map<std::string, std::string> cells;
  std::string line;  ///< "easing.csv:12: ...", for SCOPED_TRACE.

  const std::string& text(const std::string& column) const { return cells.at(column); }
  double number(const std::string& column) const;
  float operator[](const std::string& column) const { return static_cast<float>(number(column)); }
};

/// The rows of `reference/<name>`. Fails the running test if there are none.
std::vector<Row> reference_table(const std::string& name);

}  // namespace cotween::test

/// The first line of a test that reads the shared folder.
#define SKIP_WITHOUT_SHARED_FOLDER()              \
  if (!::cotween::test::shared_folder_is_there()) \
  GTEST_SKIP() << "no reference data in a folder `shared` beside the checkout"
