// A small random list and rules, as the reference and as a proof have them.
#pragma once

#include <string>
#include <vector>

#include "core/boggle/generate/faces.h"
#include "tests/core/boggle/trial.h"

namespace gridwalk::prove::trials {

class RandomGame {
 public:
  // Face i + 1 is letters[i]. The tile q spells q, qu or either.
  RandomGame(std::string letters, const std::vector<std::string>& words,
             reference::BoggleRules rules, std::vector<std::string> q_spellings = {"q"})
      : letters_(std::move(letters)), q_(std::move(q_spellings)), trial_(words, std::move(rules)) {}

  static reference::BoggleRules any_rules(std::string_view letters, Random& random) {
    reference::BoggleRules rules;
    rules.min_length = random.between(1, 3);
    rules.diagonals = random.chance(0.7);
    std::vector<std::uint64_t> table(256);
    const std::uint64_t step = random.chance(0.3) ? 100 : 1;
    const std::uint64_t most = random.chance(0.3) ? 5000 : 12;
    for (std::uint64_t& points : table) points = step * random.below(most);
    rules.points = [table](std::size_t length) { return table[length]; };
    if (random.chance(0.7)) return rules;
    for (const char letter : letters) rules.letter_values[letter] = random.below(10);
    return rules;
  }

  static std::vector<std::string> any_q(Random& random) {
    return random.pick(std::vector<std::vector<std::string>>{{"q"}, {"qu"}, {"qu", "q"}});
  }

  generate::Palette palette() const {
    std::vector<generate::Face> faces(letters_.size() + 1);
    std::iota(faces.begin(), faces.end(), 0);
    return {&trial_.lexicon(),
            trial_.convert(board_of({1, static_cast<int>(faces.size())}, faces))};
  }

  reference::BoggleBoard board_of(Size size, const std::vector<generate::Face>& faces) const {
    reference::BoggleBoard board(size.rows, std::vector<reference::BoggleTile>(size.cols));
    for (std::size_t cell = 0; cell < faces.size(); ++cell) {
      if (faces[cell] == generate::kBlankFace) continue;
      const char letter = letters_[faces[cell] - 1];
      board[cell / size.cols][cell % size.cols].spellings =
          letter == 'q' ? q_ : std::vector{std::string(1, letter)};
    }
    return board;
  }

  std::uint64_t score(Size size, const std::vector<generate::Face>& faces) const {
    return trial_.expected(board_of(size, faces)).score;
  }

 private:
  std::string letters_;
  std::vector<std::string> q_;
  boggle::trials::Trial trial_;
};

}  // namespace gridwalk::prove::trials
