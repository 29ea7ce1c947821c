#include "engine/input/detect/form_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.h"
#include "engine/base/pattern.h"
#include "engine/base/wording.h"

namespace gridwalk {
namespace {

std::optional<FormVerdict> form_if(bool holds, InputForm form) {
  if (!holds) return std::nullopt;
  return FormVerdict{form};
}

// 3x4, 4x5 and 5x6 are played too, and nothing says which way round they are.
bool is_usual_oblong(std::size_t cells) { return cells == 12 || cells == 20 || cells == 30; }

// The names that R, pandas and spreadsheets give to the columns of a grid.
bool is_default_header(const SurveyedLine& line) {
  if (line.pieces < 2 || line.kind == LineKind::kCsvHeader || !has_digit(line.text)) return false;
  return Pattern("^(\"\",)?\"?(V|X|Column ?)1\"?[,;\t ]\"?(V|X|Column ?)2").is_in(line.text) ||
         (!line.is_plausible() && Pattern("^0[,;\t]1([,;\t][0-9]+)*$").is_in(line.text));
}

}  // namespace

std::optional<FormVerdict> FormRules::form_beginning_at(std::size_t index) {
  if (is_default_header(*survey_.line(index))) return std::nullopt;
  if (Verdict verdict = from_size_line(index)) return verdict;
  titles_.settle_qu(index);
  if (options_.form != InputForm::kAuto) return as_told(index);
  if (is_header_without_board(index)) return FormVerdict{InputForm::kCsv};
  if (begins_split_boards(index)) return FormVerdict{InputForm::kLines};
  const SurveyedLine& line = *survey_.line(index);
  switch (line.kind) {
    case LineKind::kJson:
      return form_if(!line.is_bracketed_remark, InputForm::kJson);
    case LineKind::kCsvHeader:
      return from_csv_header(index);
    case LineKind::kSlashed:
      return form_if(line.is_slashed_board(), InputForm::kLines);
    case LineKind::kSpaced:
      return form_if(!titles_.is_title_of_equal_words(index), InputForm::kLines);
    case LineKind::kOther:
      return from_uneven_line(index);
    default:
      return from_row(index);
  }
}

bool FormRules::is_header_without_board(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const auto fields = [](std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return c == ',' || c == ';' || c == '\t'; });
  };
  const bool is_board = options_.size ? line.cells == options_.size->cells()
                                      : line.cells == line.pieces * line.pieces;
  const bool may_be_names =
      line.kind == LineKind::kOther || (line.kind == LineKind::kSpaced && !is_board);
  if (!may_be_names || line.is_mostly_split_cells() || fields(line.text) == 0) return false;
  const SurveyedLine* below = survey_.line_in_block(index + 1);
  if (below == nullptr || below->kind == LineKind::kCsvHeader || below->kind == LineKind::kSpaced ||
      below->kind == LineKind::kJson)
    return false;
  return fields(below->text) >= fields(line.text) &&
         !Pattern("(^|[,;\t]) *[0-9]").is_in(line.text) &&
         Pattern("[^ /]/[^ /]|\\[[[\"']|[^ ,;\t]{9}|([^ ,;\t]{1,5} ){3}").is_in(below->text);
}

FormVerdict FormRules::last_resort() {
  const SurveyedLine* first = survey_.line(0);
  if (options_.form != InputForm::kAuto) return {options_.form};
  if (first != nullptr && first->is_bracketed_remark) return {InputForm::kJson};
  if (first == nullptr || !first->is_row()) return {InputForm::kLines};
  if (first->kind == LineKind::kSplitRow) return {InputForm::kGrid};
  if (options_.size) {
    const bool is_row = first->cells == static_cast<std::size_t>(options_.size->cols);
    return {is_row ? InputForm::kGrid : InputForm::kLines};
  }
  if (!options_.cells.is_usually_square) return {InputForm::kGrid};
  return first->is_mostly_plausible() ? from_flat_block(0) : FormVerdict{InputForm::kLines};
}

