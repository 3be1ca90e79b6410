#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace cotween::detail {

/// `text` with markup escaped. What XML cannot hold, such as a control character or broken UTF-8, becomes U+FFFD.
std::string xml_text(std::string_view text);

struct XmlAttribute {
  XmlAttribute(std::string_view name, std::string_view value);
  /// To one decimal place.
  XmlAttribute(std::string_view name, double value);

  std::string text;
};

/// One element and a newline. `content` is markup.
std::string xml_element(std::string_view name, std::initializer_list<XmlAttribute> attributes,
                        std::string_view content = {});

/// To one decimal place, with no trailing zero.
std::string pixel_text(double pixels);

}  // namespace cotween::detail
