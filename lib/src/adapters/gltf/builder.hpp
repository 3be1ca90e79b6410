#pragma once

#include <bitset>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/files/decimal.hpp"
#include "adapters/gltf/common.hpp"
#include "adapters/gltf/document.hpp"
#include "adapters/gltf/schema.hpp"

namespace cotween::detail::gltf {

/// Fills a `Document` from the tokens of valid JSON, as the schema says, and keeps nothing of other members.
/// Each token is a view of `json`, as it is written there.
class DocumentBuilder {
 public:
  DocumentBuilder(std::string_view json, const GltfLimits& limits);

  /// Starts an object or an array. False if it is nested too deep to go on.
  [[nodiscard]] bool open(std::string_view token);
  void close(std::string_view token);
  void key(std::string_view name);
  /// `decoded` is the text of a string.
  void scalar(std::string_view token, std::string decoded = {});
  /// Notes a fault that ends the reading, unless there was an earlier one.
  void fail(std::string_view token, const Error& found);

  /// The document, or the first fault. A version other than 2 goes before any other fault, which it would explain.
  [[nodiscard]] Result<Document> finish(std::vector<std::string>& warnings);

 private:
  /// A value that is about to be read.
  struct Slot {
    const schema::Shape* shape = nullptr;  ///< Null if it is passed over.
    void* value = nullptr;
  };

  /// An object or array that is being read.
  struct Frame : Slot {
    const schema::Member* member = nullptr;  ///< The member that is being read. Null if it is passed over.
    std::bitset<16> seen{};                  ///< By place in the shape's members.
    std::size_t items = 0;
  };

  Slot next_slot(std::string_view token);
  Budget& budget_for(const schema::Shape& item);
  void store(const Slot& slot, std::string_view token, std::string decoded);
  void store_number(const Slot& slot, std::string_view token);
  void refuse(std::string_view token, const schema::Shape& shape);
  void reject(std::string_view token, const Error& found);
  [[nodiscard]] std::string place() const;
  std::string line_of(std::string_view token);

  const GltfLimits& limits_;
  Document document_;
  Fault fault_;
  std::vector<std::string> warnings_;

  std::vector<Frame> frames_;  // Deeper than these, values are passed over.
  std::size_t depth_ = 0;
  Budget objects_;
  Budget indices_;
  Budget incidentals_;

  const char* counted_to_;
  std::size_t line_ = 1;
  files::DecimalReader decimal_;
};

}  // namespace cotween::detail::gltf
