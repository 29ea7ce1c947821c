#include "engine/records/detect/line_survey.h"

#include <algorithm>
#include <vector>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/pattern.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_extent.h"
#include "engine/records/json/statement.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

constexpr std::size_t kMostSurveyedLines = 200;
constexpr std::size_t kMostSurveyedBytes = std::size_t{16} << 20;
constexpr std::size_t kLongestTitleBytes = 1000;
constexpr std::size_t kSampledCells = kLongestTitleBytes;
// More than the widest row takes, with a separator and a four-byte character for each cell.
constexpr std::size_t kExaminedBytes = std::size_t{8} * kMaxSide;

bool is_capitalised_word(std::string_view word) {
  if (count_code_points(word) < 3 || !is_capital(take_code_point(word))) return false;
  while (!word.empty()) {
    const char32_t point = take_code_point(word);
    if (!is_letter(point) || is_capital(point)) return false;
  }
  return true;
}

// A quote also opens a CSV header, a spreadsheet's row of cells, and a title with a comma in it.
bool starts_with_json_string(std::string_view text) {
  const std::size_t close = text.find('"', 1);
  if (!text.starts_with('"')) return false;
  const std::string_view inside = text.substr(1, close - 1);
  if (close < text.size() - 1 && (text[close + 1] == ',' || text[close + 1] == ';')) return false;
  return inside.find('/') != std::string_view::npos ||
         (close >= text.size() - 1 && inside.find(' ') == std::string_view::npos);
}

// Counts pieces and cells, and returns whether the pieces are equally long.
bool count_pieces(SurveyedLine& line, const RowSyntax& syntax) {
  std::vector<std::string_view> pieces;
  syntax.split(syntax.trim_row(line.text), pieces);
  line.pieces = pieces.size();
  line.is_underline =
      line.text.size() >= 3 && line.text.find_first_not_of("-=") == std::string::npos;
  const auto tiles_in = [&](std::string_view piece) {
    return count_cells(piece, syntax.cells()) - (syntax.cells().has_tiles ? count_qu(piece) : 0);
  };
  bool are_equal = true;
  bool are_equal_in_tiles = pieces.size() > 2;
  for (std::string_view piece : pieces) {
    const std::size_t cells = count_cells(piece, syntax.cells());
    are_equal = are_equal && cells == count_cells(pieces.front(), syntax.cells());
    are_equal_in_tiles = are_equal_in_tiles && tiles_in(piece) == tiles_in(pieces.front());
    line.qus += cells - tiles_in(piece);
    line.single_pieces += syntax.is_single(piece) ? 1 : 0;
    line.cells += cells;
    for (; !piece.empty() && line.sampled_cells < kSampledCells; ++line.sampled_cells) {
      line.plausible_cells += syntax.is_plausible(take_cell(piece, syntax.cells())) ? 1 : 0;
    }
    if (!are_equal && line.text.size() > kExaminedBytes / 2) break;
  }
  const bool looks_written = is_capitalised_word(pieces.front()) || line.text.ends_with(':') ||
                             line.is_underline || line.text.starts_with("sep=");
  line.reads_as_prose = looks_written && (!syntax.has_symbols() || !line.is_plausible());
  return are_equal || are_equal_in_tiles;
}

void describe(SurveyedLine& line, const RowSyntax& syntax, const InputOptions& options) {
  const bool are_equal = count_pieces(line, syntax);
  line.may_be_title =
      line.text.size() <= kLongestTitleBytes && line.text.find_first_of("/{[") == std::string::npos;
  if (read_csv_header(line.text, options)) {
    line.kind = LineKind::kCsvHeader;
  } else if (starts_with_json_string(line.text) || board_label_length(line.text) > 0) {
    line.kind = LineKind::kJson;
  } else if (line.text.find('/') != std::string::npos) {
    line.kind = LineKind::kSlashed;
  } else if (line.pieces == 1) {
    line.kind = LineKind::kFlat;
  } else if (line.single_pieces == line.pieces) {
    line.kind = LineKind::kSplitRow;
  } else if (are_equal || line.text.size() > kExaminedBytes / 2) {
    line.kind = LineKind::kSpaced;
  }
}

// Such as "[+] started", "[1/3] loading" or "{{title}}", which no JSON starts with.
bool is_bracketed_remark(std::string_view start) {
  start = start.substr(0, start.find('\n'));
  if (start.find_first_of("\"',") != std::string_view::npos) return false;
  static const Pattern remark("^[ \t]*(\\{+ *[a-zA-Z%]|\\[[0-9. ]*[A-Z/+*!])");
  return remark.is_in(start);
}

std::string_view whole_characters(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while ((text[bytes] & 0xc0) == 0x80) --bytes;
  return text.substr(0, bytes);
}

}  // namespace

