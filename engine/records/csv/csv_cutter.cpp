// Cuts the CSV form: a record is a line, or several if a quoted field holds line ends.

#include "engine/base/csv_fields.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

class CsvCutter final : public RecordCutter {
 public:
  using RecordCutter::RecordCutter;

 private:
  // A quote that stays open for longer than this is a slip in its own line.
  static constexpr std::uint64_t kMostLinesOfRecord = 100;

  bool cut_record(Cut& cut) override {
    while (const auto line = text().line_at(0, kMaxLineBytes)) {
      const std::uint64_t number = text().line_number();
      if (!line->whole) {
        text().discard_line();
        return refuse(cut, number, too_long("the line", kMaxLineBytes));
      }
      if (holds_record(line->text)) {
        const auto [bytes, lines] = extent_of_record(*line);
        cut = {text().pending().substr(0, bytes), number};
        if (cut.text.ends_with('\n')) cut.text.remove_suffix(1);
        text().consume(bytes, lines);
        return true;
      }
      text().consume(line->next, 1);
    }
    return false;
  }

  // The header comes again where files were joined.
  bool holds_record(std::string_view line) {
    const std::string_view trimmed = syntax().trim(line);
    if (syntax().trim_row(trimmed).empty() || trimmed == layout().header) return false;
    if (syntax().is_comment(trimmed) && !line.starts_with('\t'))
      return is_record_with_hash(trimmed);
    return !is_row_of_totals(line);
  }

  // "#1,ab/cd" is a record, and "# from the archive" a comment.
  bool is_record_with_hash(std::string_view line) {
    const std::size_t columns = layout().columns.count;
    split(line);
    if (line.size() < 2 || line[0] != '#' || (columns > 1 && fields_.size() == 1)) return false;
    if (line[1] != ' ' && line[1] != '#') return true;
    if (columns == 1 || fields_.size() != columns) return false;
    if (has_digit(line.substr(2, 1))) return true;
    kRecordAsComment.warn(layout(), text().line_number());
    return false;
  }

  bool is_row_of_totals(std::string_view line) {
    static const Pattern totals(
        "^\"?([^,;\t]* |Sub)?([Tt]otals?|TOTALS?|Sum|Average):?\"?[,;\t][^[:alpha:]/\x80-\xff]*$");
    const CsvColumns& columns = layout().columns;
    const bool has_labels = columns.id == 0 || (columns.board == CsvColumns::kAbsent
                                                    ? equals_in_any_case(columns.names[0], "date")
                                                    : columns.board > 0);
    const auto has = [&](const char* part) { return line.find(part) != std::string_view::npos; };
    if (!has_labels || has("/") || !(has("otal") || has("OTAL") || has("Sum") || has("Ave")) ||
        !totals.is_in(line))
      return false;
    kRowOfTotals.warn(layout(), text().line_number());
    return true;
  }

  std::pair<std::size_t, std::uint64_t> extent_of_record(const TextStream::Line& first) {
    const std::pair<std::size_t, std::uint64_t> first_only{first.next, 1};
    if (first.text.find('"') == std::string_view::npos) return first_only;
    if (split(first.text) != CsvSplit::kOpenQuote) return first_only;

    std::size_t end = first.next;
    for (std::uint64_t lines = 2; lines <= kMostLinesOfRecord; ++lines) {
      const auto line = text().line_at(end, kMaxRowBytes);
      if (!line || !line->whole) break;
      const CsvSplit result = split(text().pending().substr(0, end + line->text.size()));
      end = line->next;
      if (result == CsvSplit::kOpenQuote) continue;
      if (result == CsvSplit::kWhole) return {end, lines};
      break;
    }
    return first_only;
  }

  CsvSplit split(std::string_view record) {
    return split_csv(record, layout().columns.delimiter, fields_);
  }

  std::vector<CsvField> fields_;
};

}  // namespace

std::unique_ptr<RecordCutter> make_csv_cutter(TextStream& text, const FileLayout& layout,
                                              const InputOptions& options) {
  return std::make_unique<CsvCutter>(text, layout, options);
}

}  // namespace gridwalk
