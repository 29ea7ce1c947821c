// The rules that say at which line the records begin, and in what form. They look further
// ahead only when the line cannot be answered on its own. One thread at a time.
#pragma once

#include "engine/records/detect/line_survey.h"

namespace gridwalk {

struct FormVerdict {
  InputForm form = InputForm::kLines;
  std::size_t first = 0;            // the index of the surveyed line where it begins
  std::optional<Size> size_line{};  // the line gives the size of the boards on the lines after it
  std::string doubt{};              // worth a warning
  std::string ambiguity{};          // worth a refusal
};

FormVerdict find_form(LineSurvey& survey);

}  // namespace gridwalk
