#include "core/boggle/word_sets/word_set_search.h"

#include <algorithm>
#include <bit>

namespace gridwalk::boggle {

bool WordSetSearch::find(const Board& board, std::span<const WordId> words, std::size_t first_start,
                         bool in_order, const TakePath& take) {
  graph_.lay(board, lexicon_.rules().neighbours, /*wildcards_first=*/!in_order);
  take_path_ = [&](WordSet found) {
    for (; found != 0; found &= found - 1) take(words_[std::countr_zero(found)], path_);
  };
  return for_each_set(board, words, [&] {
    budget_.spend(graph_.fit(letters_, kForwards));
    WordSet found = 0;
    for (std::size_t vertex = 0; vertex < graph_.size(); ++vertex) {
      if (graph_[vertex].place < first_start) continue;
      found |= search_through(vertex, 0, graph_.viable(kForwards, 0)[vertex] & ~found);
    }
  });
}

bool WordSetSearch::count_hints(const Board& board, std::span<const WordId> words, Hints& hints) {
  graph_.lay(board, lexicon_.rules().neighbours, /*wildcards_first=*/true);
  hints.starts.assign(board.tiles.size(), 0);
  hints.uses.assign(board.tiles.size(), 0);
  take_path_ = [&](WordSet found) {
    for (const std::uint16_t place : path_) uses_[place] |= found;
  };
  return for_each_set(board, words, [&] {
    budget_.spend(graph_.fit(letters_, kForwards) + graph_.fit(letters_, kBackwards));
    starts_.assign(board.tiles.size(), 0);
    uses_.assign(board.tiles.size(), 0);
    for (std::size_t letter = 0; letter < length_; ++letter) settle_letter(letter);
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      hints.starts[place] += std::popcount(starts_[place]);
      hints.uses[place] += std::popcount(uses_[place]);
    }
  });
}

bool WordSetSearch::for_each_set(const Board& board, std::span<const WordId> words,
                                 const std::function<void()>& search) {
  const auto length_of = [&](WordId word) { return lexicon_.letters(word).size(); };
  std::vector<WordId> sorted(words.begin(), words.end());
  std::ranges::stable_sort(sorted, {}, length_of);
  // Some ten times what the hints of a random board take.
  const std::uint64_t steps_per_letter = 1024 + 2 * board.tiles.size();
  std::uint64_t steps = kStepsPerBoard;
  for (const WordId word : words) steps += steps_per_letter * length_of(word);
  budget_ = StepLimit(steps);
  free_.assign(graph_.size() + 1, ~WordSet{0});
  for (std::span<const WordId> left = sorted; !left.empty() && !budget_.spent();
       left = left.subspan(words_.size())) {
    length_ = length_of(left.front());
    letters_.clear();
    for (const WordId word : left) {
      if (letters_.size() == kSetWords || length_of(word) != length_) break;
      letters_.push_back(lexicon_.letters(word));
    }
    words_ = left.first(letters_.size());
    search();
  }
  return !budget_.spent();
}

// Looks for paths that have this letter on each cell, where the cell's words are still in doubt. A
// vertex that fails is ruled out, and with it, at the next letter, those that only it led to.
void WordSetSearch::settle_letter(std::size_t letter) {
  WordSet* const forwards = graph_.viable(kForwards, letter);
  for (std::size_t vertex = 0; vertex < graph_.size(); ++vertex) {
    if (letter + graph_[vertex].length > length_) continue;
    WordSet& backwards =
        graph_.viable(kBackwards, length_ - letter - graph_[vertex].length)[vertex];
    WordSet viable = forwards[vertex] & backwards;
    if (viable != 0 && letter > 0)
      viable &= graph_.viable_next_to(vertex, kBackwards, length_ - letter);
    WordSet& settled = (letter == 0 ? starts_ : uses_)[graph_[vertex].place];
    const WordSet in_doubt = viable & ~settled;
    const WordSet found = search_through(vertex, letter, in_doubt);
    settled |= found;
    forwards[vertex] = backwards = viable & (found | ~in_doubt);
  }
}

// These four return the words for which they found a path.
WordSet WordSetSearch::search_through(std::size_t vertex, std::size_t letter, WordSet words) {
  if (words == 0) return 0;
  origin_ = &graph_[vertex];
  spelled_with_origin_ = {letter + origin_->length, length_ - letter};
  first_side_ =
      spelled_with_origin_[kForwards] > spelled_with_origin_[kBackwards] ? kForwards : kBackwards;
  return enter(vertex, first_side_, spelled_with_origin_[first_side_] - origin_->length, words);
}

inline WordSet WordSetSearch::enter(std::size_t vertex, Side side, std::size_t spelled,
                                    WordSet words) {
  const TileGraph::Vertex& here = graph_[vertex];
  path_.push_back(here.place);
  free_[vertex] = free_[here.twin] = 0;
  const WordSet found = go_on(here, side, spelled + here.length, words);
  free_[vertex] = free_[here.twin] = ~WordSet{0};
  path_.pop_back();
  return found;
}

// The recursion is no deeper than a listed word is long.
WordSet WordSetSearch::go_on(const TileGraph::Vertex& from, Side side, std::size_t spelled,
                             WordSet words) {
  if (spelled == length_) return end_side(side, words);
  budget_.spend(1);
  if (budget_.spent()) return 0;
  const WordSet* const viable = graph_.viable(side, spelled);
  unsigned moves = 0;
  from.for_each_move([&](int move, std::size_t next) {
    moves |= ((viable[next] & free_[next] & words) != 0 ? 1U : 0) << move;
  });
  WordSet left = words;
  for (; moves != 0; moves &= moves - 1) {
    const std::size_t next = from.neighbours[std::countr_zero(moves)];
    if (const WordSet going = viable[next] & left; going != 0)
      left &= ~enter(next, side, spelled, going);
  }
  return words & ~left;
}

WordSet WordSetSearch::end_side(Side side, WordSet words) {
  const Side other = side == kForwards ? kBackwards : kForwards;
  if (side == first_side_) return go_on(*origin_, other, spelled_with_origin_[other], words);
  take_path_(words);
  return words;
}

}  // namespace gridwalk::boggle
