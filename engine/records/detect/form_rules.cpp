#include "engine/records/detect/form_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.h"
#include "engine/base/pattern.h"
#include "engine/base/wording.h"

namespace gridwalk {
namespace {

using Verdict = std::optional<FormVerdict>;

Verdict form_if(bool holds, InputForm form) {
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

FormVerdict from_flat_block(LineSurvey& survey, std::size_t index) {
  const std::size_t width = survey.line(index)->cells;
  if (width > kMaxSide) return {InputForm::kLines};
  if (is_usual_oblong(width)) {
    return {.ambiguity = fmt::format("a line of {} cells could be a row or a whole board", width)};
  }
  const std::size_t enough =
      std::min<std::size_t>(std::max<std::size_t>(2 * width, 8), kMaxSide) + 1;
  const std::size_t height = survey.block_height(index, enough);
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

bool is_double_spaced(LineSurvey& survey, std::size_t index) {
  const std::size_t width = survey.line(index)->width();
  if (survey.options().size || width == 1 || survey.line_in_block(index + 1) != nullptr)
    return false;
  const SurveyedLine* next = survey.line(index + 1);
  return next != nullptr && next->is_row() && next->width() == width &&
         survey.line_in_block(index + 2) == nullptr;
}

Verdict from_row(LineSurvey& survey, std::size_t index) {
  const InputOptions& options = survey.options();
  const SurveyedLine& line = *survey.line(index);
  // LeetCode prints a null board above its word.
  const bool is_null = options.cells.has_words && line.text == "null";
  const SurveyedLine* word = is_null ? survey.line(index + 1) : nullptr;
  if (word != nullptr && word->kind == LineKind::kJson) return FormVerdict{InputForm::kJson};
  if (!could_be_cells(survey, index)) return std::nullopt;
  const bool is_flat = line.pieces == 1;
  if (is_flat && options.size && (is_whole_board(survey, line) || line.cells > kMaxSide)) {
    return FormVerdict{InputForm::kLines};
  }
  const bool is_in_doubt = is_flat && !options.size && options.cells.is_usually_square;
  if (is_in_doubt && (is_usual_square(line.cells) || is_usual_oblong(line.cells))) {
    return from_flat_block(survey, index);
  }
  if (sized_board_from(survey, index) != nullptr || heads_another_form(survey, index)) {
    return form_if(is_mistyped_board(survey, index), InputForm::kLines);
  }
  if (is_double_spaced(survey, index))
    return FormVerdict{.ambiguity = "a blank line ends a board, yet each row has one under it"};
  if (!is_in_doubt) return FormVerdict{InputForm::kGrid};

  // A lone line that would be ambiguous is a title, if records follow.
  FormVerdict verdict = from_flat_block(survey, index);
  if (!verdict.ambiguity.empty() && survey.line_in_block(index + 1) == nullptr) return std::nullopt;
  return verdict;
}

// ROWS COLS heads a grid, unless whole boards of that size follow it, one a line.
Verdict from_size_line(LineSurvey& survey, std::size_t index) {
  const InputForm told = survey.options().form;
  if (told == InputForm::kJson || told == InputForm::kCsv) return std::nullopt;
  const std::optional<Size> size =
      survey.syntax().two_numbers(survey.syntax().trim_row(survey.line(index)->text));
  const SurveyedLine* next = size ? survey.line(index + 1) : nullptr;
  if (next == nullptr || !(next->is_row() || next->kind == LineKind::kOther)) return std::nullopt;

  const FormVerdict boards{.form = InputForm::kLines, .size_line = size};
  const bool next_is_board =
      next->kind == LineKind::kFlat && next->cells == size->cells() && size->rows > 1;
  if (told == InputForm::kLines) return next_is_board ? Verdict(boards) : std::nullopt;
  if (told == InputForm::kGrid || !next_is_board) return FormVerdict{InputForm::kGrid};
  const SurveyedLine* third = survey.line(index + 2);
  return third != nullptr && third->kind == LineKind::kFlat ? boards
                                                            : FormVerdict{InputForm::kGrid};
}

// The word "board" on its own may also be a title, or the top row of a grid.
Verdict from_csv_header(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  const SurveyedLine* next =
      line.pieces == 1 && survey.options().needs_board && survey.options().board_column == "board"
          ? survey.line(index + 1)
          : nullptr;
  if (next == nullptr || next->text.starts_with('"')) return FormVerdict{InputForm::kCsv};
  const bool is_flat = next->kind == LineKind::kFlat;
  if (is_flat && next->cells == line.cells && !next->follows_blank) return from_row(survey, index);
  const bool holds_board =
      next->kind == LineKind::kSlashed || (is_flat && (line.text == "board" || next->cells > 8));
  return form_if(holds_board, InputForm::kCsv);
}

// A slip in the first row of a grid makes a bad record: skipping it would make another board.
Verdict from_uneven_line(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  if (line.reads_as_prose) return std::nullopt;
  if (is_mistyped_board(survey, index)) return FormVerdict{InputForm::kLines};
  const bool is_symbols = survey.syntax().has_symbols() && line.is_plausible();
  const SurveyedLine* below = survey.line_in_block(index + 1);
  // Tiles that are not those of dice, as in "Ll a Ch".
  const bool has_tiles =
      survey.options().cells.has_tiles && line.is_plausible() && line.cells < 2 * line.pieces;
  if (has_tiles && below != nullptr && below->pieces == line.pieces)
    return FormVerdict{InputForm::kGrid};
  if (below == nullptr || !below->is_row()) return form_if(is_symbols, InputForm::kLines);
  const bool lacks_a_space = line.is_plausible() && below->pieces > 1 && below->cells == line.cells;
  return form_if(is_symbols || line.is_mostly_split_cells() || lacks_a_space, InputForm::kGrid);
}

Verdict as_told(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  const InputForm form = survey.options().form;
  if (form == InputForm::kCsv) return form_if(line.kind == LineKind::kCsvHeader, form);
  if (!line.may_be_title) return FormVerdict{form};
  if (form == InputForm::kJson)
    return form_if(line.text.starts_with('"') || line.text == "null", form);
  if (line.kind != LineKind::kOther) return form_if(could_be_cells(survey, index), form);
  if (from_uneven_line(survey, index)) return FormVerdict{form};

  // In a grid, "Ch Ll a" is a row of tiles if the next has as many.
  const SurveyedLine* below = form == InputForm::kGrid ? survey.line_in_block(index + 1) : nullptr;
  return form_if(below != nullptr && below->pieces == line.pieces && line.is_plausible(), form);
}

bool is_header_without_board(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  const auto fields = [](std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return c == ',' || c == ';' || c == '\t'; });
  };
  const bool is_board = survey.options().size ? line.cells == survey.options().size->cells()
                                              : line.cells == line.pieces * line.pieces;
  const bool may_be_names =
      line.kind == LineKind::kOther || (line.kind == LineKind::kSpaced && !is_board);
  if (!may_be_names || line.is_mostly_split_cells() || fields(line.text) == 0) return false;
  const SurveyedLine* below = survey.line_in_block(index + 1);
  if (below == nullptr || below->kind == LineKind::kCsvHeader || below->kind == LineKind::kSpaced ||
      below->kind == LineKind::kJson)
    return false;
  return fields(below->text) >= fields(line.text) &&
         !Pattern("(^|[,;\t]) *[0-9]").is_in(line.text) &&
         Pattern("[^ /]/[^ /]|\\[[[\"']|[^ ,;\t]{9}|([^ ,;\t]{1,5} ){3}").is_in(below->text);
}

// The line below has a say too, lest a slip in the first board make one grid of them all.
bool begins_split_boards(LineSurvey& survey, std::size_t index) {
  const InputOptions& options = survey.options();
  const SurveyedLine* line = survey.line(index);
  const auto is_board = [&](const SurveyedLine* split) {
    if (split == nullptr || !split->is_mostly_split_cells()) return false;
    if (options.size) return options.size->rows > 1 && split->pieces == options.size->cells();
    return options.cells.is_usually_square && is_usual_square(split->pieces);
  };
  if (!line->is_mostly_split_cells()) return false;
  if (!is_board(line)) line = survey.line_in_block(index + 1);
  if (!is_board(line)) return false;
  if (options.size) return true;
  const SurveyedLine* next = survey.line(index + 1);
  if (next != nullptr && next->follows_blank && next->is_row() && !is_board(next)) return false;
  return !is_grid_like(survey.block_height(index, 2 * line->pieces + 1), line->pieces);
}

// Nothing if the line is a title, or would be were there records after it.
Verdict form_beginning_at(LineSurvey& survey, std::size_t index) {
  if (is_default_header(*survey.line(index))) return std::nullopt;
  if (Verdict verdict = from_size_line(survey, index)) return verdict;
  settle_qu(survey, index);
  if (survey.options().form != InputForm::kAuto) return as_told(survey, index);
  if (is_header_without_board(survey, index)) return FormVerdict{InputForm::kCsv};
  if (begins_split_boards(survey, index)) return FormVerdict{InputForm::kLines};
  const SurveyedLine& line = *survey.line(index);
  switch (line.kind) {
    case LineKind::kJson:
      return form_if(!line.is_bracketed_remark, InputForm::kJson);
    case LineKind::kCsvHeader:
      return from_csv_header(survey, index);
    case LineKind::kSlashed:
      return form_if(line.is_slashed_board(), InputForm::kLines);
    case LineKind::kSpaced:
      return form_if(!is_title_of_equal_words(survey, index), InputForm::kLines);
    case LineKind::kOther:
      return from_uneven_line(survey, index);
    default:
      return from_row(survey, index);
  }
}

// For a file in which no line begins a form, and so none is a title.
FormVerdict last_resort(LineSurvey& survey) {
  const InputOptions& options = survey.options();
  const SurveyedLine* first = survey.line(0);
  if (options.form != InputForm::kAuto) return {options.form};
  if (first != nullptr && first->is_bracketed_remark) return {InputForm::kJson};
  if (first == nullptr || !first->is_row()) return {InputForm::kLines};
  if (first->kind == LineKind::kSplitRow) return {InputForm::kGrid};
  if (options.size) {
    const bool is_row = first->cells == static_cast<std::size_t>(options.size->cols);
    return {is_row ? InputForm::kGrid : InputForm::kLines};
  }
  if (!options.cells.is_usually_square) return {InputForm::kGrid};
  return first->is_mostly_plausible() ? from_flat_block(survey, 0) : FormVerdict{InputForm::kLines};
}

}  // namespace

FormVerdict find_form(LineSurvey& survey) {
  for (std::size_t index = 0; survey.line(index) != nullptr; ++index) {
    Verdict verdict = form_beginning_at(survey, index);
    if (!verdict) continue;
    verdict->first = index;
    return std::move(*verdict);
  }
  return last_resort(survey);
}

}  // namespace gridwalk
