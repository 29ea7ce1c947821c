// Cuts the JSON form: values one after another, or the elements of an array of records.

#include <algorithm>

#include "engine/records/json/json_array_shape.h"
#include "engine/records/json/json_extent.h"
#include "engine/records/json/statement.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

bool opens_json_value(char byte) { return byte == '{' || byte == '[' || is_quote(byte); }

std::string limit_message(JsonExtent::Outcome outcome) {
  if (outcome == JsonExtent::kTooDeep)
    return fmt::format("JSON is nested deeper than the limit of {}", kMaxJsonDepth);
  if (outcome == JsonExtent::kStringTooLong) return too_long("a string", kMaxLineBytes);
  if (outcome == JsonExtent::kStrayTextTooLong)
    return too_long("text outside quotes", kMaxRowBytes);
  return too_long("the record", kMaxRecordBytes);
}

class JsonCutter final : public RecordCutter {
 public:
  JsonCutter(TextStream& text, const FileLayout& layout, const InputOptions& options)
      : RecordCutter(text, layout, options),
        options_(options),
        takes_bare_words_(options.cells.has_words && !options.words_given) {}

  void cut_ordinary_records(std::vector<RecordSpan>& spans, std::size_t base,
                            BatchRoom room) override {
    cut_lines(spans, base, room, [](const char* line, const char* end) {
      return *line == '{' ? find_flat_object_end(line, end) : nullptr;
    });
  }

 private:
  bool cut_record(Cut& cut) override {
    for (std::size_t start = 0; reach_next_value(start);) {
      const char first = text().pending()[start];
      is_ambiguous_ = false;
      const bool is_bracket_of_records =
          is_inside_array ? first == ']' : first == '[' && array_holds_records(start);
      if (!is_bracket_of_records) {
        cut_value(cut, start);
        if (text().pending().starts_with("\r\n")) text().consume(1, 0);
        if (text().pending().starts_with('\n')) text().consume(1, 1);
        return !is_ambiguous_ ||
               refuse(cut, cut.line,
                      "the strings could be rows or whole boards; say which with " +
                          option_name("size"));
      }
      text().consume(start + 1, 0);
      is_inside_array = !is_inside_array;
    }
    if (!std::exchange(is_inside_array, false)) return false;
    return refuse(cut, text().line_number(), "the file ends inside its array of records");
  }

  // Consumes whole lines, commas and labels only, so that `start` is also the value's indentation.
  bool reach_next_value(std::size_t& start) {
    for (start = 0; text().has(start);) {
      const char byte = text().pending()[start++];
      if (byte == '#' || (byte == '`' && syntax().is_comment(text_at(start - 1)))) {
        skip_comment();
      } else if (byte == '\n' || byte == ',' || (is_json_blank(byte) && start > kMaxRowBytes)) {
        text().consume(start, byte == '\n' ? 1 : 0);
      } else if (is_json_blank(byte)) {
        continue;
      } else if (--start; opens_json_value(byte) || !skip_statement_text(start)) {
        return true;
      }
      start = 0;
    }
    return false;
  }

  std::string_view text_at(std::size_t start) {
    return text().line_at(start, Pattern::kMostBytes).value_or(TextStream::Line{}).text;
  }

  bool skip_statement_text(std::size_t start) {
    if (is_inside_array) return false;
    const std::string_view line = text_at(start);
    if (const std::size_t label = board_label_length(line); label > 0) {
      text().consume(start + label, 0);
      return true;
    }
    if (heads_prose(line)) return skip_prose();
    if (!is_statement_remark(line)) return false;
    skip_comment();
    return true;
  }

  // Consumes nothing until the end is seen, since reading may be put off at any line.
  bool skip_prose() {
    std::size_t end = 0;
    std::uint64_t lines = 0;
    for (; end < kMaxRowBytes; ++lines) {
      const auto line = text().line_at(end, kMaxRowBytes);
      if (!line || !line->whole || !is_prose(line->text)) break;
      end = line->next;
    }
    text().consume(end, lines);
    return end > 0;
  }

  void skip_comment() {
    const auto line = text().line_at(0, kMaxRowBytes);
    line && line->whole ? text().consume(line->next, 1) : text().discard_line();
  }

