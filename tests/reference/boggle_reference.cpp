#include "tests/reference/boggle_reference.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace gridwalk::reference {
namespace {

struct ScoredPath {
  std::uint64_t value;
  std::vector<Cell> cells;
};

class WordWalk {
 public:
  WordWalk(const BoggleBoard& board, const std::string& word, const BoggleRules& rules)
      : board_(board), word_(word), rules_(rules) {}

  std::optional<ScoredPath> best_path() {
    for (int row = 0; row < std::ssize(board_); ++row) {
      for (int col = 0; col < std::ssize(board_[row]); ++col) enter({row, col}, 0, 0, 1);
    }
    return best_;
  }

 private:
  void enter(Cell cell, std::size_t spelled, std::uint64_t sum, std::uint64_t times) {
    if (cell.row < 0 || cell.row >= std::ssize(board_)) return;
    if (cell.col < 0 || cell.col >= std::ssize(board_[cell.row])) return;
    if (std::find(path_.begin(), path_.end(), cell) != path_.end()) return;
    const BoggleTile& tile = board_[cell.row][cell.col];
    for (const std::string& spelling : tile.spellings) {
      if (spelling != "?" && word_.compare(spelled, spelling.size(), spelling) != 0) continue;
      std::uint64_t value = 0;
      for (const char letter : word_.substr(spelled, spelling.size())) {
        value += rules_.letter_values.contains(letter) ? rules_.letter_values.at(letter) : 0;
      }
      path_.push_back(cell);
      go_on(spelled + spelling.size(), sum + value * tile.letter_bonus, times * tile.word_bonus);
      path_.pop_back();
    }
  }

  void go_on(std::size_t spelled, std::uint64_t sum, std::uint64_t times) {
    if (spelled == word_.size()) {
      const std::uint64_t value = sum * times;
      if (!best_ || value > best_->value || (value == best_->value && path_ < best_->cells)) {
        best_ = {value, path_};
      }
      return;
    }
    const Cell from = path_.back();
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (!rules_.diagonals && std::abs(down) + std::abs(right) == 2) continue;
        enter({from.row + down, from.col + right}, spelled, sum, times);
      }
    }
  }

  const BoggleBoard& board_;
  const std::string& word_;
  const BoggleRules& rules_;
  std::vector<Cell> path_;
  std::optional<ScoredPath> best_;
};

}  // namespace

BoggleBoard boggle_board(const std::string& text, bool q_is_qu) {
  BoggleBoard board(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::string letters = text.substr(i, 1);
    if (letters == "[") {
      letters = text.substr(i + 1, text.find(']', i) - i - 1);
      i += letters.size() + 1;
    }
    if (letters == "/") {
      if (i + 1 < text.size()) board.emplace_back();
    } else if (letters == ".") {
      board.back().emplace_back();
    } else {
      board.back().push_back({{letters == "q" && q_is_qu ? "qu" : letters}});
    }
  }
  return board;
}

BoggleRules classic_rules() {
  BoggleRules rules;
  rules.min_length = 3;
  rules.points = [](std::size_t n) {
    return n <= 4 ? 1 : n == 5 ? 2 : n == 6 ? 3 : n == 7 ? 5 : 11;
  };
  return rules;
}

BoggleAnswer solve_boggle(const BoggleBoard& board, std::vector<std::string> words,
                          const BoggleRules& rules) {
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  BoggleAnswer answer;
  for (const std::string& word : words) {
    if (word.size() < rules.min_length) continue;
    if (const auto best = WordWalk(board, word, rules).best_path()) {
      answer.score += rules.points(word.size()) + best->value;
      answer.words.push_back(word);
      answer.paths.push_back(best->cells);
    }
  }
  return answer;
}

}  // namespace gridwalk::reference
