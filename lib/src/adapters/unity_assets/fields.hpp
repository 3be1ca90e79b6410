#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/files/decimal.hpp"
#include "adapters/unity_assets/tree.hpp"

namespace cotween::detail::unity_assets {

/// Reads the members of mappings as numbers. It keeps the first fault and gives zeros, so a caller checks only once.
class Fields {
 public:
  explicit Fields(std::vector<std::string>& warnings) : warnings_(warnings) {}

  /// The member `name` of `owner`. It is a fault if there is none.
  Value required(Value owner, std::string_view name);

  /// It may be infinite or NaN. A value that is none gives `absent`.
  float number(Value value, float absent = 0);
  /// The same, but infinity and NaN are faults.
  float finite_number(Value value, float absent = 0);

  /// It is a fault if it is not from `lowest` to `highest`.
  std::int64_t integer(Value value, std::int64_t lowest, std::int64_t highest, std::int64_t absent = 0);
  int any_int(Value value);
  /// The `fileID` of a reference.
  std::int64_t file_id(Value reference);

  /// Calls `read` with each item of `list`, until there is a fault.
  template <std::invocable<Value> Read>
  void for_each(Value list, const Read& read) {
    for (auto item = list.begin(); item != list.end() && !fault_; ++item) read(*item);
  }

  void fail(Value where, const Error& found);
  [[nodiscard]] const Fault& fault() const { return fault_; }

  template <files::MessagePart... Parts>
  void warn(Value where, const Parts&... parts) {
    files::warn(warnings_, "line ", where.line(), ": ", parts...);
  }

 private:
  std::optional<float> parse_float(std::string_view text);
  void refuse(Value value, std::string_view wanted);

  std::vector<std::string>& warnings_;
  Fault fault_;
  files::DecimalReader decimal_;
};

/// The integer that all of `text` spells.
std::optional<std::int64_t> parse_integer(std::string_view text, int base = 10);

}  // namespace cotween::detail::unity_assets
