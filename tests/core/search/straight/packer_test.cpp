#include "core/search/straight/packer.h"

#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "core/search/straight/near_misses.h"
#include "tests/core/search/boards.h"
#include "tests/core/search/straight/lines.h"
#include "tests/support/seeded_property.h"

namespace gridwalk::straight {
namespace {

using testing_support::any_between;

// The packer numbers its letters from 1.
std::string in_numbers(std::string text) {
  for (char& letter : text) letter -= 'a' - 1;
  return text;
}

search::Rows rows_of_packer(const Packer& packer) {
  const GridView board = packer.board();
  search::Rows rows;
  for (int row = 0; row < board.size.rows; ++row)
    rows.emplace_back(board.text + row * board.stride(), board.size.cols);
  return rows;
}

struct SheetTrial {
  Request request{.alphabet_size = 26};
  Packer packer{best_kernel()};

  explicit SheetTrial(const std::set<std::string>& words) {
    for (const std::string& word : words)
      request.filler += request.words.emplace_back(in_numbers(word));
    request.unique = request.words;
  }

  Status pack(const generate::Shape& shape, std::uint64_t seed, std::uint64_t steps = 300'000) {
    search::Budget budget(steps);
    Random random(seed);
    return packer.pack(request, shape, budget, random);
  }

  // How many words each cell has.
  std::map<std::pair<int, int>, int> uses() const {
    std::map<std::pair<int, int>, int> uses;
    for (int word = 0; word < std::ssize(request.words); ++word) {
      for (const auto& cell : cells_of(packer.line_of(word))) ++uses[cell];
    }
    return uses;
  }

