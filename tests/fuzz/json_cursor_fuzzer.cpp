// The JSON cursor accepts whatever simdjson does, and no other text unless it may be Python's.

#include <simdjson.h>

#include <cstdlib>
#include <string>

#include "core/limits.h"
#include "engine/base/buffer.h"
#include "engine/records/json/json_cursor.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // The cursor sees only decoded text, and it allows comments.
  if (!simdjson::validate_utf8(text) || text.find('#') != std::string_view::npos) return 0;
  gridwalk::Buffer padded;
  padded.append(text);
  gridwalk::JsonCursor cursor;
  cursor.start(padded.view());
  const bool is_accepted = cursor.skip_value() && cursor.at_end();

  // Inside an array, simdjson checks a lone literal or number to its end.
  simdjson::dom::parser parser;
  simdjson::dom::array wrapper;
  const auto error = parser.parse("[" + std::string(text) + "]").get(wrapper);
  const bool is_one_value = error == simdjson::SUCCESS && wrapper.size() == 1;
  const bool may_be_too_deep =
      std::ranges::count(text, '[') + std::ranges::count(text, '{') > gridwalk::kMaxJsonDepth;
  const bool may_be_a_huge_number = error == simdjson::NUMBER_ERROR;
  const auto holds = [text](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (is_accepted && (holds("'") || holds("None") || holds("True") || holds("False"))) return 0;
  if (is_accepted != is_one_value && !may_be_too_deep && !may_be_a_huge_number) std::abort();
  return 0;
}