  bool cut_value(Cut& cut, std::size_t start) {
    const std::uint64_t number = text().line_number();
    const char first = text().pending()[start];
    const bool is_near_top =
        !is_inside_array && number > layout().first_line && number <= layout().first_line + 2;
    if (is_near_top && !opens_json_value(first) && is_prose(text_at(start)))
      kNotJson.warn(layout(), number);
    const bool may_have_words = takes_bare_words_ && !is_inside_array && first != '{';
    JsonExtent extent = measure(start, start, is_inside_array);
    std::size_t last_start = start;
    if (may_have_words && !extent.is_past_limit() && words_follow(extent.end, last_start)) {
      extent = measure(last_start, start, /*is_element=*/false);
      extent.spans_lines = true;
    }
    if (extent.is_past_limit()) {
      discard(last_start, start, may_have_words && last_start == start);
      return refuse(cut, number, limit_message(extent.outcome));
    }
    const std::size_t end = is_inside_array ? extent.end : with_trailing_text(extent.end, first);
    cut = {text().pending().substr(start, end - start), number};
    text().consume(end, extent.spans_lines ? std::ranges::count(cut.text, '\n') : 0);
    return true;
  }

  JsonExtent measure(std::size_t start, std::size_t indent, bool is_element) {
    if (opens_json_value(text().pending()[start])) return measure_json(text(), start, indent);
    // A number, a literal, or text that is not JSON at all.
    const std::string_view stops = is_element ? ",]\n" : "\n";
    std::size_t end = start + 1;
    for (; text().has(end) && stops.find(text().pending()[end]) == std::string_view::npos; ++end) {
      if (end - start > kMaxRowBytes) return {JsonExtent::kStrayTextTooLong, end};
    }
    return {JsonExtent::kClosed, end};
  }

  // Text that trails a value on its line belongs to that record, and makes it a bad one.
  std::size_t with_trailing_text(std::size_t end, char first) {
    std::size_t at = end;
    while (at - end < kMaxRowBytes && is_json_blank(json_byte_at(text(), at))) ++at;
    const char next = text().has(at) ? text().pending()[at] : '\n';
    if (next == '\n' || next == '#' || opens_json_value(next)) return end;
    if (next == ',' && first == '{') return end;
    const auto rest = text().line_at(at, kMaxRowBytes);
    return rest && rest->whole ? at + rest->text.size() : end;
  }

  // Whether a string, null or a list of strings comes after `end`, and where.
  bool words_follow(std::size_t end, std::size_t& words_start) {
    std::size_t at = skip_json_space(text(), end);
    if (json_byte_at(text(), at) == ',') at = skip_json_space(text(), at + 1);
    if (json_byte_at(text(), at) == 'w')
      at = skip_json_space(text(), at + word_label_length(text_at(at)));
    const bool is_list = json_byte_at(text(), at) == '[';
    const char first = json_byte_at(text(), is_list ? skip_json_space(text(), at + 1) : at);
    if (!is_quote(first) && first != 'n' && !(is_list && first == ']')) return false;
    words_start = at;
    return true;
  }

  void discard(std::size_t start, std::size_t indent, bool with_words) {
    text().require_waiting();
    text().consume(start, std::ranges::count(text().pending().substr(0, start), '\n'));
    if (opens_json_value(text().pending().front())) {
      discard_json(text(), indent);
    } else {
      text().discard_line();
    }
    if (with_words && words_follow(0, start)) discard(start, indent, false);
  }

  // A broken array is one bad record, unless its very first element shows that it holds records.
  bool array_holds_records(std::size_t start) {
    JsonArrayShape shape(cursor_, options_);
    std::size_t at = skip_json_space(text(), start + 1);
    if (json_byte_at(text(), at) == '{') return true;
    while (json_byte_at(text(), at) != ']') {
      if (!text().has(at) || at > kMaxRecordBytes) return false;
      const JsonExtent element = measure(at, start, /*is_element=*/true);
      if (element.outcome != JsonExtent::kClosed) return false;
      const bool is_string = is_quote(text().pending()[at]);
      shape.add(text().pending().substr(at, element.end - at));
      if (shape.has_record() && is_string && shape.elements() == 1) return true;
      // An array of records may be of any length, so it cannot be seen to its end.
      if (shape.elements() > kMaxSide || (element.end > kMaxRowBytes && shape.holds_records()))
        break;
      at = skip_json_space(text(), element.end);
      if (json_byte_at(text(), at) == ']') break;
      if (json_byte_at(text(), at) != ',') return false;
      at = skip_json_space(text(), at + 1);
    }
    if (shape.has_ragged_boards()) kRowsAsBoards.warn(layout(), text().line_number());
    is_ambiguous_ = shape.may_be_flat_boards();
    return shape.holds_records();
  }

  const InputOptions& options_;
  bool takes_bare_words_;
  bool is_ambiguous_ = false;  // the array that was last looked at
  JsonCursor cursor_;
};

}  // namespace

std::unique_ptr<RecordCutter> make_json_cutter(TextStream& text, const FileLayout& layout,
                                               const InputOptions& options) {
  return std::make_unique<JsonCutter>(text, layout, options);
}

}  // namespace gridwalk
