#include "engine/records/json/json_extent.h"

#include <algorithm>
#include <cstdint>

#include "core/limits.h"
#include "engine/base/byte_scan.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {
namespace {

bool is_json_closer(char byte) { return byte == ']' || byte == '}'; }

std::size_t indent_at(TextStream& text, std::size_t start) {
  std::size_t width = 0;
  while (width < kMaxRowBytes && is_json_blank(json_byte_at(text, start + width))) ++width;
  return width;
}

class JsonMeasurer {
 public:
  JsonMeasurer(TextStream& text, std::size_t start, std::size_t indent)
      : text_(text), start_(start), indent_(indent), at_(start) {}

  JsonExtent run() {
    do {
      if (at_ - start_ > kMaxRecordBytes) return ending(JsonExtent::kTooLong);
      if (!text_.has(at_)) return broken();
      const char byte = text_.pending()[at_++];
      switch (byte) {
        case '"': {
          if (depth_ > 0 && pass_cells()) continue;
          const JsonExtent::Outcome outcome = pass_string();
          if (outcome == JsonExtent::kStringTooLong) return ending(outcome);
          if (outcome == JsonExtent::kBroken && !spans_lines_) return broken();
          break;
        }
        case '\'':
          if (depth_ == 0 || is_before_value()) pass_python_string();
          break;
        case '{':
        case '[':
          if (depth_ == kMaxJsonDepth) return suspect_ ? broken() : ending(JsonExtent::kTooDeep);
          objects_ = objects_ << 1 | (byte == '{' ? 1 : 0);
          ++depth_;
          break;
        case '}':
        case ']':
          close(byte);
          break;
        case '\n':
          if (!next_line_continues()) {
            --at_;
            return broken();
          }
          continue;
        case ' ':
        case '\t':
        case '\r':
          continue;
        default:
          break;
      }
      last_token_ = byte;
    } while (depth_ > 0);
    return ending(JsonExtent::kClosed);
  }

 private:
  JsonExtent ending(JsonExtent::Outcome outcome) const { return {outcome, at_, spans_lines_}; }
  JsonExtent broken() const {
    return {JsonExtent::kBroken, suspect_ != 0 ? suspect_ : at_, spans_lines_};
  }

  // From just after an opening quote. False, without moving, if the short cut does not apply.
  bool pass_cells() {
    const std::string_view pending = text_.pending();
    const char* const first = pending.data() + at_ - 1;
    const char* const stop = pass_one_byte_strings(first, pending.end(), [](char /*cell*/) {});
    if (stop == first) return false;
    at_ = stop - pending.data();
    last_token_ = ',';
    return true;
  }

  // Stops after the closing quote, or at the line end that came first.
  JsonExtent::Outcome pass_string() {
    const std::size_t begin = at_;
    while (text_.has(at_)) {
      const std::string_view pending = text_.pending();
      at_ =
          find_string_stop(pending.data() + at_, pending.data() + pending.size()) - pending.data();
      if (at_ - begin > kMaxLineBytes) return JsonExtent::kStringTooLong;
      if (at_ == pending.size()) continue;
      const char stop = pending[at_];
      if (stop == '\n') break;
      ++at_;
      if (stop == '"') return JsonExtent::kClosed;
      if (stop == '\\' && text_.has(at_) && text_.pending()[at_] != '\n') ++at_;
    }
    return JsonExtent::kBroken;
  }

  [[gnu::noinline]] void pass_python_string() {
    const std::size_t limit = at_ + kMaxRowBytes;
    while (at_ < limit && text_.has(at_) && text_.pending()[at_] != '\n') {
      if (text_.pending()[at_++] == '\'') return;
    }
  }

  bool is_before_value() const {
    return std::string_view("[{,:").find(last_token_) != std::string_view::npos;
  }

  // A brace also closes the arrays that were left open inside it; a stray bracket closes nothing.
  void close(char closer) {
    if (closer == ']' && (objects_ & 1) != 0) return;
    const bool unwinds = closer == '}' && objects_ != 0;
    const int levels = unwinds ? std::countr_zero(objects_) + 1 : 1;
    objects_ = levels < 64 ? objects_ >> levels : 0;
    depth_ -= levels;
  }

  bool next_line_continues() {
    const std::size_t indent = indent_at(text_, at_);
    const char first = json_byte_at(text_, at_ + indent);
    if (first == '#') {
      const auto comment = text_.line_at(at_, kMaxRowBytes);
      at_ += comment ? comment->text.size() : 0;
    } else if (indent <= indent_ && first != '\n' && first != ',' && !is_json_closer(first)) {
      const bool wants_key = (objects_ & 1) != 0 && last_token_ != ':';
      if (!is_before_value() || (wants_key && !is_quote(first))) return false;
      const bool opens_record =
          first == '{' || (first == '[' && json_byte_at(text_, at_ + indent + 1) == '[');
      if (suspect_ == 0 && opens_record) suspect_ = at_ - 1;
    }
    spans_lines_ = true;
    return true;
  }

  static_assert(kMaxJsonDepth <= 64, "objects_ has a bit for each level");

  TextStream& text_;
  std::size_t start_;
  std::size_t indent_;
  std::size_t at_;
  int depth_ = 0;
  std::uint64_t objects_ = 0;  // which levels are objects; the innermost is bit 0
  char last_token_ = 0;
  bool spans_lines_ = false;
  // The end of the line before the first that fits here but also looks like a record of its own.
  // If the value turns out to be broken, it ended there.
  std::size_t suspect_ = 0;
};

}  // namespace

JsonExtent measure_json(TextStream& text, std::size_t start, std::size_t indent) {
  return JsonMeasurer(text, start, indent).run();
}

void discard_json(TextStream& text, std::size_t indent) {
  text.require_waiting();
  std::uint64_t depth = 0;
  bool in_string = false;
  while (text.has(0)) {
    if (in_string) {
      const std::string_view pending = text.pending();
      text.consume(
          find_string_stop(pending.data(), pending.data() + pending.size()) - pending.data(), 0);
      if (text.pending().empty()) continue;
    }
    const char byte = text.pending().front();
    text.consume(1, byte == '\n' ? 1 : 0);
    if (byte == '\n') {
      in_string = false;
      const std::size_t width = indent_at(text, 0);
      const char first = json_byte_at(text, width);
      if (width <= indent && first != '\n' && !is_json_closer(first)) return;
    } else if (byte == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (byte == '\\' && text.has(0) && text.pending().front() != '\n') text.consume(1, 0);
    } else if (byte == '[' || byte == '{') {
      ++depth;
    } else if (is_json_closer(byte)) {
      --depth;
    }
    if (depth == 0 && !in_string) return;
  }
}

std::size_t skip_json_space(TextStream& text, std::size_t at) {
  bool in_comment = false;
  for (const std::size_t limit = at + kMaxRowBytes; at < limit && text.has(at); ++at) {
    const char byte = text.pending()[at];
    in_comment = byte == '#' || (in_comment && byte != '\n');
    if (!in_comment && byte != '\n' && !is_json_blank(byte)) break;
  }
  return at;
}

}  // namespace gridwalk
