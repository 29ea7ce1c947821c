// The reductions that need no header of their own.
#pragma once

#include <functional>
#include <memory>

#include "engine/run/pipeline/task.h"

namespace gridwalk {

// How a solver's rows give the words on a board.
struct CountedWords {
  // Each is a text, or ids. The ids of a second field count on from the end of its list.
  std::string_view fields;
  std::size_t ids = 0;
  std::function<std::string_view(std::uint32_t id)> spell{};
};

std::shared_ptr<Reduction> make_word_table(const Sink& sink, CountedWords words);

// A proof's job has this setting, since its records are classes of boards.
constexpr const char* kClassesSetting = "classes";

// Its rows are ranked by score, and have a `board` and that board's `row`.
std::shared_ptr<Reduction> make_proved_boards(const StoredSettings& settings, const Sink& sink);

}  // namespace gridwalk
