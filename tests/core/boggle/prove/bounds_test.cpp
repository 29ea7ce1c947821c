#include "core/boggle/prove/bounds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <map>

#include "core/boggle/prove/terms/terms.h"
#include "tests/core/boggle/prove/random_game.h"

namespace gridwalk::prove {
namespace {

using trials::RandomGame;

// A board, a list that it is rich in, and a class around it.
struct Setting {
  Setting(Size size, const std::string& letters, Random& random)
      : faces(random_faces(size, letters.size(), random)),
        game(game_for(size, letters, random)),
        levels(size, game.palette().lexicon->rules().neighbours),
        vocabulary(game.palette(), size.cells(),
                   std::max<std::uint64_t>(game.score(size, faces), 1)) {
    const int widest = random.chance(0.5) ? 12 : 60;
    for (const int cell : levels.cells) {
      const auto letter = static_cast<int>(std::ranges::find(vocabulary.faces(), faces[cell]) -
                                           vocabulary.faces().begin());
      const int width = random.between(1, widest);
      const int first = std::max(0, letter - random.between(0, width - 1));
      const int end = std::min<int>(first + width, letters.size());
      boards.spans.push_back({static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(end)});
      places.push_back(letter - first);
    }
  }

  static std::vector<generate::Face> random_faces(Size size, int letters, Random& random) {
    std::vector<generate::Face> faces(size.cells());
    for (generate::Face& face : faces) face = random.between(1, letters);
    return faces;
  }

  RandomGame game_for(Size size, const std::string& letters, Random& random) const {
    const std::vector<std::string> q = RandomGame::any_q(random);
    const auto board = RandomGame(letters, {letters}, {}, q).board_of(size, faces);
    const boggle::trials::Mix mix{.letters = letters, .longest_walk = letters.size() > 6 ? 16 : 6};
    std::vector<std::string> words{letters};
    for (int i = 0; i < 100; ++i) {
      words.push_back(boggle::trials::walked_word(board, mix, random));
      words.push_back(words.back());
      words.back()[random.below(words.back().size())] = random.pick(letters);
    }
    return {letters, words, RandomGame::any_rules(letters, random), q};
  }

  std::vector<generate::Face> faces;
  RandomGame game;
  Levels levels;
  Vocabulary vocabulary;  // whose target is the board's score
  BoardClass boards;
  std::vector<int> places;
};

// The terms of a class, in the order of all their digits.
struct Listed {
  Listed(const Levels& levels, const Vocabulary& vocabulary, const BoardClass& boards)
      : layout(boards) {
    Terms(vocabulary, list).list(boards, levels.adjacent, layout);
    terms = list.sorted(0, layout.offset[layout.levels]);
  }

