// Reads and checks a result that is a whole word search: a board with its bank of words.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/line.h"
#include "engine/puzzles/checking/checker.h"
#include "engine/puzzles/search/letters.h"

namespace gridwalk::search {

// Of a line whose words run straight.
inline bool is_sheet(const Row& line) { return line["words"].is_filled() && !line.has("found"); }

// The texts of a field. In the cell of a table, only commas part phrases.
std::vector<std::string> phrases_in(const Value& given);

// Of cells that are on the board.
inline bool spells(GridView board, std::span<const Cell> path, std::string_view word) {
  return std::ranges::equal(path, word, {}, [&](Cell cell) { return board.at(cell); });
}

// Each word must be on its path, and nowhere else but along another. The cells that are left must
// start with the secret. `letters` gave the board.
void check_words_of_sheet(const Record& record, GridView board, Letters& letters, const Row& line,
                          Directions allowed, Findings& findings);

}  // namespace gridwalk::search
