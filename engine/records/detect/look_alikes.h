// Names what the top of a file seems to be, when that is something gridwalk does not read.
// Safe on any thread.
#pragma once

#include <string>

#include "engine/records/detect/line_survey.h"

namespace gridwalk {

// What to say of a line, given the one below it, if any; or nothing. A title is taken for less.
std::string look_alike_of(const SurveyedLine& line, const SurveyedLine* below, bool is_title);

}  // namespace gridwalk