FormRules::Verdict FormRules::as_told(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const InputForm form = options_.form;
  if (form == InputForm::kCsv) return form_if(line.kind == LineKind::kCsvHeader, form);
  if (!line.may_be_title) return FormVerdict{form};
  if (form == InputForm::kJson)
    return form_if(line.text.starts_with('"') || line.text == "null", form);
  if (line.kind != LineKind::kOther) return form_if(titles_.could_be_cells(index), form);
  if (from_uneven_line(index)) return FormVerdict{form};

  // In a grid, "Ch Ll a" is a row of tiles if the next has as many.
  const SurveyedLine* below = form == InputForm::kGrid ? survey_.line_in_block(index + 1) : nullptr;
  return form_if(below != nullptr && below->pieces == line.pieces && line.is_plausible(), form);
}

// ROWS COLS heads a grid, unless whole boards of that size follow it, one a line.
FormRules::Verdict FormRules::from_size_line(std::size_t index) {
  const InputForm told = options_.form;
  if (told == InputForm::kJson || told == InputForm::kCsv) return std::nullopt;
  const std::optional<Size> size = syntax_.two_numbers(syntax_.trim_row(survey_.line(index)->text));
  const SurveyedLine* next = size ? survey_.line(index + 1) : nullptr;
  if (next == nullptr || !(next->is_row() || next->kind == LineKind::kOther)) return std::nullopt;

  const FormVerdict boards{.form = InputForm::kLines, .size_line = size};
  const bool next_is_board =
      next->kind == LineKind::kFlat && next->cells == size->cells() && size->rows > 1;
  if (told == InputForm::kLines) return next_is_board ? Verdict(boards) : std::nullopt;
  if (told == InputForm::kGrid || !next_is_board) return FormVerdict{InputForm::kGrid};
  const SurveyedLine* third = survey_.line(index + 2);
  return third != nullptr && third->kind == LineKind::kFlat ? boards
                                                            : FormVerdict{InputForm::kGrid};
}

// The word "board" on its own may also be a title, or the top row of a grid.
FormRules::Verdict FormRules::from_csv_header(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const SurveyedLine* next =
      line.pieces == 1 && options_.needs_board && options_.board_column == "board"
          ? survey_.line(index + 1)
          : nullptr;
  if (next == nullptr || next->text.starts_with('"')) return FormVerdict{InputForm::kCsv};
  const bool is_flat = next->kind == LineKind::kFlat;
  if (is_flat && next->cells == line.cells && !next->follows_blank) return from_row(index);
  const bool holds_board =
      next->kind == LineKind::kSlashed || (is_flat && (line.text == "board" || next->cells > 8));
  return form_if(holds_board, InputForm::kCsv);
}

// A slip in the first row of a grid makes a bad record: skipping it would make another board.
FormRules::Verdict FormRules::from_uneven_line(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  if (line.reads_as_prose) return std::nullopt;
  if (titles_.is_mistyped_board(index)) return FormVerdict{InputForm::kLines};
  const bool is_symbols = syntax_.has_symbols() && line.is_plausible();
  const SurveyedLine* below = survey_.line_in_block(index + 1);
  // Tiles that are not those of dice, as in "Ll a Ch".
  const bool has_tiles =
      options_.cells.has_tiles && line.is_plausible() && line.cells < 2 * line.pieces;
  if (has_tiles && below != nullptr && below->pieces == line.pieces)
    return FormVerdict{InputForm::kGrid};
  if (below == nullptr || !below->is_row()) return form_if(is_symbols, InputForm::kLines);
  const bool lacks_a_space = line.is_plausible() && below->pieces > 1 && below->cells == line.cells;
  return form_if(is_symbols || line.is_mostly_split_cells() || lacks_a_space, InputForm::kGrid);
}

