// The hard cases of telling a title from a record: lines that could be either, so that only the
// lines after them can say. Borrows all that it is given. One thread at a time.
#pragma once

#include "engine/input/detect/line_survey.h"
#include "engine/input/record/record.h"

namespace gridwalk {

class TitleRules {
 public:
  TitleRules(LineSurvey& survey, const RowSyntax& syntax, const InputOptions& options)
      : survey_(survey), syntax_(syntax), options_(options) {}

  // Whether a line has the cells of one board, with nothing between them.
  bool is_whole_board(const SurveyedLine& line) const;

  // Makes Qu one cell in this line and the next, if only then do they fit.
  void settle_qu(std::size_t index);

  // A line that is odd on its own still belongs to a board if the next line is its like.
  bool could_be_cells(std::size_t index);

  // Whether a row stands alone above records that are written in another way.
  bool heads_another_form(std::size_t index);

  // The first line from here that has the cells of the given size, if no row of that size comes
  // before.
  const SurveyedLine* sized_board_from(std::size_t index);

  // Whether a line differs from a board below it only by a slip, such as "qu" typed for one cell.
  bool is_mistyped_board(std::size_t index);

  // "Boggle boards" is also two rows of six.
  bool is_title_of_equal_words(std::size_t index);

 private:
  bool has_row_below(std::size_t index);
  bool differs_from_row(std::size_t index, const SurveyedLine& next);

  LineSurvey& survey_;
  const RowSyntax& syntax_;
  const InputOptions& options_;
};

}  // namespace gridwalk
