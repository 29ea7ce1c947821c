// The rules that say whether records begin at a given line, and in what form. They look further
// ahead only when the line cannot be answered on its own. One thread at a time.
#pragma once

#include <optional>
#include <string>

#include "engine/input/detect/line_survey.h"
#include "engine/input/detect/title_rules.h"
#include "engine/input/record/record.h"

namespace gridwalk {

struct FormVerdict {
  InputForm form = InputForm::kLines;
  std::optional<Size> size_line{};  // the line gives the size of the boards on the lines after it
  std::string doubt{};              // worth a warning
  std::string ambiguity{};          // worth a refusal
};

class FormRules {
 public:
  FormRules(LineSurvey& survey, const RowSyntax& syntax, const InputOptions& options)
      : survey_(survey), syntax_(syntax), options_(options), titles_(survey, syntax, options) {}

  // Nothing if the line is a title, or would be were there records after it.
  std::optional<FormVerdict> form_beginning_at(std::size_t index);

  // For a file in which no line begins a form, and so none is a title.
  FormVerdict last_resort();

 private:
  using Verdict = std::optional<FormVerdict>;

  Verdict as_told(std::size_t index);
  Verdict from_size_line(std::size_t index);
  Verdict from_csv_header(std::size_t index);

  Verdict from_uneven_line(std::size_t index);
  Verdict from_row(std::size_t index);
  FormVerdict from_flat_block(std::size_t index);

  bool is_header_without_board(std::size_t index);
  bool begins_split_boards(std::size_t index);
  bool is_double_spaced(std::size_t index);
  bool is_null_board(std::size_t index);

  LineSurvey& survey_;
  const RowSyntax& syntax_;
  const InputOptions& options_;
  TitleRules titles_;
};

}  // namespace gridwalk