// The line below has a say too, lest a slip in the first board make one grid of them all.
bool FormRules::begins_split_boards(std::size_t index) {
  const SurveyedLine* line = survey_.line(index);
  const auto is_board = [this](const SurveyedLine* split) {
    if (split == nullptr || !split->is_mostly_split_cells()) return false;
    if (options_.size) return options_.size->rows > 1 && split->pieces == options_.size->cells();
    return options_.cells.is_usually_square && is_usual_square(split->pieces);
  };
  if (!line->is_mostly_split_cells()) return false;
  if (!is_board(line)) line = survey_.line_in_block(index + 1);
  if (!is_board(line)) return false;
  if (options_.size) return true;
  const SurveyedLine* next = survey_.line(index + 1);
  if (next != nullptr && next->follows_blank && next->is_row() && !is_board(next)) return false;
  return !is_grid_like(survey_.block_height(index, 2 * line->pieces + 1), line->pieces);
}

bool FormRules::is_double_spaced(std::size_t index) {
  const std::size_t width = survey_.line(index)->width();
  if (options_.size || width == 1 || survey_.line_in_block(index + 1) != nullptr) return false;
  const SurveyedLine* next = survey_.line(index + 1);
  return next != nullptr && next->is_row() && next->width() == width &&
         survey_.line_in_block(index + 2) == nullptr;
}

// LeetCode prints a null board above its word.
bool FormRules::is_null_board(std::size_t index) {
  if (!options_.cells.has_words || survey_.line(index)->text != "null") return false;
  const SurveyedLine* next = survey_.line(index + 1);
  return next != nullptr && next->kind == LineKind::kJson;
}

FormRules::Verdict FormRules::from_row(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  if (is_null_board(index)) return FormVerdict{InputForm::kJson};
  if (!titles_.could_be_cells(index)) return std::nullopt;
  const bool is_flat = line.pieces == 1;
  if (is_flat && options_.size && (titles_.is_whole_board(line) || line.cells > kMaxSide)) {
    return FormVerdict{InputForm::kLines};
  }
  const bool is_in_doubt = is_flat && !options_.size && options_.cells.is_usually_square;
  if (is_in_doubt && (is_usual_square(line.cells) || is_usual_oblong(line.cells))) {
    return from_flat_block(index);
  }
  if (titles_.sized_board_from(index) != nullptr || titles_.heads_another_form(index)) {
    return form_if(titles_.is_mistyped_board(index), InputForm::kLines);
  }
  if (is_double_spaced(index))
    return FormVerdict{.ambiguity = "a blank line ends a board, yet each row has one under it"};
  if (!is_in_doubt) return FormVerdict{InputForm::kGrid};

  // A lone line that would be ambiguous is a title, if records follow.
  FormVerdict verdict = from_flat_block(index);
  if (!verdict.ambiguity.empty() && survey_.line_in_block(index + 1) == nullptr)
    return std::nullopt;
  return verdict;
}

FormVerdict FormRules::from_flat_block(std::size_t index) {
  const std::size_t width = survey_.line(index)->cells;
  if (width > kMaxSide) return {InputForm::kLines};
  if (is_usual_oblong(width)) {
    return {.ambiguity = fmt::format("a line of {} cells could be a row or a whole board", width)};
  }
  const std::size_t enough =
      std::min<std::size_t>(std::max<std::size_t>(2 * width, 8), kMaxSide) + 1;
  const std::size_t height = survey_.block_height(index, enough);
  if (!is_usual_square(width)) {
    if (is_grid_like(height, width)) return {InputForm::kGrid};
    return {.ambiguity = fmt::format("lines of {} cells could be rows or whole boards", width)};
  }
  const std::string block = fmt::format("{} lines of {} cells", height, width);
  if (height == width) return {.ambiguity = block + " could be one board or a board a line"};
  if (!is_grid_like(height, width)) return {InputForm::kLines};
  return {.doubt = fmt::format("{} are read as a board a line; if they are one board, use {} grid",
                               block, option_name("input_format"))};
}

}  // namespace gridwalk
