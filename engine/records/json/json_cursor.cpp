#include "engine/records/json/json_cursor.h"

#include <simdjson.h>

#include <new>
#include <utility>

#include "core/grid.h"
#include "core/limits.h"
#include "engine/base/wording.h"

namespace gridwalk {
namespace {

// simdjson takes about 13 bytes of memory for each byte of a document.
constexpr std::size_t kSmallJsonBytes = std::size_t{256} << 10;

static_assert(kPadding >= simdjson::SIMDJSON_PADDING);

// Just after the quote that closes the string opened at `at`, or `end`.
const char* end_of_string(const char* at, const char* end) {
  for (++at; (at = find_string_stop(at, end)) < end; at += *at == '\\' && at + 1 < end ? 2 : 1) {
    if (*at == '"') return at + 1;
  }
  return end;
}

std::optional<simdjson::dom::element> parse_with_simdjson(const char* begin, const char* end) {
  thread_local simdjson::dom::parser parser;
  if (parser.capacity() > kSmallJsonBytes) parser = simdjson::dom::parser();
  simdjson::dom::element root;
  const auto error = parser.parse(begin, end - begin, /*realloc_if_needed=*/false).get(root);
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  if (error != simdjson::SUCCESS) return std::nullopt;
  return root;
}

}  // namespace

char JsonCursor::skip_space() {
  for (; at_ < end_; ++at_) {
    if (*at_ == '#') at_ = std::find(at_, end_, '\n');
    if (at_ == end_) break;
    if (*at_ != ' ' && *at_ != '\n' && *at_ != '\t' && *at_ != '\r') return *at_;
  }
  return '\0';
}

bool JsonCursor::take_literal(std::string_view literal) {
  if (peek() != literal.front() || !rest().starts_with(literal)) return false;
  at_ += literal.size();
  return true;
}

std::optional<std::string_view> JsonCursor::take_number() {
  peek();
  const char* at = at_;
  const auto take_one_of = [&](std::string_view bytes) {
    const bool found = at < end_ && bytes.find(*at) != std::string_view::npos;
    at += found ? 1 : 0;
    return found;
  };
  const auto take_digits = [&] {
    const char* const first = at;
    while (at < end_ && *at >= '0' && *at <= '9') ++at;
    return at != first;
  };
  take_one_of("-");
  if (!take_one_of("0") && !take_digits()) return std::nullopt;
  if (take_one_of(".") && !take_digits()) return std::nullopt;
  if (take_one_of("eE")) {
    take_one_of("+-");
    if (!take_digits()) return std::nullopt;
  }
  return std::string_view(std::exchange(at_, at), at);
}

std::string_view JsonCursor::take_escaped_string() {
  const char* const end = end_of_string(at_, end_);
  const auto root = parse_with_simdjson(at_, end);
  if (!root) return {};
  at_ = end;
  return root->get_string().value_unsafe();
}

bool JsonCursor::skip_broken_string() {
  if (peek() != '"') return false;
  at_ = end_of_string(at_, end_);
  return true;
}

// Python's escapes are not JSON's, and no board or word needs them.
std::optional<std::string_view> JsonCursor::take_python_string() {
  const std::size_t close = rest().find_first_of("'\\\n", 1);
  if (close == std::string_view::npos || at_[close] != '\'') return std::nullopt;
  is_python_ = true;
  return std::string_view(std::exchange(at_, at_ + close + 1) + 1, close - 1);
}

bool JsonCursor::skip_small_container() {
  const char* const limit = at_ + std::min(kSmallJsonBytes, rest().size());
  const char* end = at_;
  int depth = 0;
  do {
    depth += *end == '[' || *end == '{' ? 1 : *end == ']' || *end == '}' ? -1 : 0;
    end = *end == '"' ? end_of_string(end, limit) : end + 1;
  } while (depth > 0 && end < limit);
  if (depth > 0 || !parse_with_simdjson(at_, end)) return false;
  at_ = end;
  return true;
}

// What simdjson does not accept whole is gone through in parts: it may be large, or hold a comment
// or a number beyond 64 bits; and if it is at fault, this finds the place.
bool JsonCursor::skip_value(int depth) {
  const char first = peek();
  if (first != '[' && first != '{') {
    return take_string() || take_number() || take_literal("true") || take_literal("false") ||
           take_null() || take_literal("True") || take_literal("False") ||
           (is_lenient_ && (take_literal("NaN") || skip_broken_string()));
  }
  if (depth >= kMaxJsonDepth) return false;
  if (skip_small_container()) return true;
  ++at_;
  if (first == '[') return take_items(']', [&] { return skip_value(depth + 1); });
  return take_items('}', [&] { return take_string() && take(':') && skip_value(depth + 1); });
}

std::string json_fault_at(std::string_view rest) {
  if (rest.empty()) return "the JSON ends too soon";
  return "not valid JSON at " + excerpt(rest.substr(0, rest.find_first_of("\r\n")));
}

}  // namespace gridwalk
