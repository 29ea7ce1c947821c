// Cuts the lines form, where a record is a line, and the grid form, where a block of rows ends at a
// blank line or where its stated size says.

#include "engine/base/byte_scan.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

class TextCutter final : public RecordCutter {
 public:
  using RecordCutter::RecordCutter;

  void cut_ordinary_records(std::vector<RecordSpan>& spans, std::size_t base,
                            BatchRoom room) override {
    if (layout().form == InputForm::kGrid) return;
    cut_lines(spans, base, room, [this](const char* line, const char* end) -> const char* {
      const bool may_be_skipped = *line == '\n' || *line == '`' || syntax().is_comment({line, 1});
      if (may_be_skipped || !syntax().is_cell_byte(*line)) return nullptr;
      const char* last = find_line_end(line, end) - 1;
      if (*last == '\r') [[unlikely]]
        --last;
      return syntax().is_cell_byte(*last) ? last + 1 : nullptr;
    });
  }

 private:
  // The first rows of the pending text.
  struct Block {
    std::size_t bytes = 0;
    std::uint64_t lines = 0;
    int rows = 0;
    std::size_t last_row = 0;  // where it starts
    bool ends_with_two_digits = false;
  };

  bool cut_record(Cut& cut) override {
    const auto first = first_line_of_record();
    if (!first) return false;
    if (layout().form != InputForm::kGrid || first->text.find('/') != std::string_view::npos)
      return cut_line(cut, *first);
    const std::uint64_t number = text().line_number();

    Block block;
    const std::optional<Size> stated = syntax().two_numbers(syntax().trim_row(first->text));
    if (stated) block = size_line_and_gap(*first);
    std::string fault = grow(block, stated);
    if (!fault.empty()) {
      discard(block);
      return refuse(cut, number, std::move(fault));
    }
    cut = {text().pending().substr(0, block.bytes), number};
    text().consume(block.bytes, block.lines);
    return true;
  }

  // A blank line may follow ROWS COLS.
  Block size_line_and_gap(const TextStream::Line& first) {
    Block block{first.next, 1};
    if (syntax().may_be_digit_cells(syntax().trim_row(first.text), "")) return block;
    const auto gap = text().line_at(block.bytes, kMaxRowBytes);
    if (gap && gap->whole && syntax().trim_row(gap->text).empty()) block = {gap->next, 2};
    return block;
  }

  // Adds rows to the end of the board, and returns the limit that it met first, if any.
  std::string grow(Block& block, std::optional<Size> stated) {
    const int rows_of_each = !stated && layout().size ? layout().size->rows : 0;
    Block one_board;
    while (const auto line = text().line_at(block.bytes, kMaxRowBytes)) {
      if (!line->whole) return too_many_columns();
      const std::string_view row = syntax().trim_row(line->text);
      if (row.empty() || (stated && starts_next_board(row, block, *stated))) break;
      const bool is_comment = syntax().is_comment(row);
      if (is_comment && !stated && rows_of_each == 0 &&
          (block.rows == 0 || syntax().may_be_row(row, row_at(block.last_row)))) {
        return may_be_comment_or_row(text().line_number() + block.lines);
      }
      if (!is_comment) block.last_row = block.bytes;
      block.bytes = line->next;
      ++block.lines;
      if (block.bytes > kMaxRecordBytes) return too_long("the board", kMaxRecordBytes);
      if (is_comment) continue;
      block.ends_with_two_digits =
          stated && has_digit(row) && (stated->cols == 2 || syntax().may_be_digit_cells(row, row));
      ++block.rows;

      // Given a size, boards need no blank line between them; but a few rows too many are a fault.
      if (block.rows == rows_of_each) one_board = block;
      if (block.rows == 2 * rows_of_each) {
        block = one_board;
        break;
      }
      if (block.rows > kMaxSide && one_board.rows == 0) return too_many_rows();
    }
    return {};
  }

  std::string_view row_at(std::size_t start) {
    const std::string_view rest = text().pending().substr(start);
    return syntax().trim_row(rest.substr(0, rest.find('\n')));
  }

  bool starts_next_board(std::string_view row, const Block& block, Size stated) const {
    return block.rows == stated.rows && !block.ends_with_two_digits && syntax().two_numbers(row);
  }

  void discard(const Block& block) {
    text().require_waiting();
    text().consume(block.bytes, block.lines);
    while (const auto line = text().line_at(0, kMaxRowBytes)) {
      if (line->whole && syntax().trim_row(line->text).empty()) return;
      const bool is_comment = syntax().is_comment(syntax().trim(line->text));
      if (line->whole && !is_comment && line->text.find('/') != std::string_view::npos) return;
      text().discard_line();
    }
  }
};

}  // namespace

std::unique_ptr<RecordCutter> make_text_cutter(TextStream& text, const FileLayout& layout,
                                               const InputOptions& options) {
  return std::make_unique<TextCutter>(text, layout, options);
}

}  // namespace gridwalk