// A date or a sentence may have a slash too.
bool SurveyedLine::is_slashed_board() const {
  if (kind != LineKind::kSlashed || plausible_cells == 0) return false;
  // So may a comment in code, a path or a URL; a slip leaves the rows of a board nearly equal.
  if (text.find("://") != std::string::npos) return false;
  std::string_view rest = text;
  const auto first = std::ssize(take_row(rest));
  const auto second = std::ssize(take_row(rest));
  const bool is_plain =
      text.size() <= kLongestTitleBytes && has_one_byte_cells(text, {.has_tiles = true});
  if (first == 0 || (is_plain && second > 0 && std::abs(first - second) > 2)) return false;
  const auto slashes = static_cast<std::size_t>(std::ranges::count(text, '/'));
  return pieces == 1 || (plausible_cells + slashes >= sampled_cells && !reads_as_prose);
}

const SurveyedLine* LineSurvey::line(std::size_t index) {
  while (index >= lines_.size() && !ended_) step();
  return index < lines_.size() ? &lines_[index] : nullptr;
}

const SurveyedLine* LineSurvey::line_in_block(std::size_t index) {
  while (index >= lines_.size() && !ended_ && !after_blank_) step();
  return index < lines_.size() && !lines_[index].follows_blank ? &lines_[index] : nullptr;
}

std::size_t LineSurvey::block_height(std::size_t index, std::size_t most) {
  std::size_t height = 0;
  for (std::size_t at = lines_[index].start; height < most && at <= kMaxRecordBytes;) {
    const auto found = line_at(at);
    if (!found || !found->whole) break;
    const std::string_view row = syntax_.trim_row(found->text);
    if (row.empty()) break;
    height += syntax_.is_comment(row) ? 0 : 1;
    at = found->next;
  }
  return height;
}

std::optional<TextStream::Line> LineSurvey::line_at(std::size_t start) try {
  return text_.line_at(start, kMaxRowBytes);
} catch (const IoError&) {
  met_damage_ = true;
  return std::nullopt;
}

// Decides from the first characters, since a stream of JSON may never end its line.
bool LineSurvey::opens_json() try {
  const auto byte_at = [this](std::size_t at) { return json_byte_at(text_, at); };
  std::size_t at = next_;
  while (at - next_ < kMaxRowBytes && (byte_at(at) == ' ' || byte_at(at) == '\t')) ++at;
  if (byte_at(at) != '[') return byte_at(at) == '{';
  if (!text_.has(at + 1)) return true;
  std::string_view after = text_.pending().substr(at + 1);
  // A log starts its lines with "[INFO]" or "[2024-01-05]".
  if (is_letter(take_code_point(after))) return false;
  return !has_digit(std::string{byte_at(at + 1)}) || !has_digit(std::string{byte_at(at + 2)});
} catch (const IoError&) {
  return false;
}

// Up to the first closing bracket, before which no record can be waiting for its answer.
std::string LineSurvey::start_of_json() try {
  std::string start;
  while (start.size() < 100 && !start.ends_with(']') && !start.ends_with('}') &&
         text_.has(next_ + start.size())) {
    start += text_.pending()[next_ + start.size()];
  }
  return start;
} catch (const IoError&) {
  return {};
}

SurveyedLine& LineSurvey::add_line(std::string text) {
  return lines_.emplace_back(SurveyedLine{next_, text_.line_number() + lines_passed_,
                                          std::exchange(after_blank_, false), std::move(text)});
}

void LineSurvey::step() {
  const bool may_be_json = options_.form == InputForm::kAuto || options_.form == InputForm::kJson;
  const bool opens = may_be_json && opens_json();
  const std::string start = opens ? start_of_json() : "";
  if (opens && !is_bracketed_remark(start)) {
    SurveyedLine& line = add_line(start);
    line.kind = LineKind::kJson;
    line.may_be_title = false;
    ended_ = true;
    return;
  }

  const auto found = line_at(next_);
  ended_ = !found;
  if (!found) return;
  const std::string_view text = syntax_.trim(whole_characters(found->text, kExaminedBytes));
  const bool is_header = text.starts_with('#') && text.find(' ') > 1 &&
                         read_csv_header(text, options_).value_or(CsvColumns{}).count > 1;
  if (is_header || !syntax_.holds_nothing(text)) {
    SurveyedLine& line = add_line(to_nfc(text));
    describe(line, syntax_, options_);
    line.is_bracketed_remark = opens;
    if (opens) line.kind = LineKind::kJson;
  } else if (lines_.empty() && (found->whole || syntax_.is_comment(text))) {
    top_comment_ = syntax_.is_comment(text) ? text : "";
    return found->whole ? text_.consume(found->next, 1) : text_.discard_line();
  } else {
    after_blank_ = after_blank_ || !syntax_.is_comment(text);
  }
  next_ = found->next;
  ++lines_passed_;
  ended_ = !found->whole || lines_.size() >= kMostSurveyedLines || next_ > kMostSurveyedBytes;
}

}  // namespace gridwalk
