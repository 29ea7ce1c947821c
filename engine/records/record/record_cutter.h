// Finds where each record of one form begins and ends, without parsing it. A cutter borrows its
// stream, layout and options. One thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/base/wording.h"
#include "engine/io/text_stream.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {

// Its text is valid until the stream next reads. If it is refused, the record itself is gone.
using Cut = RawRecord;

struct BatchRoom {
  std::size_t records = 0;
  std::size_t bytes = 0;

  bool is_left() const { return records > 0 && bytes > 0; }

  BatchRoom left_in(const RawBatch& batch) const {
    return {records - batch.size(), bytes - std::min(bytes, batch.bytes.size())};
  }
};

class RecordCutter {
 public:
  RecordCutter(TextStream& text, const FileLayout& layout, const InputOptions& options)
      : text_(text),
        layout_(layout),
        syntax_(options),
        takes_invalid_text_(options.takes_invalid_text) {}
  virtual ~RecordCutter() = default;

  // Consumes the next record, or returns false at the end. If the stream throws NotReady, the next
  // call starts that record again.
  bool next(Cut& cut) {
    if (!(text_.line_number() < layout_.first_line && cut_misfit(cut)) && !cut_record(cut))
      return false;
    return takes_invalid_text_ || !text_.is_invalid(cut.text) ||
           refuse(cut, cut.line, "the record " + text_.why_invalid());
  }

  // A short cut past next(): consumes the ordinary records that are already read, as far as there
  // is room. Their spans count from `base` for the first pending byte.
  virtual void cut_ordinary_records(std::vector<RecordSpan>& /*spans*/, std::size_t /*base*/,
                                    BatchRoom /*room*/) {}

  // All that a cutter remembers from one record to the next.
  bool is_inside_array = false;

 protected:
  virtual bool cut_record(Cut& cut) = 0;

  // Consumes blank lines and comments, and returns the line after them, cut at kMaxRowBytes.
  std::optional<TextStream::Line> first_line_of_record() {
    while (const auto line = text_.line_at(0, kMaxRowBytes)) {
      if (!syntax_.holds_nothing(syntax_.trim(line->text))) return line;
      if (line->whole) {
        if (may_be_top_row(*line)) return text_.line_at(0, kMaxRowBytes);
        text_.consume(line->next, 1);
      } else if (syntax_.is_comment(syntax_.trim(line->text))) {
        text_.discard_line();
      } else {
        return line;
      }
    }
    return std::nullopt;
  }

  // Cuts that line as a record, reading the rest of it if it is not whole.
  bool cut_line(Cut& cut, TextStream::Line line) {
    const std::uint64_t number = text_.line_number();
    if (!line.whole) {
      auto [bytes, refusal] = allowance_for(line.text, layout_);
      line = text_.line_at(0, bytes).value_or(line);
      if (!line.whole) {
        text_.discard_line();
        return refuse(cut, number, std::move(refusal));
      }
    }
    text_.consume(line.next, 1);
    cut = {syntax_.trim(line.text), number};
    return true;
  }

  bool refuse(Cut& cut, std::uint64_t line, std::string why) {
    refusal_ = std::move(why);
    cut = {refusal_, line, true};
    return true;
  }

  // For cut_ordinary_records. `end_of_record(line, end)` is where the record on a line ends, or
  // null if it is not ordinary; an LF or a CRLF must follow.
  template <typename EndOfRecord>
  void cut_lines(std::vector<RecordSpan>& spans, std::size_t base, BatchRoom room,
                 const EndOfRecord& end_of_record) {
    if (text_.line_number() < layout_.first_line) return;
    const std::string_view pending = text_.valid_start_of(TextStream::kLargeBytes);
    const char* const end = pending.data() + pending.size();
    const std::uint64_t first_line = text_.line_number();
    const std::size_t most_bytes = std::min(pending.size(), room.bytes);
    std::size_t lines = 0;
    std::size_t at = 0;
    for (; lines < room.records && at < most_bytes; ++lines) {
      const char* const record = pending.data() + at;
      const char* const record_end = end_of_record(record, end);
      if (record_end == nullptr || record_end == end) break;
      const char* const line_end = *record_end == '\r' ? record_end + 1 : record_end;
      if (line_end == end || *line_end != '\n') break;
      add_span(spans, base + at, record_end - record, first_line + lines).trail =
          line_end + 1 - record_end;
      at = line_end + 1 - pending.data();
    }
    text_.consume(at, lines);
  }

