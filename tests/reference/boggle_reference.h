// Boggle by its definition, slow and obvious, for checking the real solvers: every path of every
// word is tried. It shares no code with core. A letter is a byte.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/grid.h"

namespace gridwalk::reference {

struct BoggleTile {
  std::vector<std::string> spellings;  // none for a hole; "?" is any one letter
  int letter_bonus = 1;
  int word_bonus = 1;
};

using BoggleBoard = std::vector<std::vector<BoggleTile>>;

struct BoggleRules {
  std::size_t min_length = 1;
  bool diagonals = true;
  std::function<std::uint64_t(std::size_t length)> points = [](std::size_t) { return 1; };
  std::map<char, std::uint64_t> letter_values;
};

struct BoggleAnswer {
  std::uint64_t score = 0;
  std::vector<std::string> words;  // sorted
  std::vector<std::vector<Cell>> paths;

  bool operator==(const BoggleAnswer&) const = default;
};

// From text such as "ab[th]/?.c". With `q_is_qu`, the tile q spells qu.
BoggleBoard boggle_board(const std::string& text, bool q_is_qu = false);

// Those of the classic game.
BoggleRules classic_rules();

BoggleAnswer solve_boggle(const BoggleBoard& board, std::vector<std::string> words,
                          const BoggleRules& rules);

}  // namespace gridwalk::reference
