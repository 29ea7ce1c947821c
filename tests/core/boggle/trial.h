// A word list and rules in two forms, the reference's and the real solvers', and random games.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/boggle/solver.h"
#include "core/random.h"
#include "tests/reference/boggle_reference.h"

namespace gridwalk::boggle::trials {

using reference::BoggleAnswer;
using reference::BoggleBoard;

// More letters than have a bit of their own in a trie node.
constexpr std::string_view kManyLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

class Trial {
 public:
  Trial(const std::vector<std::string>& words, reference::BoggleRules rules)
      : words_(words), rules_(std::move(rules)), lexicon_(list_of(words), rules_of(rules_)) {}

  const Lexicon& lexicon() const { return lexicon_; }

  BoggleAnswer expected(const BoggleBoard& board) const {
    return reference::solve_boggle(board, words_, rules_);
  }

  Board convert(const BoggleBoard& rows) const {
    Board board;
    board.size = {static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
    for (const auto& row : rows) {
      for (const reference::BoggleTile& tile : row) {
        board.tiles.push_back(tile_of(tile.spellings, board));
        if (rules_.letter_values.empty()) continue;
        board.bonuses.push_back({static_cast<std::uint8_t>(tile.letter_bonus),
                                 static_cast<std::uint8_t>(tile.word_bonus)});
      }
    }
    return board;
  }

  // As far as `detail` goes; the rest is taken from `expected`.
  bool agrees(const Answer& answer, Detail detail, const BoggleAnswer& expected) const {
    BoggleAnswer got = expected;
    got.score = answer.score;
    if (detail != Detail::kScore) {
      got.words.clear();
      for (const WordId word : answer.words) got.words.emplace_back(lexicon_.spelling(word));
      for (const NodeId node : answer.word_nodes)
        got.words.emplace_back(lexicon_.spelling(lexicon_.trie().word_at(node)));
    }
    if (detail == Detail::kUnsortedWords) std::sort(got.words.begin(), got.words.end());
    if (detail == Detail::kPaths && answer.paths.size() != got.paths.size()) return false;
    for (std::size_t i = 0; detail == Detail::kPaths && i < got.paths.size(); ++i) {
      got.paths[i] = answer.path(i);
    }
    return answer.failure == Failure::kNone && answer.count == expected.words.size() &&
           got == expected;
  }

 private:
  static WordList list_of(const std::vector<std::string>& words) {
    WordList list;
    for (const std::string& word : std::set(words.begin(), words.end())) {
      list.spellings.push_back(word);
      list.keys.push_back(word);
    }
    return list;
  }

  static Rules rules_of(const reference::BoggleRules& plain) {
    Rules rules;
    rules.q = QTile::kQu;  // tiles are spelled out here, so this only allows the trie its shortcut
    rules.min_length = static_cast<int>(plain.min_length);
    rules.neighbours = plain.diagonals ? Neighbours::kEight : Neighbours::kFour;
    for (int length = 1; length <= 255; ++length) rules.points[length] = plain.points(length);
    rules.letter_values.insert(plain.letter_values.begin(), plain.letter_values.end());
    return rules;
  }

  // Of two spellings, the first is the longer, and the second is its first letter.
  Tile tile_of(const std::vector<std::string>& spellings, Board& board) const {
    if (spellings.empty()) return kHole;
    if (spellings[0] == "?") return kWildcard;
    std::string letters;
    for (const char c : spellings[0]) letters += static_cast<char>(lexicon_.alphabet().letter(c));
    if (letters.find(static_cast<char>(kNoLetter)) != std::string::npos) {
      return tile_of({spellings.begin() + 1, spellings.end()}, board);
    }
    if (letters.size() == 1) return static_cast<Letter>(letters[0]);
    return board.intern({letters, spellings.size() > 1});
  }

  std::vector<std::string> words_;
  reference::BoggleRules rules_;
  Lexicon lexicon_;
};

// What a random game may hold.
struct Mix {
  std::string_view letters = "abcdef";
  double holes = 0;
  double long_tiles = 0;
  double either_tiles = 0;
  double wildcards = 0;
  double bonuses = 0;
  int longest_walk = 7;
};

// Each kind of tile, or not, by the toss of a coin.
inline Mix any_mix(Random& random) {
  const auto maybe = [&](double share) { return random.chance(0.5) ? share : 0; };
  return {random.chance(0.3) ? kManyLetters : "quabcd",
          maybe(0.1),
          maybe(0.15),
          maybe(0.1),
          maybe(0.06),
          maybe(0.2),
          random.chance(0.5) ? 7 : 15};
}

inline BoggleBoard random_board(Size size, const Mix& mix, Random& random) {
  BoggleBoard board(size.rows, std::vector<reference::BoggleTile>(size.cols));
  for (auto& row : board) {
    for (reference::BoggleTile& tile : row) {
      const std::string first(1, random.pick(mix.letters));
      tile.spellings = {first};
      if (random.chance(mix.long_tiles)) tile.spellings = {first + random.pick(mix.letters)};
      if (random.chance(mix.either_tiles)) tile.spellings = {first + mix.letters[0], first};
      if (random.chance(mix.wildcards)) tile.spellings = {"?"};
      if (random.chance(mix.holes)) tile.spellings = {};
      if (random.chance(mix.bonuses)) tile.letter_bonus = random.between(2, 3);
      if (random.chance(mix.bonuses)) tile.word_bonus = random.between(2, 3);
    }
  }
  return board;
}

// What a random walk spells. It may cross itself or wrap round an edge, which makes a near miss.
// A long one tries not to, or it would never be a word of the board.
inline std::string walked_word(const BoggleBoard& board, const Mix& mix, Random& random) {
  const Size size{static_cast<int>(board.size()), static_cast<int>(board[0].size())};
  Cell cell{random.between(0, size.rows - 1), random.between(0, size.cols - 1)};
  std::set<Cell> visited;
  std::string word;
  const int steps = random.between(1, mix.longest_walk);
  for (int step = 0; step < steps; ++step) {
    const auto& spellings = board[cell.row][cell.col].spellings;
    const bool any = spellings.empty() || spellings[0] == "?";
    word += any ? std::string(1, random.pick(mix.letters)) : random.pick(spellings);
    visited.insert(cell);
    Cell next = cell;
    for (int tries = steps > 5 ? 6 : 1; tries > 0; --tries) {
      const Cell near{cell.row + random.between(-1, 1), cell.col + random.between(-1, 1)};
      next = {(near.row + size.rows) % size.rows, (near.col + size.cols) % size.cols};
      if (next == near && !visited.contains(next)) break;
    }
    cell = next;
  }
  return word;
}

inline Trial random_trial(const std::vector<BoggleBoard>& boards, const Mix& mix, Random& random) {
  std::vector<std::string> words;
  std::generate_n(std::back_inserter(words), 200,
                  [&] { return walked_word(random.pick(boards), mix, random); });
  reference::BoggleRules rules = reference::classic_rules();
  rules.min_length = random.between(1, 4);
  rules.diagonals = random.chance(0.7);
  for (const char letter : mix.bonuses > 0 ? mix.letters : "") {
    rules.letter_values[letter] = random.below(40);
  }
  return {words, rules};
}

// A random board of up to 7 rows, as the reference and the solver take it, with a game for it.
struct SmallBoardTrial {
  SmallBoardTrial(const Mix& mix, int most_cols, Random& random)
      : plain(random_board({random.between(1, 7), random.between(1, most_cols)}, mix, random)),
        trial(random_trial({plain}, mix, random)),
        board(trial.convert(plain)) {}

