// Detects a file's format, and at which line its records begin. The rules look further ahead only
// when a line cannot be answered on its own. docs/input.md gives them. One thread at a time.
#pragma once

#include "engine/io/text_stream.h"
#include "engine/records/detect/line_survey.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/record.h"

namespace gridwalk {

// Consumes the title of a fresh stream, and logs how the rest will be read.
// Throws UsageError if the form is ambiguous.
FileLayout detect_layout(TextStream& text, const InputOptions& options);

struct FormVerdict {
  InputForm form = InputForm::kLines;
  std::size_t first = 0;            // the index of the surveyed line where it begins
  std::optional<Size> size_line{};  // the line gives the size of the boards on the lines after it
  std::string doubt{};              // worth a warning
  std::string ambiguity{};          // worth a refusal
};

FormVerdict find_form(LineSurvey& survey);

// The rest are the hard cases of telling a title from a record. Each takes the index of a line that
// the survey has.

// Whether a line has the cells of one board, with nothing between them.
bool is_whole_board(const LineSurvey& survey, const SurveyedLine& line);

// Makes Qu one cell in this line and the next, if only then do they fit.
void settle_qu(LineSurvey& survey, std::size_t index);

// A line that is odd on its own still belongs to a board if the next line is its like.
bool could_be_cells(LineSurvey& survey, std::size_t index);

// Whether a row stands alone above records that are written in another way.
bool heads_another_form(LineSurvey& survey, std::size_t index);

// The first line from here with the cells of the given size, if no row of that size comes before.
const SurveyedLine* sized_board_from(LineSurvey& survey, std::size_t index);

// Whether a line differs from a board below it only by a slip, such as "qu" typed for one cell.
bool is_mistyped_board(LineSurvey& survey, std::size_t index);

// "Boggle boards" is also two rows of six.
bool is_title_of_equal_words(LineSurvey& survey, std::size_t index);

}  // namespace gridwalk
