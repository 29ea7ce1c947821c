#include "engine/records/json/json_text.h"

#include <fmt/format.h>
#include <simdjson.h>
#include <utf8proc.h>

namespace gridwalk {
namespace {

bool needs_care(char byte) {
  return static_cast<signed char>(byte) < ' ' || byte == '"' || byte == '\\';
}

// Has no early exit, so that the compiler can use vectors.
bool any_needs_care(std::string_view text) {
  unsigned char any = 0;
  for (const char byte : text) any |= needs_care(byte) ? 1 : 0;
  return any != 0;
}

// Returns the number of bytes that the first character took.
std::size_t append_first_character(Buffer& out, std::string_view text) {
  utf8proc_int32_t point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  if (length < 0) {
    out.append("\\ufffd");
    return 1;
  }
  if (point == '"' || point == '\\') out.append('\\');
  if (point == '\n') {
    out.append("\\n");
  } else if (point < ' ') {
    out.append(fmt::format("\\u{:04x}", point));
  } else {
    out.append(text.substr(0, length));
  }
  return length;
}

}  // namespace

void append_json_string(Buffer& out, std::string_view text) {
  out.append('"');
  if (any_needs_care(text)) {
    while (!text.empty()) text.remove_prefix(append_first_character(out, text));
  } else {
    out.append(text);
  }
  out.append('"');
}

std::string json_string(std::string_view text) {
  Buffer out;
  append_json_string(out, text);
  return std::string(out.view());
}

std::string json_scalar_text(std::string_view json) {
  if (!json.starts_with('"')) return std::string(json);
  if (json.find('\\') == std::string_view::npos)
    return std::string(json.substr(1, json.size() - 2));
  simdjson::dom::parser parser;
  return std::string(parser.parse(json.data(), json.size()).get_string().value());
}

}  // namespace gridwalk
