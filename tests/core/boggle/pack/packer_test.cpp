#include "core/boggle/pack/packer.h"

#include <gtest/gtest.h>

#include <map>

#include "core/boggle/pack/annealing.h"
#include "core/boggle/pack/deduction.h"
#include "core/boggle/pack/laying.h"
#include "tests/reference/packing_reference.h"

namespace gridwalk::pack {
namespace {

using reference::Rows;
using reference::WordSet;

constexpr std::uint64_t kAmple = 2'000'000'000;

// A face is its letter's byte.
Rows rows_of(Size size, std::span<const Face> faces) {
  Rows rows(size.rows);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    rows[i / size.cols] += faces[i] == kBlankFace ? '.' : static_cast<char>(faces[i]);
  }
  return rows;
}

Rows outline_of(const Shape& shape) {
  std::vector<Face> faces(shape.size.cells());
  for (const std::uint32_t cell : shape.cells) faces[cell] = 'x';
  return rows_of(shape.size, faces);
}

Request brief_of(const WordSet& set) {
  static const generate::Die filler = [] {
    generate::Die die;
    for (const char letter : std::string("abz")) die.add(letter);
    return die;
  }();
  Request request{{{}}, set.diagonals ? Neighbours::kEight : Neighbours::kFour, set.tile, set.span};
  for (const std::string& word : set.words)
    request.spellings[0].emplace_back(word.begin(), word.end());
  request.filler = &filler;
  if (set.blocked.empty()) return request;
  request.is_spoiled = [set](Size size, std::span<const Face> faces) {
    return std::ranges::any_of(set.blocked, [&](const std::string& word) {
      return !reference::trails_of(rows_of(size, faces), word, set.diagonals).empty();
    });
  };
  return request;
}

std::string fault_of(const WordSet& set, const Layout& layout) {
  std::vector<reference::Trail> trails;
  for (const Path& path : layout.paths) {
    trails.emplace_back();
    for (const int place : path)
      trails.back().push_back({place / layout.size.cols, place % layout.size.cols});
  }
  return reference::fault_of_packing(set, rows_of(layout.size, layout.faces), trails);
}

std::string random_word(Random& random, int length, int letters) {
  std::string word(length, 'a');
  for (char& letter : word) letter += random.below(letters);
  return word;
}

WordSet random_set(Random& random, int letters, int longest) {
  WordSet set{{}, random.chance(0.6)};
  for (int n = random.between(1, 6); n > 0; --n) {
    set.words.push_back(random_word(random, random.between(2, longest), letters));
  }
  if (random.chance(0.25)) set.blocked = {random_word(random, 3, letters)};
  return set;
}

Shape random_shape(Random& random, std::size_t most_cells) {
  Shape shape = Shape::of_size(
      random.pick(std::array<Size, 6>{{{1, 5}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}}}));
  while (shape.cells.size() > most_cells || (shape.cells.size() > 3 && random.chance(0.2))) {
    shape.cells.erase(shape.cells.begin() + random.below(shape.cells.size()));
  }
  return shape;
}

// By itself, since the other searches would hide a board that it misses.
template <std::size_t kCells>
Status deduce(const WordSet& set, const Shape& shape, Random& random,
              std::uint64_t steps = kAmple) {
  const Request request = brief_of(set);
  const Ground<kCells> ground(shape, request.neighbours);
  const Demand demand(request.spellings[0], ground.most_around());
  Attempt attempt{request, request.spellings[0], shape, random, StepLimit(steps)};
  const Status status = Deduction<kCells>(attempt, ground, demand).run();
  EXPECT_EQ(status == Status::kFound ? fault_of(set, attempt.layout) : "", "");
  return status;
}

// Words that a random board has, so that there is a board for them.
WordSet walks_on(Size size, int letters, int count, bool diagonals, Random& random) {
  Rows board;
  for (int row = 0; row < size.rows; ++row)
    board.push_back(random_word(random, size.cols, letters));
  WordSet set{{}, diagonals};
  while (std::ssize(set.words) < count) {
    Rows left = board;
    std::string& word = set.words.emplace_back();
    Cell at{random.between(0, size.rows - 1), random.between(0, size.cols - 1)};
    word += std::exchange(left[at.row][at.col], '.');
    for (int tries = 0; tries < 30 && word.size() < 6; ++tries) {
      const Cell next{std::clamp(at.row + random.between(-1, 1), 0, size.rows - 1),
                      std::clamp(at.col + random.between(-1, 1), 0, size.cols - 1)};
      if (left[next.row][next.col] == '.' ||
          (!diagonals && next.row != at.row && next.col != at.col))
        continue;
      word += std::exchange(left[next.row][next.col], '.');
      at = next;
    }
  }
  return set;
}

TEST(Packer, FindsABoardExactlyWhereTryingEveryBoardDoes) {
  std::map<Status, int> seen;
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int letters = random.between(2, 4);
    const WordSet set = random_set(random, letters, 5);
    const Shape shape = random_shape(random, 10 - letters - set.blocked.size());
    const Status right =
        reference::can_pack(set, outline_of(shape)) ? Status::kFound : Status::kNone;
    ++seen[right];
    EXPECT_EQ(deduce<64>(set, shape, random), right);
    EXPECT_EQ(deduce<256>(set, shape, random), right);
    StepLimit budget(kAmple);
    const Packed packed = pack_into(brief_of(set), shape, budget, random);
    ASSERT_EQ(packed.status, right);
    if (right == Status::kNone) continue;
    EXPECT_EQ(fault_of(set, packed.layout), "");
    EXPECT_EQ(std::ranges::count(packed.layout.faces, kBlankFace) + shape.cells.size(),
              shape.size.cells());
  }
  EXPECT_GT(std::min(seen[Status::kFound], seen[Status::kNone]), 150);
}

