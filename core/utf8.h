// Steps through UTF-8 that is already known to be valid.
#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace gridwalk {

// Removes the first code point from `text`, which is not empty, and returns it.
inline char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const int length = std::countl_one(lead);
  char32_t point = lead & (0x7f >> length);
  for (int i = 1; i < length && !text.empty(); ++i) {
    point = point << 6 | (text.front() & 0x3f);
    text.remove_prefix(1);
  }
  return point;
}

inline std::size_t count_code_points(std::string_view text) {
  std::size_t count = 0;
  for (const char byte : text) count += (byte & 0xc0) != 0x80 ? 1 : 0;
  return count;
}

inline void append_code_point(std::string& text, char32_t point) {
  if (point < 0x80) return text.push_back(static_cast<char>(point));
  const int trailing = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  text.push_back(static_cast<char>(0xff80 >> trailing | point >> 6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) {
    text.push_back(static_cast<char>(0x80 | (point >> 6 * i & 0x3f)));
  }
}

}  // namespace gridwalk
