// cotween-plots DOCS: writes DOCS/plots/*.svg, and the table in DOCS/interruptions.md.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

#include "matrix/pages.hpp"
#include "pictures.hpp"

namespace {

constexpr std::string_view table_start = "<!-- ./run plots writes this table -->\n\n";
constexpr std::string_view table_end = "\n<!-- end of the table -->";

/// Writes beside the file and then renames, so that a full disk cannot cost the page.
bool replace_file(const std::filesystem::path& path, const std::string& text) {
  const std::filesystem::path draft = path.string() + ".new";
  std::ofstream file{draft, std::ios::binary};
  file << text;
  file.close();
  std::error_code error;
  if (file) std::filesystem::rename(draft, path, error);
  if (file && !error) {
    std::cout << path.string() << '\n';
    return true;
  }
  std::filesystem::remove(draft, error);
  std::cerr << "cotween-plots: cannot write " << path << "; check that its folder is writable\n";
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: cotween-plots DOCS_FOLDER\n";
    return 2;
  }
  const std::filesystem::path docs = argv[1];
  const std::filesystem::path page_path = docs / "interruptions.md";
  std::ostringstream old_page;
  old_page << std::ifstream{page_path}.rdbuf();
  std::string page = old_page.str();
  std::erase(page, '\r');
  const std::size_t start = page.find(table_start);
  const std::size_t end = page.find(table_end, start);
  if (end == std::string::npos) {
    std::cerr << "cotween-plots: " << page_path
              << " is missing, or lacks the two comments around its table; restore it\n";
    return 1;
  }
  page.replace(start, end - start, std::string(table_start) + cotween::matrix::fault_table());

  std::error_code shows_on_writing;
  std::filesystem::create_directory(docs / "plots", shows_on_writing);
  auto pictures = cotween::matrix::pictures();
  pictures.insert(pictures.end(), {{"interruption.svg", plots::interruption()},
                                   {"springs.svg", plots::springs()},
                                   {"timeline.svg", plots::timeline()},
                                   {"easings.svg", plots::easings()},
                                   {"demo.svg", plots::demo_screen()}});
  for (const auto& [name, svg] : pictures) {
    if (!replace_file(docs / "plots" / name, svg)) return 1;
  }
  return replace_file(page_path, page) ? 0 : 1;
}
