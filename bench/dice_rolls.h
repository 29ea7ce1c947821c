// Seeded rolls of the standard dice, as the text of an input file.
#pragma once

#include <string>

#include "engine/commands/commands.h"
#include "engine/run/pipeline/pipeline.h"

namespace gridwalk {

inline std::string dice_rolls(std::uint64_t count) {
  boggle::GenerateSettings settings;
  settings.count = count;
  settings.seed = 1;
  std::string text;
  run_task(make_task(settings, {}, {Format::kTsv, "board"}),
           [&](std::string_view lines) { text += lines; });
  return text.erase(0, text.find('\n') + 1);  // the header
}

}  // namespace gridwalk