  TextStream& text() { return text_; }
  const FileLayout& layout() const { return layout_; }
  const RowSyntax& syntax() const { return syntax_; }

 private:
  using LineAllowance = std::pair<std::size_t, std::string>;  // its bytes, and the fault past them

  // The start of a line shows how long a board within the limits could be, so that most endless
  // lines are refused long before they have taken kMaxLineBytes of memory.
  static LineAllowance allowance_for(std::string_view start, const FileLayout& layout) {
    constexpr std::size_t kMostBytesOfCell = kMaxRowBytes / kMaxSide;
    LineAllowance widest{kMaxLineBytes, too_long("the line", kMaxLineBytes)};
    std::size_t first_row = start.find('/');
    if (first_row == std::string_view::npos) {
      if (layout.size) return widest;
      first_row = start.find_first_of(" \t,;");
    }
    if (first_row == std::string_view::npos) {
      return {kMaxRowBytes,
              too_many_columns() + "; a whole board this long needs / or " + option_name("size")};
    }
    const std::size_t bytes = (first_row + 1) * kMostBytesOfCell * kMaxSide;
    return bytes < kMaxLineBytes ? LineAllowance{bytes, too_many_rows()} : widest;
  }

  // A line that is no title, yet comes before the form begins. In the lines form the parser can say
  // what is wrong with it.
  bool cut_misfit(Cut& cut) {
    if (layout_.form == InputForm::kLines) return false;
    const auto line = first_line_of_record();
    if (!line || text_.line_number() >= layout_.first_line) return false;
    cut_line(cut, *line);
    return cut.refused ||
           refuse(cut, cut.line, excerpt(cut.text) + " is not in the form of the records after it");
  }

  bool may_be_top_row(const TextStream::Line& line) {
    if (layout_.form != InputForm::kGrid || layout_.size || !line.text.starts_with('#'))
      return false;
    const auto below = text_.line_at(line.next, kMaxRowBytes);
    return below && syntax_.may_be_row(text_.pending().substr(0, line.text.size()),
                                       syntax_.trim(below->text));
  }

  TextStream& text_;
  const FileLayout& layout_;
  RowSyntax syntax_;
  bool takes_invalid_text_;
  std::string refusal_;
};

std::unique_ptr<RecordCutter> make_text_cutter(TextStream&, const FileLayout&, const InputOptions&);
std::unique_ptr<RecordCutter> make_json_cutter(TextStream&, const FileLayout&, const InputOptions&);
std::unique_ptr<RecordCutter> make_csv_cutter(TextStream&, const FileLayout&, const InputOptions&);

inline std::unique_ptr<RecordCutter> make_cutter(TextStream& text, const FileLayout& layout,
                                                 const InputOptions& options) {
  if (layout.form == InputForm::kJson) return make_json_cutter(text, layout, options);
  return (layout.form == InputForm::kCsv ? make_csv_cutter : make_text_cutter)(text, layout,
                                                                               options);
}

// The columns of a CSV header that names the board's column, or one of results if no board is
// needed, or a key if the records are requests.
std::optional<CsvColumns> read_csv_header(std::string_view line, const InputOptions& options);

// Of a record that has its board's column: whether it is an error line of earlier results.
bool is_error_line(const std::vector<CsvField>& fields, const CsvColumns& columns);

// What is wrong with a record that was split so, or nothing.
std::string fault_of_fields(CsvSplit split, const std::vector<CsvField>& fields,
                            const CsvColumns& columns, std::size_t fewest);

}  // namespace gridwalk
