// What can be learnt of a word search without backtracking through it. Shares no code with core,
// and keeps no state. For four neighbours.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gridwalk::reference {

// By name. Those of one kind start with the same word.
using Clues = std::map<std::string, double>;

Clues clues_of(const std::vector<std::string>& rows, const std::string& word);

}  // namespace gridwalk::reference