  // Of the lines that spell `text`, those that lie along no longer word, nor along its reverse.
  std::vector<reference::Line> readings(const std::string& text) const {
    std::vector<reference::Line> lines;
    for (reference::Line line :
         reference::lines_that_spell(rows_of_packer(packer), text, steps_of(kAllDirections))) {
      std::ranges::sort(line);
      bool is_within = false;
      for (int word = 0; word < std::ssize(request.words); ++word) {
        reference::Line cells = cells_of(packer.line_of(word));
        std::ranges::sort(cells);
        is_within |= request.words[word] != text && std::ranges::includes(cells, line);
      }
      if (!is_within) lines.push_back(line);
    }
    return lines;
  }
};

std::set<std::string> random_words(std::size_t count, int shortest, int longest,
                                   std::string_view letters, Random& random) {
  std::set<std::string> words;
  while (words.size() < count)
    words.insert(search::random_letters(random.between(shortest, longest), letters, random));
  return words;
}

constexpr std::string_view kEnglishLike = "eeeeeeessssiiiiaaaarrrnnntttooolllccdduupmghbyfvkw";

TEST(StraightPacker, PutsEachWordOnceOnAnyShapeAndKeepsTheOtherPromises) {
  int found = 0;
  testing_support::expect_property([&] {
    Random random(any_between(0, 1 << 30));
    SheetTrial trial(random_words(random.between(1, 8), 1, 5, "abcde", random));
    Request& request = trial.request;
    request.directions = any_between(1, 255);
    request.secret = in_numbers(search::random_letters(random.between(0, 6), "wxyz", random));
    generate::BlockedWords::Folding same{};
    std::iota(same.begin(), same.end(), 0);
    const std::string blocked_word = in_numbers(search::random_letters(3, "abc", random));
    const generate::BlockedWords blocked({blocked_word}, same);
    request.blocked = &blocked;
    auto shape = generate::Shape::of_size({random.between(5, 11), random.between(5, 11)});
    std::erase_if(shape.cells, [&](auto) { return random.chance(0.05); });
    if (trial.pack(shape, random.next()) != Status::kFound) return;
    ++found;

    const search::Rows rows = rows_of_packer(trial.packer);
    for (int i = 0; i < std::ssize(request.words); ++i) {
      const std::string& word = request.words[i];
      reference::Line cells = cells_of(trial.packer.line_of(i));
      const auto allowed = reference::lines_that_spell(rows, word, steps_of(request.directions));
      const std::string backwards(word.rbegin(), word.rend());
      RC_ASSERT(request.directions[trial.packer.line_of(i).direction]);
      RC_ASSERT(allowed.contains(cells) ||
                (word == backwards && allowed.contains({cells.rbegin(), cells.rend()})));
      std::ranges::sort(cells);
      const bool has_mirror = word != backwards && std::ranges::count(request.words, backwards) > 0;
      RC_ASSERT(trial.readings(word) == std::vector(1, cells) ||
                (has_mirror && trial.readings(word).empty()));
    }
    RC_ASSERT(std::ranges::count(request.words, blocked_word) > 0 ||
              trial.readings(blocked_word).empty());
    std::string unused;
    const auto uses = trial.uses();
    for (int place = 0; std::cmp_less(place, shape.size.cells()); ++place) {
      const int row = place / shape.size.cols;
      const int col = place % shape.size.cols;
      RC_ASSERT((rows[row][col] != 0) ==
                std::ranges::binary_search(shape.cells, place, std::less()));
      if (rows[row][col] != 0 && !uses.contains({row, col})) unused += rows[row][col];
    }
    RC_ASSERT(unused.starts_with(request.secret));
  });
  EXPECT_GT(found, 90);
}

TEST(StraightPacker, FitsTwentyWordsIn15x15EveryTimeCrossingAndInAllDirections) {
  Random random(1);
  int crossings = 0;
  for (int seed = 0; seed < 300; ++seed) {
    SheetTrial trial(random_words(20, 5, 10, kEnglishLike, random));
    ASSERT_EQ(trial.pack(generate::Shape::of_size({15, 15}), seed, 10'000'000), Status::kFound);
    std::array<int, 8> uses{};
    for (int word = 0; word < 20; ++word) ++uses[trial.packer.line_of(word).direction];
    EXPECT_LE(std::ranges::max(uses), 3);
    EXPECT_GE(uses[2] + uses[3] + uses[6] + uses[7], 7);
    for (const auto& [cell, words] : trial.uses()) crossings += words - 1;
  }
  EXPECT_GT(crossings, 6 * 300);
}

TEST(StraightPacker, SpreadsAFewWordsOverEveryQuarterOfALargeGrid) {
  Random random(2);
  for (int seed = 0; seed < 50; ++seed) {
    SheetTrial trial(random_words(12, 5, 8, kEnglishLike, random));
    ASSERT_EQ(trial.pack(generate::Shape::of_size({30, 30}), seed), Status::kFound);
    std::set<std::pair<int, int>> quarters;
    for (const auto& [cell, words] : trial.uses())
      quarters.emplace(cell.first / 15, cell.second / 15);
    EXPECT_EQ(quarters.size(), 4U);
  }
}

TEST(StraightPacker, AWordAndItsReverseShareTheirCellsOnlyIfBothWaysAreAllowed) {
  SheetTrial trial({"stop", "pots"});
  ASSERT_EQ(trial.pack(generate::Shape::of_size({6, 6}), 1), Status::kFound);
  EXPECT_EQ(trial.packer.line_of(0), trial.packer.line_of(1).reversed());
  trial.request.directions = 0b11;
  ASSERT_EQ(trial.pack(generate::Shape::of_size({6, 6}), 1), Status::kFound);
  EXPECT_GE(trial.uses().size(), 7U);
}

TEST(StraightPacker, SaysWhyThereIsNoSheet) {
  const auto shape = generate::Shape::of_size({3, 3});
  EXPECT_EQ(SheetTrial({"abcd"}).pack(shape, 1), Status::kWordTooLong);
  EXPECT_EQ(SheetTrial({"abc", "def", "ghi", "jkl"}).pack(shape, 1), Status::kTooManyLetters);
  SheetTrial crowded({"abc", "bca", "def", "ghi"});
  EXPECT_EQ(crowded.pack(shape, 1), Status::kNoRoom);
  EXPECT_EQ(crowded.packer.most_placed(), 3);
  SheetTrial secret({"abc", "cba", "ab", "ba", "cc"});
  secret.request.secret = in_numbers("uvwxyz");
  EXPECT_EQ(secret.pack(shape, 1), Status::kNoRoomForSecret);
  SheetTrial one_letter({"aa"});
  one_letter.request.alphabet_size = 1;
  EXPECT_EQ(one_letter.pack(shape, 1), Status::kStrayWords);
}

TEST(NearMisses, HaveTheWordOnceOrNotAtAllBesideALineWithOneWrongLetter) {
  testing_support::expect_property([] {
    Random random(any_between(0, 1 << 30));
    const NearMissRequest request{generate::Shape::of_size({8, 8}), Directions(any_between(1, 255)),
                                  8, 2, random.chance(0.5)};
    const std::string word =
        in_numbers(search::random_letters(random.between(4, 6), "abcdefgh", random));
    const bool is_true = random.chance(0.5);
    Packer packer(best_kernel());
    RC_PRE(pack_near_misses(request, word, is_true, packer, random));
    const search::Rows rows = rows_of_packer(packer);
    for (const Directions directions : {request.directions, kAllDirections})
      RC_ASSERT(reference::lines_that_spell(rows, word, steps_of(directions)).size() ==
                (is_true ? 1U : 0U));
    std::size_t misses = 0;
    for (std::size_t i = 0; i < 8 * word.size(); ++i) {
      std::string miss = word;
      miss[i / 8] = static_cast<char>(i % 8 + 1);
      if (miss != word)
        misses += reference::lines_that_spell(rows, miss, steps_of(request.directions)).size();
    }
    RC_ASSERT(misses >= 1U);
  });
}

}  // namespace
}  // namespace gridwalk::straight
