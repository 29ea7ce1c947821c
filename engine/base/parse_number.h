// Reads a number that fills its text. A pure function.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace gridwalk {

// Nothing if it is out of range, or has a plus sign or a space. An unsigned one is digits only.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace gridwalk