  KeyLayout layout;
  TermList list{1 << 16};
  std::span<const Term> terms;
};

// The weight of the terms that fit a prefix, if each set of them may choose its own later letters.
int plain_bound(const std::vector<Term>& terms, const KeyLayout& layout, Prefix prefix, int fixed,
                int level) {
  int sum = 0;
  std::map<int, std::vector<Term>> by_digit;
  for (const Term& term : terms) {
    if (level < 0) {
      sum += static_cast<std::uint8_t>(term.tag);
      continue;
    }
    const int digit = layout.digit(term.key, level);
    const int given = layout.digit(prefix, level);
    if (level >= fixed) {
      by_digit[digit].push_back(term);
    } else if (digit == given || (digit == 0 && (term.tag & Term::veto(level, given)) == 0)) {
      by_digit[0].push_back(term);
    }
  }
  int best = 0;
  for (const auto& [digit, some] : by_digit) {
    const int bound = plain_bound(some, layout, prefix, fixed, level - 1);
    digit == 0 ? sum += bound : best = std::max(best, bound);
  }
  return sum + best;
}

// Checks the bound of each prefix of the board, with other parents around its own.
void expect_bounds_along(const Setting& setting, Random& random) {
  const Listed listed(setting.levels, setting.vocabulary, setting.boards);
  const KeyLayout& layout = listed.layout;
  Prefix board = 0;
  std::array<Prefix, 3> others{};
  for (int level = 0; level < layout.levels; ++level) {
    board |= layout.key(level, std::min(setting.places[level] + 1, layout.digits[level]));
    for (Prefix& other : others)
      other |= layout.key(level, random.between(1, layout.digits[level]));
  }
  Bounds bounds(random.pick(available_kernels()),
                random.chance(0.5) ? BlockKernel::kMostTerms : random.between(20, 200));
  int before = INT_MAX;
  for (int level = 0; level < layout.levels;) {
    const Lanes lanes = bounds.lanes_from(layout, level);
    std::vector<Prefix> parents{others[0], others[1], board, others[2]};
    for (Prefix& parent : parents) parent &= layout.below(level);
    level = lanes.end_level;
    const Prefix prefix = board & layout.below(level);
    const auto survives = [&](int least) {
      const auto survivors = bounds.survivors(listed.terms, {layout, lanes, parents}, least);
      return std::ranges::count(survivors, prefix) > 0;
    };
    const int bound = plain_bound({listed.terms.begin(), listed.terms.end()}, layout, prefix, level,
                                  layout.levels - 1);
    EXPECT_GE(bound, setting.vocabulary.target());
    EXPECT_LE(bound, std::exchange(before, bound));
    EXPECT_TRUE(survives(std::min(bound, UINT16_MAX)));
    EXPECT_FALSE(survives(bound + 1));
  }
}

TEST(Bounds, AreNeverBelowABoardOfTheClassAndFallAsCellsAreFixed) {
  const std::vector<Size> sizes{{1, 5}, {2, 2}, {2, 3}, {3, 3}, {4, 3}, {2, 7}, {4, 4}, {1, 16}};
  Random random(1);
  int checked = 0;
  for (int round = 0; round < 120; ++round) {
    SCOPED_TRACE(round);
    const std::string_view letters = random.chance(0.5) ? boggle::trials::kManyLetters : "quabcd";
    const Size size = sizes[round % sizes.size()];
    const Setting setting(size, std::string(letters), random);
    if (setting.game.score(size, setting.faces) == 0) continue;
    try {
      expect_bounds_along(setting, random);
      ++checked;
    } catch (const TooLarge&) {
      continue;
    }
  }
  EXPECT_GT(checked, 70);
}

// Each word is worth a point, and the class has just this board.
class OneBoard : public testing::Test {
 protected:
  std::pair<std::size_t, int> terms_and_bound(Size size, std::string_view board) const {
    const Levels levels(size, Neighbours::kEight);
    BoardClass boards;
    for (const int cell : levels.cells) {
      const std::uint8_t letter = vocabulary.faces()[0] == board[cell] - 'a' + 1 ? 0 : 1;
      boards.spans.push_back({letter, static_cast<std::uint8_t>(letter + 1)});
    }
    const Listed listed(levels, vocabulary, boards);
    return {listed.terms.size(),
            plain_bound({listed.terms.begin(), listed.terms.end()}, listed.layout,
                        listed.layout.below(levels.count()), levels.count(), levels.count() - 1)};
  }

  const RandomGame game{"ab", {"aab", "aba", "bbb"}, {}};
  const Vocabulary vocabulary{game.palette(), 5, 100};
};

TEST_F(OneBoard, ListsAWordOnceForEachSetOfCells) {
  EXPECT_EQ(terms_and_bound({2, 2}, "aabb").first, 4);
  EXPECT_EQ(terms_and_bound({2, 2}, "bbba").first, 1);
}

TEST_F(OneBoard, CountsOneOfThePathsThatDifferByAStep) {
  EXPECT_EQ(terms_and_bound({2, 2}, "aabb").second, 2);
  EXPECT_EQ(terms_and_bound({2, 2}, "bbbb").second, 1);
  EXPECT_EQ(terms_and_bound({1, 5}, "bbbbb").second, 3) << "no step of a row can move";
}

}  // namespace
}  // namespace gridwalk::prove
