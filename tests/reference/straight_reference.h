// Words in straight lines, found in the most obvious way.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gridwalk::reference {

using Line = std::vector<std::pair<int, int>>;  // rows and columns

// Each cell is its text. A word may start or end inside one.
std::set<Line> lines_that_show(const std::vector<std::vector<std::string>>& board,
                               const std::set<std::string>& words);

// Each cell is a byte. A line may go by any of the `steps`, each so many rows and columns. Of two
// lines on the same cells, only the lesser is given.
std::set<Line> lines_that_spell(const std::vector<std::string>& rows, const std::string& word,
                                const Line& steps);

}  // namespace gridwalk::reference
