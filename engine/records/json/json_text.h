// Writes text and values as JSON. Pure functions.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/buffer.h"

namespace gridwalk {

// With its quotes. A byte that is not UTF-8, as a file's name may have, becomes U+FFFD.
void append_json_string(Buffer& out, std::string_view text);
std::string json_string(std::string_view text);

// The text of a JSON string, or a number as it stands.
std::string json_scalar_text(std::string_view json);

// Any bytes, such as a file's name, as they read back from a JSON string.
inline std::string as_valid_text(std::string_view bytes) {
  return json_scalar_text(json_string(bytes));
}

}  // namespace gridwalk
