// Answers a record's words one at a time, though straight lines are best searched for many at once.
// One thread at a time.
#pragma once

#include <string>
#include <vector>

#include "core/search/straight/line_searcher.h"
#include "engine/records/value.h"

namespace gridwalk::search {

class LineAnswers {
 public:
  LineAnswers(Directions allowed, Kernel kernel) : searcher_(allowed, kernel) {}

  // It borrows the board.
  void prepare(GridView board) {
    board_ = board;
    start_ = 0;
    found_ = {};
  }

  // To one of `count` words, which are taken in order. `word_at(i)` gives each in the board's
  // bytes.
  void turn_to(std::size_t word, std::size_t count, const auto& word_at) {
    constexpr std::size_t kMostAtOnce = 1 << 16;
    if (word >= start_ + found_.size()) {
      start_ = word;
      words_.resize(std::min(count - word, kMostAtOnce));
      for (std::size_t i = 0; i < words_.size(); ++i) words_[i] = word_at(word + i);
      views_.assign(words_.begin(), words_.end());
      found_ = searcher_.find(board_, views_);
    }
    current_ = found_[word - start_];
  }

  std::uint64_t count() const { return current_.count; }
  const Line& first() const { return current_.first; }
  value::Path path() {
    first().list_cells(path_);
    return path_;
  }

 private:
  straight::LineSearcher searcher_;
  GridView board_;
  std::size_t start_ = 0;  // of the words that have been searched for
  std::vector<std::string> words_;
  std::vector<std::string_view> views_;
  std::span<const straight::Occurrences> found_;
  straight::Occurrences current_;
  CellPath path_;
};

}  // namespace gridwalk::search
