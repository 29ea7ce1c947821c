#include "core/boggle/prove/bound_tree.h"

#include <gtest/gtest.h>

#include <algorithm>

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

// The bounds on the way to the board, with other letters tried beside it.
std::vector<int> bounds_along(const Setting& setting, Kernel kernel, Random random) {
  BoundTree bounds(setting.levels, setting.vocabulary, kernel, 1 << 24);
  Edge tree = bounds.build(setting.boards);
  std::vector<int> along{tree.bound()};
  for (int level = 0; level < setting.levels.count(); ++level) {
    Edge other = bounds.fix(tree, level, random.below(setting.boards.spans[level].size()));
    bounds.tighten(other, random.between(0, other.bound()));
    tree = bounds.fix(tree, level, setting.places[level]);
    bounds.tighten(tree, random.chance(0.5) ? 0 : random.between(0, tree.bound()));
    along.push_back(tree.bound());
  }
  return along;
}

TEST(BoundTree, IsNeverBelowABoardOfItsClassAndFallsAsCellsAreFixed) {
  const std::vector<Size> sizes{{1, 5}, {2, 2}, {2, 3}, {3, 3}, {4, 3}, {2, 7}, {4, 4}, {1, 16}};
  Random random(1);
  int checked = 0;
  for (int round = 0; round < 160; ++round) {
    const std::string_view letters = random.chance(0.5) ? boggle::trials::kManyLetters : "quabcd";
    const Size size = sizes[round % sizes.size()];
    const Setting setting(size, std::string(letters), random);
    if (setting.game.score(size, setting.faces) == 0) continue;
    try {
      const std::vector<int> along = bounds_along(setting, Kernel::kPortable, Random(round));
      EXPECT_GE(along.back(), setting.vocabulary.target()) << round;
      EXPECT_TRUE(std::ranges::is_sorted(along, std::greater())) << round;
      EXPECT_EQ(bounds_along(setting, best_kernel(), Random(round)), along) << round;
      ++checked;
    } catch (const TooLarge&) {
      continue;
    }
  }
  EXPECT_GT(checked, 140);
}

TEST(BoundTree, CountsAWordOnceForEachSetOfCells) {
  const RandomGame game("ab", {"aab", "aba", "bbb"}, {});
  const Levels levels({2, 2}, Neighbours::kEight);
  const Vocabulary vocabulary(game.palette(), 4, 100);
  const auto a = static_cast<std::uint8_t>(vocabulary.faces()[0] == 1 ? 0 : 1);
  const Span only_a{a, static_cast<std::uint8_t>(a + 1)};
  const Span only_b{static_cast<std::uint8_t>(1 - a), static_cast<std::uint8_t>(2 - a)};
  BoundTree bounds(levels, vocabulary, Kernel::kPortable, 1 << 16);
  EXPECT_EQ(bounds.build({{only_a, only_a, only_b, only_b}}).bound(), 4);
  EXPECT_EQ(bounds.build({{only_b, only_b, only_b, only_a}}).bound(), 1);
}

}  // namespace
}  // namespace gridwalk::prove
