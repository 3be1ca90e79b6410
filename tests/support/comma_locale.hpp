#pragma once

#include <clocale>
#include <locale>
#include <string>

namespace cotween::test {

/// While it lives, C++ streams write 1234.5 as "1.234,5". So does the C library, if the system has a German locale.
class CommaLocale {
 public:
  CommaLocale() { static_cast<void>(std::setlocale(LC_NUMERIC, "de_DE.UTF-8")); }
  ~CommaLocale() {
    std::locale::global(before_);
    static_cast<void>(std::setlocale(LC_NUMERIC, c_before_.c_str()));
  }
  CommaLocale(const CommaLocale&) = delete;
  CommaLocale& operator=(const CommaLocale&) = delete;

 private:
  struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };

  std::string c_before_ = std::setlocale(LC_NUMERIC, nullptr);
  std::locale before_ = std::locale::global(std::locale(std::locale::classic(), new Commas));
};

}  // namespace cotween::test
