#include <cstdio>
#include <string>

#include "contest.hpp"

namespace cotween::bench {
namespace {

constexpr const char* hello_cotween = R"(
#include <cotween/cotween.hpp>
int main() {
  float x = 0;
  cotween::Scheduler scheduler;
  scheduler.start(cotween::tween(x, 1.0f, 1));
  scheduler.tick(0.5);
})";

constexpr const char* hello_standard = R"(
#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>
int main() {})";

class Compiling : public Contest {
 public:
  void ours() override { compile(hello_cotween); }
  void theirs() override { compile(hello_standard); }
  std::string check() override { return failed_ ? "the compiler failed" : ""; }

 private:
  void compile(const char* source) {
    FILE* const input =
        popen("'" COTWEEN_COMPILER "' -std=c++20 -I'" COTWEEN_INCLUDE_DIR "' -xc++ -c -o /dev/null -", "w");
    const bool written = input != nullptr && std::fputs(source, input) >= 0;
    failed_ = input == nullptr || pclose(input) != 0 || !written || failed_;
  }

  bool failed_ = false;
};

void add_compiling() {
  // A million items, so that the times read as milliseconds.
  add_contest({"compile, ms: hello world / five standard headers", times_as_long(1.5), 1'000'000, 5},
              [] { return std::make_unique<Compiling>(); });
}

const Section compiling_section{90, add_compiling};

}  // namespace
}  // namespace cotween::bench
