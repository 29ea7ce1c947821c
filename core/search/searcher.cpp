#include "core/search/searcher.h"

namespace gridwalk::search {

Searcher::Searcher(Options options)
    : options_(options), small_(options.neighbours), large_(options.neighbours) {}

void Searcher::prepare(GridView board) {
  board_ = board;
  if (board.size.cells() == 0) return;
  SmallBoard::fits(board) ? small_.prepare(board) : large_.prepare(board);
}

Verdict Searcher::find(std::string_view word) {
  path_.clear();
  if (word.empty()) return Verdict::kFound;
  if (word.size() > board_.size.cells()) return Verdict::kAbsent;
  Budget budget(options_.budget);
  return find_cheaply(word, budget);
}

Verdict Searcher::find_cheaply(std::string_view word, Budget& budget) {
  return SmallBoard::fits(board_) ? small_.find(word, budget, path_)
                                  : large_.find(word, budget, path_);
}

}  // namespace gridwalk::search
