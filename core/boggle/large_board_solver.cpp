#include "core/boggle/large_board_solver.h"

#include <algorithm>
#include <utility>

namespace gridwalk::boggle {
namespace {

constexpr std::size_t kFirstWaveBands = 4;
constexpr std::size_t kMostWaveBands = 128;

}  // namespace

LargeBoardSolver::LargeBoardSolver(const Lexicon& lexicon, LevelSearch& search,
                                   AdvanceSlice* kernel, ParallelFor parallel_for)
    : lexicon_(lexicon),
      search_(search),
      kernel_(kernel),
      parallel_for_(std::move(parallel_for)),
      tracer_(lexicon),
      word_sets_(lexicon) {}

bool LargeBoardSolver::run(const Board& board, Wanted wanted, StepLimit& budget,
                           FoundWords& found_words, std::optional<SearchedCells> begun) {
  wanted_ = wanted;
  found_words_ = &found_words;
  found_words.words.clear();
  found_words.ways.clear();
  slots_.assign(lexicon_.id_limit(), 0);
  long_paths_.clear();
  missing_.reset();
  trie_of_missing_.reset();
  tracer_ready_ = false;

  const std::size_t cells = board.tiles.size();
  std::size_t bands = kFirstWaveBands;
  std::size_t found_at_rebuild = 0;
  for (std::size_t done = 0; done < cells && !budget.spent();) {
    const CellRange wave{done, std::min(done + bands * band_cells(board.size), cells)};
    done = begun ? take_over(*std::exchange(begun, {}), budget) : search_wave(board, wave, budget);
    const bool stuck = done < wave.end;
    bands = stuck ? 1 : std::min(2 * bands, kMostWaveBands);
    // A word may yet turn up on better bonuses, so none can be dropped or left to the Tracer.
    if (wanted == Wanted::kBestPaths) {
      if (stuck) return false;
      continue;
    }
    if (stuck && WordSetSearch::takes(board)) return search_word_sets(board, done, budget);
    if (stuck) done = trace_missing(board, done, budget);

    const std::size_t in_trie = missing_ ? missing_->size() : lexicon_.playable().size();
    if (done < cells && (stuck || found_words.words.size() - found_at_rebuild > in_trie / 16)) {
      update_missing();
      if (missing_->empty()) break;
      trie_of_missing_.reset();  // so that the new one can have its memory
      trie_of_missing_ = lexicon_.trie_of(*missing_);
      found_at_rebuild = found_words.words.size();
      budget.spend(trie().size());
    }
  }
  return !budget.spent();
}

// Returns the first cell that was not searched.
std::size_t LargeBoardSolver::search_wave(const Board& board, CellRange cells, StepLimit& budget) {
  // A large wave has longer bands, which waste less on their margins.
  const std::size_t least = band_cells(board.size);
  const std::size_t length = least * std::clamp<std::size_t>(cells.size() / least / 16, 1, 4);
  const std::size_t count = (cells.size() + length - 1) / length;
  const auto band = [&](std::size_t i) {
    return CellRange{cells.first + i * length, std::min(cells.first + (i + 1) * length, cells.end)};
  };
  const auto search_band = [&](LevelSearch& search, std::size_t i) {
    bands_[i].searched = search.run(trie(), board, band(i), wanted_);
    bands_[i].found_words.assign(trie(), search.found_nodes());
  };
  if (bands_.size() < count) bands_.resize(count);
  const bool shared_out = count > 1 && parallel_for_;
  if (shared_out) {
    parallel_for_(count, [&](std::size_t i) {
      LevelSearch search(lexicon_, kernel_);
      search_band(search, i);
    });
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (!shared_out) search_band(search_, i);
    note_band(bands_[i], budget);
    if (bands_[i].searched.end < band(i).end) return bands_[i].searched.end;
  }
  return cells.end;
}

std::size_t LargeBoardSolver::take_over(SearchedCells searched, StepLimit& budget) {
  Band band{searched, {}};
  band.found_words.assign(trie(), search_.found_nodes());
  note_band(band, budget);
  return searched.end;
}

void LargeBoardSolver::note_band(const Band& band, StepLimit& budget) {
  budget.spend(band.searched.steps);
  const auto& [words, ways] = band.found_words;
  for (std::size_t i = 0; i < words.size(); ++i) note(words[i], ways.empty() ? Way{} : ways[i]);
}

// Walks multiplied at `from`.
bool LargeBoardSolver::search_word_sets(const Board& board, std::size_t from, StepLimit& budget) {
  tracer_.prepare(board, budget);
  tracer_ready_ = true;
  update_missing();
  std::vector<Cell> path;
  const auto take = [&, cols = board.size.cols](WordId word,
                                                std::span<const std::uint16_t> places) {
    if (wanted_ == Wanted::kWords) return note(word, {});
    path.clear();
    for (const int place : places) path.push_back({place / cols, place % cols});
    const bool is_surely_first = std::ranges::none_of(
        places, [&](int place) { return board.first_alone(board.tiles[place]); });
    const PackedPath packed = PackedPath::of_cells(path);
    note(word, {is_surely_first ? packed : packed.unfinished()});
    if (is_surely_first && !packed.finished()) long_paths_[word] = path;
  };
  return word_sets_.find(board, *missing_, from, wanted_ != Wanted::kWords, take);
}

// The same on a board too large for that. Goes word by word to the end of the board if the budget
// allows, and else just past the trouble. Returns where it stopped.
std::size_t LargeBoardSolver::trace_missing(const Board& board, std::size_t from,
                                            StepLimit& budget) {
  if (!tracer_ready_) tracer_.prepare(board, budget);
  tracer_ready_ = true;
  update_missing();
  const std::size_t cells = board.tiles.size();
  const bool affordable = missing_->size() * (cells - from) < budget.left() / 8;
  const std::size_t end = affordable ? cells : std::min(from + LevelSearch::kFewStarts, cells);
  for (const WordId word : *missing_) {
    if (budget.spent()) break;
    if (tracer_.find_first(lexicon_.letters(word), {from, end})) {
      note(word, {{tracer_.path().front(), 0, PackedPath::kUnfinished}});
    }
  }
  return end;
}

void LargeBoardSolver::update_missing() {
  if (!missing_) missing_.emplace(lexicon_.playable().begin(), lexicon_.playable().end());
  std::erase_if(*missing_, [this](WordId word) {
    return slots_[word] != 0 || (tracer_ready_ && !tracer_.may_fit(lexicon_.letters(word)));
  });
}

void LargeBoardSolver::note(WordId word, Way way) {
  if (slots_[word] == 0) {
    found_words_->words.push_back(word);
    slots_[word] = found_words_->words.size();
    if (wanted_ != Wanted::kWords) found_words_->ways.push_back(way);
  } else if (wanted_ == Wanted::kBestPaths) {
    found_words_->ways[slots_[word] - 1].keep_better(way);
  }
}

}  // namespace gridwalk::boggle
