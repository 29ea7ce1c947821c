#include "core/boggle/hinter.h"

#include <bit>
#include <utility>

#include "core/boggle/solver.h"

namespace gridwalk::boggle {

bool Hinter::count(const Board& board, Hints& hints) {
  const Trie& trie = lexicon_.trie();
  cols_ = board.size.cols;
  patch_cols_ = (cols_ + kSide - 1) / kSide;
  patches_.resize(static_cast<std::size_t>((board.size.rows + kSide - 1) / kSide) * patch_cols_);
  hints.starts.assign(board.tiles.size(), 0);
  hints.uses.assign(board.tiles.size(), 0);

  Budget budget = budget_for(board);
  const auto arrive = [&](NodeId node) {
    const bool is_word = trie.nodes()[node].grade() != 0;
    if (is_word) note(trie.word_at(node));
    budget.spend(is_word ? path_.size() : 1);
    return trie.nodes()[node].children != 0 && !budget.spent();
  };
  // A patch is added up once no path can reach it, which bounds the memory of a large board.
  std::size_t added = 0;
  for (std::uint32_t place = 0; place < board.tiles.size() && !budget.spent(); ++place) {
    path_.assign(1, place);
    follow_tile(trie, board, trie.nodes()[Trie::kRoot], board.tiles[place],
                [&](NodeId node) { walk_.run(trie, board, path_, node, arrive); });
    while ((added / patch_cols_ + 1) * kSide + trie.longest_word() <= place / cols_) {
      add_up(added++, hints);
    }
  }
  while (added < patches_.size()) add_up(added++, hints);
  return !budget.spent();
}

void Hinter::note(WordId word) {
  constexpr std::size_t kWorthMerging = 1024;
  for (const int place : path_) {
    const Cell cell{place / cols_, place % cols_};
    Patch& patch = patches_[cell.row / kSide * patch_cols_ + cell.col / kSide];
    if (patch.notes.empty() || patch.notes.back().first != word) {
      if (patch.notes.size() > 2 * patch.distinct + kWorthMerging) merge(patch);
      patch.notes.emplace_back(word, Cells{});
    }
    const std::uint64_t bit = std::uint64_t{1} << (cell.row % kSide * kSide + cell.col % kSide);
    Cells& cells = patch.notes.back().second;
    cells.uses |= bit;
    cells.starts |= std::cmp_equal(place, path_.front()) ? bit : 0;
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
    lexicon_.for_each_homograph(noted.first, [&](WordId /*alike*/) {
      add(noted.second.starts, hints.starts);
      add(noted.second.uses, hints.uses);
    });
  }
  patches_[patch].notes.clear();
  patches_[patch].distinct = 0;
  if (patch > 0) patches_[patch] = {};
}

}  // namespace gridwalk::boggle
