#include "core/bench/trie_steps.h"

namespace gridwalk::bench {
namespace {

std::uint64_t steps_from(const boggle::Lexicon& lexicon, GridView board, Cell cell,
                         boggle::NodeId parent, std::uint64_t visited) {
  if (!is_inside(board.size, cell)) return 0;
  const std::uint64_t bit = std::uint64_t{1} << (cell.row * board.size.cols + cell.col);
  const boggle::Letter letter = lexicon.alphabet().letter(board.at(cell));
  if ((visited & bit) != 0 || letter == boggle::kNoLetter) return 0;
  const boggle::NodeId node = lexicon.trie().follow(parent, letter);
  if (node == boggle::Trie::kDead) return 0;
  std::uint64_t steps = 1;
  for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
    for (int col = cell.col - 1; col <= cell.col + 1; ++col) {
      steps += steps_from(lexicon, board, {row, col}, node, visited | bit);
    }
  }
  return steps;
}

}  // namespace

std::uint64_t trie_steps(const boggle::Lexicon& lexicon, GridView board) {
  std::uint64_t steps = 0;
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) {
      steps += steps_from(lexicon, board, {row, col}, boggle::Trie::kRoot, 0);
    }
  }
  return steps;
}

}  // namespace gridwalk::bench
