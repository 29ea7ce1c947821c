#include "core/boggle/hinter.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/boggle/solver.h"

namespace gridwalk::boggle {

namespace {

// Beyond those of the trie.
constexpr Symbol kNoSymbol = kSymbols;
constexpr Symbol kAnySymbol = kSymbols + 1;

}  // namespace

bool Hinter::count(const Board& board, Hints& hints) {
  if (!WordSetSearch::takes(board)) return walk_all_paths(board, budget_for(board), hints);
  // About as long as the other way takes.
  const StepLimit patience(std::min<std::uint64_t>(
      1'000'000 + board.tiles.size() * lexicon_.playable().size() / 2, kStepsPerBoard));
  return walk_all_paths(board, patience, hints) ||
         word_sets_.count_hints(board, lexicon_.playable(), hints);
}

bool Hinter::walk_all_paths(const Board& board, StepLimit budget, Hints& hints) {
  const Trie& trie = lexicon_.trie();
  lay_out(board);
  hints.starts.assign(board.tiles.size(), 0);
  hints.uses.assign(board.tiles.size(), 0);
  budget_ = budget;
  // A patch is added up once no path can reach it, which bounds the memory of a large board.
  std::size_t added = 0;
  for (int row = 0; row < board.size.rows && cols_ > 0; ++row) {
    for (int col = 0; col < cols_; ++col) enter({row, col}, trie.nodes()[Trie::kRoot], 0);
    while (std::cmp_less_equal((added / patch_cols_ + 1) * kSide + trie.longest_word(), row)) {
      add_up(added++, hints);
    }
  }
  while (added < patches_.size()) add_up(added++, hints);
  return !budget_.spent();
}

void Hinter::lay_out(const Board& board) {
  board_ = &board;
  cols_ = board.size.cols;
  patch_cols_ = (cols_ + kSide - 1) / kSide;
  patches_.resize(static_cast<std::size_t>((board.size.rows + kSide - 1) / kSide) * patch_cols_);
  symbols_.assign(spot_of({board.size.rows, cols_}) + 1, kNoSymbol);
  const Tile* tile = board.tiles.data();
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < cols_; ++col, ++tile) {
      if (*tile == kHole) continue;
      symbols_[spot_of({row, col})] =
          *tile == kWildcard ? kAnySymbol : first_symbol(board.letters(*tile).front());
    }
  }
  // A move that the rules forbid stays on its own cell, which is never free.
  const bool diagonals = lexicon_.rules().neighbours == Neighbours::kEight;
  std::ranges::transform(kMoves, offsets_.begin(), [&](Cell move) {
    return diagonals || move.row == 0 || move.col == 0 ? move.row * (cols_ + 1) + move.col : 0;
  });
}

inline void Hinter::enter(Cell cell, Node parent, std::size_t depth) {
  const Tile tile = board_->tiles[static_cast<std::size_t>(cell.row) * cols_ + cell.col];
  if (tile < kCommonLetters) [[likely]] {
    if (parent.has(tile)) arrive(cell, parent.child(tile), depth);
    return;
  }
  follow_tile(lexicon_.trie(), *board_, parent, tile,
              [&](NodeId node) { arrive(cell, node, depth); });
}

// The recursion is no deeper than a listed word is long.
void Hinter::arrive(Cell cell, NodeId node, std::size_t depth) {
  budget_.spend(1);
  if (budget_.spent()) return;
  const Node here = lexicon_.trie().nodes()[node];
  const auto [row, col] = std::pair<unsigned, unsigned>(cell.row, cell.col);
  path_[depth] = {&patches_[row / kSide * patch_cols_ + col / kSide],
                  std::uint64_t{1} << (row % kSide * kSide + col % kSide)};
  if (here.grade() != 0) note(lexicon_.trie().word_at(node), depth + 1);
  if (here.children == 0) return;

  Symbol* const spot = &symbols_[spot_of(cell)];
  const Symbol own = std::exchange(*spot, kNoSymbol);
  const std::uint64_t leading_on = here.children | std::uint64_t{1} << kAnySymbol;
  unsigned moves = 0;
  for (std::size_t move = 0; move < kMoves.size(); ++move) {
    moves |= (leading_on >> spot[offsets_[move]] & 1) << move;
  }
  for (; moves != 0; moves &= moves - 1) {
    const Cell move = kMoves[std::countr_zero(moves)];
    enter({cell.row + move.row, cell.col + move.col}, here, depth + 1);
  }
  *spot = own;
}

void Hinter::note(WordId word, std::size_t length) {
  constexpr std::size_t kWorthMerging = 1024;
  budget_.spend(length);
  for (std::size_t i = 0; i < length;) {
    Patch& patch = *path_[i].patch;
    Cells cells{i == 0 ? path_[0].bit : 0, 0};
    for (; i < length && path_[i].patch == &patch; ++i) cells.uses |= path_[i].bit;
    if (patch.notes.size() > 2 * patch.distinct + kWorthMerging) merge(patch);
    patch.notes.emplace_back(word, cells);
  }
}

// Leaves one note for each word.
void Hinter::merge(Patch& patch) {
  patch.distinct = 0;
  for (const auto& [word, cells] : patch.notes) {
    if (merged_[word].uses == 0) patch.notes[patch.distinct++].first = word;
    merged_[word].starts |= cells.starts;
    merged_[word].uses |= cells.uses;
  }
  patch.notes.resize(patch.distinct);
  for (auto& [word, cells] : patch.notes) cells = std::exchange(merged_[word], {});
}

void Hinter::add_up(std::size_t patch, Hints& hints) {
  const std::size_t corner = patch / patch_cols_ * kSide * cols_ + patch % patch_cols_ * kSide;
  const auto add = [&](std::uint64_t cells, std::vector<std::uint32_t>& counts) {
    for (; cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      ++counts[corner + bit / kSide * cols_ + bit % kSide];
    }
  };
  merge(patches_[patch]);
  for (const auto& noted : patches_[patch].notes) {
    add(noted.second.starts, hints.starts);
    add(noted.second.uses, hints.uses);
  }
  patches_[patch].notes.clear();
  patches_[patch].distinct = 0;
  if (patch > 0) patches_[patch] = {};
}

}  // namespace gridwalk::boggle
