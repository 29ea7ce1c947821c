// Finds where a JSON value ends, by its brackets and strings alone. A broken value is made to end
// where the next record seems to begin, so that one slip costs one record.
#pragma once

#include <cstddef>

#include "engine/io/text_stream.h"

namespace gridwalk {

struct JsonExtent {
  enum Outcome { kClosed, kBroken, kTooDeep, kStringTooLong, kStrayTextTooLong, kTooLong };

  Outcome outcome = kClosed;
  std::size_t end = 0;  // in the pending text
  bool spans_lines = false;

  bool is_past_limit() const { return outcome >= kTooDeep; }
};

// Measures the object, array or string at pending()[start], and consumes nothing. A later line that
// is indented by no more than `indent` may be the next record.
JsonExtent measure_json(TextStream& text, std::size_t start, std::size_t indent);

// Consumes the value at the start of the pending text, in bounded memory.
void discard_json(TextStream& text, std::size_t indent);

// The first place from `at` on that is neither white space nor a comment. It gives up at the end of
// the file, and after kMaxRowBytes.
std::size_t skip_json_space(TextStream& text, std::size_t at);

// A NUL past the end of the file.
inline char json_byte_at(TextStream& text, std::size_t at) {
  return text.has(at) ? text.pending()[at] : '\0';
}

inline bool is_json_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

}  // namespace gridwalk
