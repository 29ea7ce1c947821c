#include "engine/input/form_rules.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.h"
#include "engine/text/unicode.h"

namespace gridwalk {
namespace {

std::optional<FormVerdict> form_if(bool holds, InputForm form) {
  if (!holds) return std::nullopt;
  return FormVerdict{form};
}

// 3x4, 4x5 and 5x6 are played too, and nothing says which way round they are.
bool is_usual_oblong(std::size_t cells) { return cells == 12 || cells == 20 || cells == 30; }

std::size_t width_of(const SurveyedLine& row) { return row.pieces == 1 ? row.cells : row.pieces; }

bool has_capitals(const SurveyedLine& line) { return to_lower(line.text) != line.text; }

// A date or a sentence may have a slash too.
bool is_slashed_board(const SurveyedLine& line) {
  const auto slashes = static_cast<std::size_t>(std::ranges::count(line.text, '/'));
  return line.kind == LineKind::kSlashed && line.plausible_cells > 0 &&
         (line.pieces == 1 ||
          (line.plausible_cells + slashes >= line.sampled_cells && !line.reads_as_prose));
}

}  // namespace

std::optional<FormVerdict> FormRules::form_beginning_at(std::size_t index) {
  if (Verdict verdict = from_size_line(index)) return verdict;
  if (options_.form != InputForm::kAuto) return as_told(index);
  const SurveyedLine& line = *survey_.line(index);
  switch (line.kind) {
    case LineKind::kJson:
      return FormVerdict{InputForm::kJson};
    case LineKind::kCsvHeader:
      return from_csv_header(index);
    case LineKind::kSlashed:
      return form_if(is_slashed_board(line), InputForm::kLines);
    case LineKind::kSpaced:
      return from_spaced_line(index);
    case LineKind::kOther:
      return from_uneven_line(index);
    default:
      return from_row(index);
  }
}

FormVerdict FormRules::last_resort() {
  const SurveyedLine* first = survey_.line(0);
  if (options_.form != InputForm::kAuto) return {options_.form};
  if (first == nullptr || !first->is_row()) return {InputForm::kLines};
  if (first->kind == LineKind::kSplitRow) return {InputForm::kGrid};
  if (options_.size)
    return {width_of(*first) == static_cast<std::size_t>(options_.size->cols) ? InputForm::kGrid
                                                                              : InputForm::kLines};
  if (options_.puzzle != Puzzle::kBoggle) return {InputForm::kGrid};
  return first->is_mostly_plausible() ? from_boggle_block(0) : FormVerdict{InputForm::kLines};
}

FormRules::Verdict FormRules::as_told(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const InputForm form = options_.form;
  if (form == InputForm::kJson) {
    return form_if(line.kind == LineKind::kJson || line.text.starts_with('"') ||
                       line.text == "null" || !line.may_be_title,
                   form);
  }
  if (form == InputForm::kCsv) return form_if(line.kind == LineKind::kCsvHeader, form);
  if (!line.may_be_title) return FormVerdict{form};
  if (line.kind != LineKind::kOther) return form_if(could_be_cells(index), form);
  const SurveyedLine* below = form == InputForm::kGrid ? survey_.line_in_block(index + 1) : nullptr;
  return form_if(from_uneven_line(index) ||
                     (below != nullptr && below->pieces == line.pieces && line.is_plausible()),
                 form);
}

FormRules::Verdict FormRules::from_size_line(std::size_t index) {
  if (options_.form == InputForm::kJson || options_.form == InputForm::kCsv) return std::nullopt;
  const SurveyedLine& line = *survey_.line(index);
  const std::optional<Size> size = syntax_.two_numbers(syntax_.trim_row(line.text));
  const SurveyedLine* next = size ? survey_.line(index + 1) : nullptr;
  if (next == nullptr || !(next->is_row() || next->kind == LineKind::kOther)) return std::nullopt;
  const bool has_whole_boards = next->kind == LineKind::kFlat && next->cells == size->cells() &&
                                size->rows > 1 && options_.form != InputForm::kGrid;
  const SurveyedLine* third = has_whole_boards ? survey_.line_in_block(index + 2) : nullptr;
  if (third != nullptr && third->kind == LineKind::kFlat) {
    return FormVerdict{.form = InputForm::kLines, .size_line = size};
  }
  if (options_.form != InputForm::kLines) return FormVerdict{InputForm::kGrid};
  if (!has_whole_boards) return std::nullopt;
  return FormVerdict{.form = InputForm::kLines, .size_line = size};
}

// The word "board" on its own may also be a title, or the top row of a grid.
FormRules::Verdict FormRules::from_csv_header(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const SurveyedLine* next = line.pieces == 1 ? survey_.line(index + 1) : nullptr;
  if (next == nullptr || next->text.starts_with('"')) return FormVerdict{InputForm::kCsv};
  const bool is_flat = next->kind == LineKind::kFlat;
  if (is_flat && next->cells == line.cells && !next->follows_blank) return from_row(index);
  const bool holds_board =
      next->kind == LineKind::kSlashed || (is_flat && (line.text == "board" || next->cells > 8));
  return form_if(holds_board, InputForm::kCsv);
}

FormRules::Verdict FormRules::from_spaced_line(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  if (!line.may_be_title) return FormVerdict{InputForm::kLines};
  if (!line.reads_as_prose) return form_if(line.is_plausible(), InputForm::kLines);
  const SurveyedLine* next = survey_.line(index + 1);
  const bool is_square = line.cells == line.pieces * line.pieces;
  return form_if(
      next != nullptr && ((next->kind == LineKind::kSpaced && next->cells == line.cells) ||
                          (is_slashed_board(*next) && is_square)),
      InputForm::kLines);
}

// A slip in the first row of a grid makes a bad record: skipping it would make another board.
FormRules::Verdict FormRules::from_uneven_line(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const bool is_mostly_cells = 2 * line.single_pieces > line.pieces;
  const bool is_symbols = options_.puzzle == Puzzle::kRegions && line.is_plausible();
  if (line.reads_as_prose) return std::nullopt;
  const SurveyedLine* below = survey_.line_in_block(index + 1);
  if (below != nullptr && below->is_row() &&
      (is_mostly_cells || is_symbols ||
       (line.is_plausible() && below->cells == line.cells && below->pieces > 1))) {
    return FormVerdict{InputForm::kGrid};
  }
  return form_if(is_symbols, InputForm::kLines);
}

FormRules::Verdict FormRules::from_row(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const bool is_flat = line.pieces == 1;
  if (options_.puzzle == Puzzle::kSearch && line.text == "null") {
    const SurveyedLine* next = survey_.line(index + 1);
    if (next != nullptr && next->kind == LineKind::kJson) return FormVerdict{InputForm::kJson};
  }
  if (!could_be_cells(index)) return std::nullopt;
  if (is_flat && options_.size && (is_whole_board(line) || line.cells > kMaxSide)) {
    return FormVerdict{InputForm::kLines};
  }
  const bool asks_rule_3 = is_flat && !options_.size && options_.puzzle == Puzzle::kBoggle;
  if (asks_rule_3 && (is_usual_square(line.cells) || is_usual_oblong(line.cells))) {
    return from_boggle_block(index);
  }
  if (heads_another_form(index)) return std::nullopt;
  if (!asks_rule_3) return FormVerdict{InputForm::kGrid};
  const FormVerdict verdict = from_boggle_block(index);
  if (!verdict.ambiguity.empty() && survey_.line_in_block(index + 1) == nullptr)
    return std::nullopt;
  return verdict;
}

FormVerdict FormRules::from_boggle_block(std::size_t index) {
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
  return {.doubt = block +
                   " are read as a board a line; if they are one board, use --input-format grid"};
}

bool FormRules::is_whole_board(const SurveyedLine& line) const {
  if (line.kind != LineKind::kFlat) return false;
  if (options_.size) return line.cells == options_.size->cells();
  return options_.puzzle == Puzzle::kBoggle && is_usual_square(line.cells);
}

// A line that is odd on its own still belongs to a board if the next line is its like.
bool FormRules::could_be_cells(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  if (line.is_mostly_plausible() && !line.reads_as_prose) return true;
  const SurveyedLine* below = survey_.line_in_block(index + 1);
  if (below == nullptr || below->pieces != line.pieces) return false;
  const bool is_underline = below->text.find_first_not_of("-=") == std::string::npos;
  if (line.pieces > 1 || below->cells == line.cells) {
    return below->kind != LineKind::kSlashed && !is_underline && below->is_mostly_plausible();
  }
  return line.is_plausible() && below->reads_as_prose && below->is_plausible() && !is_underline &&
         survey_.line_in_block(index + 2) != nullptr &&
         survey_.line_in_block(index + 2)->reads_as_prose;
}

// Whether a row stands alone above records that are written in another way.
bool FormRules::heads_another_form(std::size_t index) {
  const SurveyedLine& line = *survey_.line(index);
  const SurveyedLine* below = survey_.line_in_block(index + 1);
  // Nobody gives a file a title in X and O, so such a row need not wait for more.
  if (options_.puzzle == Puzzle::kRegions && line.is_plausible() && line.may_be_title) return false;
  const SurveyedLine* next = survey_.line(index + 1);
  if (next == nullptr) return false;
  if (below != nullptr && below->kind != LineKind::kSlashed && below->kind != LineKind::kJson &&
      width_of(*below) == width_of(line)) {
    return false;
  }
  if (syntax_.two_numbers(syntax_.trim_row(next->text))) return line.pieces == 1;
  if (next->kind == LineKind::kOther) return below == nullptr && line.pieces == 1;
  if (!next->is_row()) {
    const SurveyedLine* third = below != nullptr && next->kind == LineKind::kSpaced
                                    ? survey_.line_in_block(index + 2)
                                    : nullptr;
    return third == nullptr || !third->is_row();
  }
  if (next->kind != line.kind) return line.pieces == 1 && line.cells > 1;
  if (is_whole_board(*next)) {
    const SurveyedLine* third = survey_.line_in_block(index + 2);
    return third == nullptr || third->cells != line.cells;
  }
  return below != nullptr && line.pieces == 1 && options_.puzzle == Puzzle::kBoggle &&
         has_capitals(line) != has_capitals(*below) && !below->reads_as_prose;
}

}  // namespace gridwalk