  BoggleBoard plain;
  Trial trial;
  Board board;
};

// The first way of solving that differs from the reference, or nothing.
inline std::string disagreement(const Trial& trial, const std::vector<BoggleBoard>& plain_boards) {
  std::vector<Board> boards;
  std::vector<BoggleAnswer> expected;
  for (const BoggleBoard& board : plain_boards) {
    boards.push_back(trial.convert(board));
    expected.push_back(trial.expected(board));
  }
  std::vector<Answer> answers(boards.size());
  for (const Kernel kernel : available_kernels()) {
    Solver solver(trial.lexicon(), kernel);
    for (const Detail detail :
         {Detail::kScore, Detail::kUnsortedWords, Detail::kWords, Detail::kPaths}) {
      solver.solve(boards, detail, answers);
      for (std::size_t i = 0; i < boards.size(); ++i) {
        const std::string place = " on board " + std::to_string(i);
        if (!trial.agrees(answers[i], detail, expected[i]))
          return kernel_name(kernel).data() + place;
      }
    }
  }
  return "";
}

inline std::string disagreement_on_any_mix(std::uint64_t seed) {
  Random random(seed);
  const Mix mix = any_mix(random);
  std::vector<BoggleBoard> boards(3);
  for (BoggleBoard& board : boards)
    board = random_board({random.between(1, 8), random.between(1, 8)}, mix, random);
  return disagreement(random_trial(boards, mix, random), boards);
}

}  // namespace gridwalk::boggle::trials
