#include "core/boggle/tracer.h"

#include <algorithm>

namespace gridwalk::boggle {

void Tracer::prepare(const Board& board, StepLimit& budget) {
  board_ = &board;
  budget_ = &budget;
  visited_.assign(board.tiles.size(), false);
  supply_.fill(0);
  wildcards_ = 0;
  for (const Tile tile : board.tiles) {
    if (tile == kWildcard) {
      ++wildcards_;
    } else if (tile != kHole) {
      for (const Letter letter : board.letters(tile)) ++supply_[letter];
    }
  }
}

bool Tracer::may_fit(std::string_view word) {
  std::int64_t short_by = 0;
  for (const Letter letter : word) short_by += --supply_[letter] < 0 ? 1 : 0;
  for (const Letter letter : word) ++supply_[letter];
  return short_by <= wildcards_;
}

bool Tracer::find_first(std::string_view word, CellRange starts) {
  want_best_ = false;
  return search(word, starts);
}

bool Tracer::find_best(std::string_view word, CellRange starts) {
  want_best_ = true;
  return search(word, starts);
}

bool Tracer::search(std::string_view word, CellRange starts) {
  word_ = word;
  patience_ = word.size() * board_->tiles.size();
  leads_to_end_.clear();
  best_path_.clear();
  const int cols = board_->size.cols;
  Cell cell{static_cast<int>(starts.first / cols), static_cast<int>(starts.first % cols)};
  for (std::size_t left = starts.size(); left > 0 && !enter(cell, 0); --left) {
    cell = cell.col + 1 < cols ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0};
  }
  return !best_path_.empty();
}

// Tries the cell's tile after `spelled` letters. True, here and below, ends the search.
inline bool Tracer::enter(Cell cell, std::size_t spelled) {
  budget_->spend(1);
  const Tile tile = board_->tiles[place(cell)];
  if (tile < kHole) {
    return tile == static_cast<Letter>(word_[spelled]) && go_on(cell, spelled + 1);
  }
  const std::size_t length = longest_spelling(tile);
  // Either spelling of a tile may lead to the earlier path, so both are tried.
  const bool whole = length > 1 && spells(tile, spelled, length) && go_on(cell, spelled + length);
  return (spells(tile, spelled, 1) && go_on(cell, spelled + 1)) || whole;
}

// The recursion is no deeper than a listed word is long.
bool Tracer::go_on(Cell cell, std::size_t spelled) {
  if (budget_->spent()) return true;
  if (visited_[place(cell)]) return false;
  if (patience_-- == 0) mark_ways_to_the_end();
  if (!leads_to_end_.empty() && !leads_to_end_[spelled * visited_.size() + place(cell)]) {
    return false;
  }
  visited_[place(cell)] = true;
  path_.push_back(cell);
  spelled_.push_back(spelled);
  const bool done = spelled == word_.size()
                        ? keep_path()
                        : any_neighbour(cell, [&](Cell next) { return enter(next, spelled); });
  spelled_.pop_back();
  path_.pop_back();
  visited_[place(cell)] = false;
  return done;
}

bool Tracer::keep_path() {
  std::uint64_t value = 0;
  if (want_best_) {
    budget_->spend(word_.size());
    for (std::size_t i = 0, letter = 0; i < path_.size(); ++i) {
      for (; letter < spelled_[i]; ++letter) {
        value += lexicon_.value(word_[letter]) * board_->bonuses[place(path_[i])].letter;
      }
    }
    for (const Cell cell : path_) {
      value = std::min(value * board_->bonuses[place(cell)].word, kMaxScore + 1);
    }
  }
  if (best_path_.empty() || value > best_value_ || (value == best_value_ && path_ < best_path_)) {
    best_path_ = path_;
    best_value_ = value;
  }
  return !want_best_;
}

// Dynamic programming from the word's end: marks where a walk can stand, with so many letters
// spelled, and still finish if it were allowed to cross itself.
void Tracer::mark_ways_to_the_end() {
  const std::size_t cells = visited_.size();
  const int cols = board_->size.cols;
  budget_->spend(word_.size() * cells);
  if (budget_->spent()) return;
  leads_to_end_.assign(word_.size() * cells, false);
  leads_to_end_.resize((word_.size() + 1) * cells, true);
  for (std::size_t spelled = word_.size(); spelled > 1; --spelled) {
    for (std::size_t at = 0; at < cells; ++at) {
      if (!leads_to_end_[spelled * cells + at]) continue;
      const Tile tile = board_->tiles[at];
      for (const std::size_t length : {std::size_t{1}, longest_spelling(tile)}) {
        if (length >= spelled || !spells(tile, spelled - length, length)) continue;
        any_neighbour({static_cast<int>(at / cols), static_cast<int>(at % cols)}, [&](Cell before) {
          leads_to_end_[(spelled - length) * cells + place(before)] = true;
          return false;
        });
      }
    }
  }
}

// In (row, column) order.
template <typename Visit>
bool Tracer::any_neighbour(Cell cell, Visit visit) const {
  const bool diagonals = lexicon_.rules().neighbours == Neighbours::kEight;
  const int last_row = std::min(cell.row + 1, board_->size.rows - 1);
  const int last_col = std::min(cell.col + 1, board_->size.cols - 1);
  for (int row = std::max(cell.row - 1, 0); row <= last_row; ++row) {
    for (int col = std::max(cell.col - 1, 0); col <= last_col; ++col) {
      const int moved = (row != cell.row ? 1 : 0) + (col != cell.col ? 1 : 0);
      if ((moved == 1 || (moved == 2 && diagonals)) && visit(Cell{row, col})) return true;
    }
  }
  return false;
}

// Whether the tile can stand for `length` letters of the word, where that is 1 or its longest.
bool Tracer::spells(Tile tile, std::size_t from, std::size_t length) const {
  if (tile == kHole || tile == kWildcard) return tile == kWildcard;
  const std::string_view letters = board_->letters(tile);
  return (length == letters.size() || board_->first_alone(tile)) &&
         word_.substr(from, length) == letters.substr(0, length);
}

std::size_t Tracer::longest_spelling(Tile tile) const {
  return tile < kFirstLongTile ? 1 : board_->letters(tile).size();
}

}  // namespace gridwalk::boggle
