// The plain solver of Boggle.
#include <algorithm>

#include "core/plain/solvers.h"
#include "core/plain/steps.h"
#include "core/stop_token.h"

namespace gridwalk::plain {
namespace {

using boggle::WordId;

class PrefixWalk {
 public:
  PrefixWalk(const boggle::Lexicon& lexicon, const boggle::Board& board, std::uint64_t budget)
      : lexicon_(lexicon),
        board_(board),
        steps_left_(budget),
        on_path_(board.tiles.size()),
        is_found_(lexicon.id_limit()) {}

  std::optional<std::vector<WordId>> run() && {
    for (int row = 0; row < board_.size.rows; ++row) {
      for (int col = 0; col < board_.size.cols; ++col) enter({row, col}, {lexicon_.playable(), 0});
    }
    if (steps_left_ == 0) return std::nullopt;
    return std::move(found_);
  }

 private:
  // The words that start with the letters spelled so far.
  struct Prefix {
    std::span<const WordId> words;
    std::size_t length;
  };

  void enter(Cell cell, Prefix prefix) {
    if (!is_inside(cell, board_.size) || on_path_[place_of(cell, board_.size)]) return;
    const boggle::Tile tile = board_.tiles[place_of(cell, board_.size)];
    if (tile == boggle::kWildcard) {
      for (std::size_t letter = 0; letter < lexicon_.alphabet().entries().size(); ++letter) {
        go_on(cell, extended(prefix, board_.letters(static_cast<boggle::Tile>(letter))));
      }
    } else if (tile != boggle::kHole) {
      go_on(cell, extended(prefix, board_.letters(tile)));
      if (board_.first_alone(tile))
        go_on(cell, extended(prefix, board_.letters(tile).substr(0, 1)));
    }
  }

  // The recursion is no deeper than a listed word is long.
  void go_on(Cell cell, Prefix prefix) {
    if (prefix.words.empty() || steps_left_ == 0) return;
    check_for_stop_sometimes(--steps_left_);
    const WordId shortest = prefix.words.front();
    if (lexicon_.letters(shortest).size() == prefix.length && !is_found_[shortest]) {
      is_found_[shortest] = true;
      found_.push_back(shortest);
    }
    on_path_[place_of(cell, board_.size)] = true;
    for (const Cell step : steps(lexicon_.rules().neighbours)) enter(moved(cell, step), prefix);
    on_path_[place_of(cell, board_.size)] = false;
  }

  Prefix extended(Prefix prefix, std::string_view letters) const {
    for (const boggle::Letter letter : letters) {
      const auto next_letter = [&](WordId word) -> int {
        const std::string_view spelled = lexicon_.letters(word);
        return spelled.size() > prefix.length ? static_cast<boggle::Letter>(spelled[prefix.length])
                                              : -1;
      };
      const auto first = std::ranges::lower_bound(prefix.words, letter, {}, next_letter);
      if (first == prefix.words.end() || next_letter(*first) != letter) return {};
      const auto end = std::ranges::upper_bound(first, prefix.words.end(), letter, {}, next_letter);
      prefix = {{first, end}, prefix.length + 1};
    }
    return prefix;
  }

  const boggle::Lexicon& lexicon_;
  const boggle::Board& board_;
  std::uint64_t steps_left_;
  std::vector<bool> on_path_;
  std::vector<bool> is_found_;
  std::vector<WordId> found_;
};

}  // namespace

std::optional<std::vector<WordId>> find_words(const boggle::Lexicon& lexicon,
                                              const boggle::Board& board, std::uint64_t budget) {
  return PrefixWalk(lexicon, board, budget).run();
}

}  // namespace gridwalk::plain