TEST(Packer, NeverRulesOutABoardThatIsThere) {
  int found = 0;
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const Size size{random.between(2, 4), random.between(3, 4)};
    const WordSet set =
        walks_on(size, random.between(4, 26), random.between(4, 30), seed % 2 == 0, random);
    const Status status = deduce<64>(set, Shape::of_size(size), random, 2'000'000);
    EXPECT_NE(status, Status::kNone) << seed;
    found += status == Status::kFound ? 1 : 0;
  }
  EXPECT_GT(found, 450);
}

TEST(Packer, EachHeuristicGivesRightBoardsByItself) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const WordSet set = walks_on({3, 4}, 12, 5, seed % 2 == 0, random);
    const Request request = brief_of(set);
    Shape shape = Shape::of_size({5, 6});
    std::erase(shape.cells, seed % 30);
    const Ground<64> ground(shape, request.neighbours);
    Attempt laying{request, request.spellings[0], shape, random, StepLimit(kAmple / 100)};
    Attempt annealing = laying;
    ASSERT_TRUE(lay_words(laying)) << seed;
    ASSERT_TRUE(anneal_words(annealing, ground, Demand(request.spellings[0], ground.most_around())))
        << seed;
    EXPECT_EQ(fault_of(set, laying.layout) + fault_of(set, annealing.layout), "");
  }
}

TEST(Packer, CallsABoardMinimalOnlyIfNoSmallerRectangleHasOne) {
  int checked = 0;
  for (int seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    WordSet set = random_set(random, 3, 4);
    set.blocked.clear();
    StepLimit budget(seed % 5 == 0 ? 1 : kAmple);
    const Packed packed = pack_tightly(brief_of(set), budget, random);
    ASSERT_EQ(packed.status, Status::kFound);
    EXPECT_EQ(fault_of(set, packed.layout), "");
    EXPECT_TRUE(packed.minimal || seed % 5 == 0);
    const auto cells = static_cast<int>(packed.layout.size.cells());
    if (!packed.minimal || cells > 9) continue;
    ++checked;
    for (int rows = 1; rows * rows < cells; ++rows) {
      for (int cols = rows; rows * cols < cells; ++cols) {
        EXPECT_FALSE(reference::can_pack(set, Rows(rows, std::string(cols, 'x'))));
      }
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Packer, TilesExactlyWhereTryingEveryBoardDoes) {
  std::map<Status, int> seen;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int letters = random.between(2, 4);
    const Shape shape = random_shape(random, 7);
    WordSet set{.words = {}, .diagonals = random.chance(0.6), .tile = true};
    for (auto left = static_cast<int>(shape.cells.size()); left > 0;
         left -= set.words.back().size()) {
      set.words.push_back(random_word(random, std::min(left, random.between(2, 6)), letters));
    }
    if (random.chance(0.5)) set.span = random.below(set.words.size());
    if (letters == 2 && random.chance(0.3)) set.blocked = {random_word(random, 4, letters)};
    StepLimit budget(kAmple);
    const Packed packed = pack_into(brief_of(set), shape, budget, random);
    ++seen[packed.status];
    ASSERT_EQ(packed.status,
              reference::can_pack(set, outline_of(shape)) ? Status::kFound : Status::kNone);
    EXPECT_EQ(packed.status == Status::kFound ? fault_of(set, packed.layout) : "", "");
  }
  EXPECT_GT(std::min(seen[Status::kFound], seen[Status::kNone]), 80);
}

TEST(Packer, PacksAndTilesBoardsOfEveryWidthOfBitboard) {
  for (const Size size : {Size{8, 6}, {8, 8}, {9, 12}, {17, 18}}) {
    for (const bool tile : {false, true}) {
      Random random(size.cells());
      WordSet set{.words = {random_word(random, std::min(size.rows, size.cols) + 2, 26)},
                  .tile = tile};
      for (auto left = size.cells() - set.words[0].size(); left > 0;
           left -= set.words.back().size()) {
        set.words.push_back(random_word(random, left < 13 ? left : random.between(5, 8), 26));
      }
      if (tile) set.span = 0;
      StepLimit budget(kAmple);
      const Packed packed = pack_into(brief_of(set), Shape::of_size(size), budget, random);
      ASSERT_EQ(packed.status, Status::kFound) << size.rows << " " << tile;
      EXPECT_EQ(fault_of(set, packed.layout), "");
    }
  }
}

TEST(Packer, IsUndecidedAndNeverWrongWhereverTheBudgetEnds) {
  Random random(1);
  const WordSet packed = walks_on({4, 4}, 20, 12, true, random);
  const WordSet tiled{
      .words = {"stale", "wind", "frost", "blizzard", "ox"}, .tile = true, .span = 3};
  for (const auto& [set, size] : {std::pair{packed, Size{4, 4}}, {tiled, {4, 6}}}) {
    std::map<Status, int> seen;
    for (std::uint64_t steps = 1; steps < kAmple / 10; steps += steps / 2 + 1) {
      StepLimit budget(steps);
      const Packed result = pack_into(brief_of(set), Shape::of_size(size), budget, random);
      ++seen[result.status];
      EXPECT_EQ(result.status == Status::kFound ? fault_of(set, result.layout) : "", "");
    }
    EXPECT_EQ(seen[Status::kNone], 0);
    EXPECT_GT(std::min(seen[Status::kFound], seen[Status::kUndecided]), 0);
  }
}

}  // namespace
}  // namespace gridwalk::pack
