// The hard cases of telling a title from a record: lines that could be either, so that only the
// lines after them can say. Each takes the index of a line that the survey has.

#include "engine/base/unicode.h"
#include "engine/records/detect/form_rules.h"

namespace gridwalk {
namespace {

bool has_capitals(const SurveyedLine& line) { return to_lower(line.text) != line.text; }

bool is_capitalised_row(const SurveyedLine* line) {
  return line != nullptr && line->reads_as_prose && line->is_plausible() && !line->is_underline;
}

bool differs_from_row(LineSurvey& survey, std::size_t index, const SurveyedLine& next) {
  const SurveyedLine& line = *survey.line(index);
  if (line.pieces > 1) return false;
  if (next.pieces > 1) return line.cells > 1;
  if (is_whole_board(survey, next)) {
    const SurveyedLine* third = survey.line_in_block(index + 2);
    return third == nullptr || third->cells != line.cells;
  }
  return !next.follows_blank && survey.options().cells.are_letters && !next.reads_as_prose &&
         has_capitals(line) != has_capitals(next);
}

}  // namespace

bool is_whole_board(const LineSurvey& survey, const SurveyedLine& line) {
  if (line.kind != LineKind::kFlat) return false;
  if (survey.options().size) return line.cells == survey.options().size->cells();
  return survey.options().cells.is_usually_square && is_usual_square(line.cells);
}

void settle_qu(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  if (!survey.options().cells.has_tiles || line.kind != LineKind::kFlat ||
      is_whole_board(survey, line))
    return;
  const std::size_t tiles = line.cells - line.qus;
  const bool is_board = survey.options().size
                            ? tiles == survey.options().size->cells()
                            : is_usual_square(tiles) &&
                                  !is_grid_like(survey.block_height(index, line.cells), line.cells);
  if (is_board) return survey.join_qu(index);
  const SurveyedLine* below = survey.line_in_block(index + 1);
  if (below == nullptr || below->cells == line.cells || below->cells - below->qus != tiles) return;
  survey.join_qu(index);
  survey.join_qu(index + 1);
}

bool could_be_cells(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  if (line.is_mostly_plausible() && !line.reads_as_prose) return true;
  const SurveyedLine* below = survey.line_in_block(index + 1);
  if (below == nullptr || below->pieces != line.pieces || below->is_underline) return false;
  if (below->kind == LineKind::kSlashed) return false;
  if (below->width() == line.width()) return below->is_mostly_plausible() || !line.reads_as_prose;
  // A telephone capitalises every line.
  return is_capitalised_row(&line) && is_capitalised_row(below) &&
         is_capitalised_row(survey.line_in_block(index + 2));
}

bool heads_another_form(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  // Nobody writes a title in X and O, so such a row need not wait for more.
  if (survey.syntax().has_symbols() && line.is_plausible() && line.may_be_title) return false;
  const SurveyedLine* next = survey.line(index + 1);
  if (next == nullptr) return false;
  const bool is_attached = !next->follows_blank;
  if (next->kind == LineKind::kSlashed || next->kind == LineKind::kJson) return true;
  if (next->kind == LineKind::kCsvHeader && next->pieces > line.pieces) return true;
  if (is_attached && next->width() == line.width()) return false;
  if (survey.syntax().two_numbers(survey.syntax().trim_row(next->text))) return line.pieces == 1;
  if (next->kind == LineKind::kCsvHeader) return true;
  if (next->kind == LineKind::kOther) return !is_attached && line.pieces == 1;
  if (next->kind != LineKind::kSpaced) return differs_from_row(survey, index, *next);
  // Between two rows, it is a row with a slip.
  const SurveyedLine* third = is_attached ? survey.line_in_block(index + 2) : nullptr;
  return third == nullptr || !third->is_row();
}

const SurveyedLine* sized_board_from(LineSurvey& survey, std::size_t index) {
  for (; survey.options().size; ++index) {
    const SurveyedLine* line = survey.line(index);
    if (line == nullptr || line->kind != LineKind::kFlat) break;
    if (is_whole_board(survey, *line)) return line;
    if (line->cells == static_cast<std::size_t>(survey.options().size->cols)) break;
  }
  return nullptr;
}

bool is_mistyped_board(LineSurvey& survey, std::size_t index) {
  constexpr std::size_t kMostSlips = 2;
  const SurveyedLine& line = *survey.line(index);
  if (!line.is_plausible() || line.reads_as_prose) return false;
  const SurveyedLine* board = sized_board_from(survey, index);
  if (board == nullptr) {
    do board = survey.line_in_block(++index);
    while (board != nullptr && board->kind == LineKind::kOther && board->pieces == line.pieces);
  }
  if (board == nullptr || board->pieces != line.pieces) return false;
  const auto [fewer, more] = std::minmax(line.cells, board->cells);
  return (board->kind == LineKind::kSpaced || is_whole_board(survey, *board)) &&
         more - fewer <= kMostSlips;
}

bool is_title_of_equal_words(LineSurvey& survey, std::size_t index) {
  const SurveyedLine& line = *survey.line(index);
  if (!line.may_be_title) return false;
  if (!line.is_plausible())
    return line.reads_as_prose || line.pieces == 2 || !line.is_mostly_plausible();
  if (survey.syntax().has_symbols()) return false;
  const bool is_two_words = line.pieces == 2 && line.cells >= 8 && !survey.options().size;
  if (!line.reads_as_prose && !is_two_words) return false;

  const SurveyedLine* next = survey.line(index + 1);
  if (next == nullptr) return false;
  if (next->kind == LineKind::kSpaced) {
    return next->cells != line.cells && (line.reads_as_prose || next->follows_blank) &&
           line.pieces != next->pieces;
  }
  if (!next->is_slashed_board() && !is_whole_board(survey, *next)) return true;
  const bool is_square = line.cells == line.pieces * line.pieces;
  return !is_square && (line.reads_as_prose || next->follows_blank);
}

}  // namespace gridwalk
