#include "cotween/math/css_easing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cotween {
namespace {

std::string_view without_margins(std::string_view text) {
  constexpr std::string_view space = " \t\r\n\f";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

/// Takes the digits off the front of `text`, onto the end of `number`, and gives their count.
int take_digits(std::string_view& text, double& number) {
  int count = 0;
  for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1), ++count) {
    number = number * 10 + (text[0] - '0');
  }
  return count;
}

bool take_one_of(std::string_view& text, std::string_view characters) {
  const bool found = !text.empty() && characters.find(text[0]) != std::string_view::npos;
  if (found) text.remove_prefix(1);
  return found;
}

/// The C library's reading depends on the locale, and not every C++ library has a `from_chars` for floats.
std::optional<double> css_number(std::string_view text) {
  const double sign = text.starts_with('-') ? -1 : 1;
  take_one_of(text, "+-");
  double number = 0;
  const int whole = take_digits(text, number);
  const int decimals = take_one_of(text, ".") ? take_digits(text, number) : 0;
  double exponent = 0;
  if (take_one_of(text, "e")) {
    const bool is_negative = text.starts_with('-');
    take_one_of(text, "+-");
    if (take_digits(text, exponent) == 0) return std::nullopt;
    if (is_negative) exponent = -exponent;
  }
  exponent -= decimals;
  double scale = 1;
  for (int i = 0; i < std::min(std::abs(exponent), 300.0); ++i) scale *= 10;
  number = exponent < 0 ? number / scale : number * scale;
  if (whole + decimals == 0 || !text.empty() || !(number < 1e38)) return std::nullopt;
  return sign * number;
}

using CssArguments = std::vector<std::string_view>;

Result<Easing> css_bezier(const CssArguments& arguments) {
  std::array<float, 4> numbers{};
  if (arguments.size() != numbers.size()) return Error{"pass four numbers with commas between them: x1, y1, x2, y2."};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::optional<double> number = css_number(arguments[i]);
    if (!number) return Error{"\"" + std::string{arguments[i]} + "\" is not a number; write one such as 0.25."};
    if (i % 2 == 0 && (*number < 0 || *number > 1)) {
      return Error{"x" + std::to_string(i / 2 + 1) + " is " + std::string{arguments[i]} + "; pass 0 to 1."};
    }
    numbers[i] = static_cast<float>(*number);
  }
  return Easing{CubicBezier{numbers[0], numbers[1], numbers[2], numbers[3]}};
}

Result<Easing> css_steps(const CssArguments& arguments) {
  constexpr std::array<std::pair<std::string_view, Jump>, 6> jumps{{{"end", Jump::end},
                                                                    {"jump-end", Jump::end},
                                                                    {"start", Jump::start},
                                                                    {"jump-start", Jump::start},
                                                                    {"jump-both", Jump::both},
                                                                    {"jump-none", Jump::none}}};
  if (arguments.size() > 2) return Error{"pass a count, and perhaps where the jumps are: steps(4, jump-start)."};
  const std::string_view place = arguments.size() == 2 ? arguments[1] : "end";
  const auto* const jump =
      std::find_if(jumps.data(), jumps.data() + jumps.size(), [&](const auto& known) { return known.first == place; });
  if (jump == jumps.data() + jumps.size()) {
    return Error{"\"" + std::string{place} +
                 "\" names no jump; pass start, end, jump-start, jump-end, jump-both or jump-none."};
  }
  const double count = css_number(arguments[0]).value_or(0);
  if (count != std::floor(count) || count < (jump->second == Jump::none ? 2 : 1) || count > 1e9) {
    return Error{"the count is \"" + std::string{arguments[0]} +
                 "\"; pass a whole number from 1, or from 2 with jump-none."};
  }
  return Easing{Steps{static_cast<int>(count), jump->second}};
}

Result<Easing> css_easing(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, Easing>, 6> keywords{
      {{"ease", CubicBezier{0.25f, 0.1f, 0.25f, 1}},
       {"ease-in", CubicBezier{0.42f, 0, 1, 1}},
       {"ease-out", CubicBezier{0, 0, 0.58f, 1}},
       {"ease-in-out", CubicBezier{0.42f, 0, 0.58f, 1}},
       {"step-start", Steps{1, Jump::start}},
       {"step-end", Steps{1, Jump::end}}}};
  for (const auto& [keyword, easing] : keywords) {
    if (text == keyword) return easing;
  }
  if (const std::optional<Ease> curve = ease_named(text)) return Easing{*curve};

  const std::size_t open = std::min(text.find('('), text.size());
  const std::string_view name = without_margins(text.substr(0, open));
  if (name == "linear")
    return Error{"linear() with points is not read; make a Track<float> of them, which serves as an easing."};
  if (name != "cubic-bezier" && name != "steps") {
    return Error{
        "it names no easing; pass a keyword such as ease-out, cubic-bezier(...), steps(...), or a name such as "
        "out_back."};
  }
  if (open == text.size() || !text.ends_with(')'))
    return Error{"put its arguments between ( and ), with nothing after them."};
  CssArguments arguments;
  for (std::size_t begin = open + 1; begin < text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size() - 1);
    arguments.push_back(without_margins(text.substr(begin, end - begin)));
    begin = end + 1;
  }
  return name == "steps" ? css_steps(arguments) : css_bezier(arguments);
}

}  // namespace

Result<Easing> parse_css_easing(std::string_view text) {
  std::string lower{without_margins(text)};
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  Result<Easing> easing = css_easing(lower);
  if (easing) return easing;
  return Error{"parse_css_easing: in \"" + std::string{text} + "\", " + easing.error()};
}

}  // namespace cotween
