#include "core/boggle/prove/classes/class_list.h"

#include <gtest/gtest.h>

#include "tests/core/boggle/prove/random_game.h"

namespace gridwalk::prove {
namespace {

constexpr std::string_view kAnimalLetters = "abcdefghiklmnoprstuw";

const trials::RandomGame& animals() {
  static const trials::RandomGame game(
      std::string(kAnimalLetters),
      {"cat", "dog", "bird", "fish", "horse", "mouse", "snake", "tiger", "lion", "rat", "bat",
       "hen", "cow", "pig", "seal", "mole", "ram"},
      reference::classic_rules());
  return game;
}

// Checkpoints and shards count the classes, so these values are part of the stored format.
TEST(ClassList, KeepsItsClassesAndTheirOrder) {
  std::string summary;
  for (const Size size : {Size{1, 5}, Size{3, 3}, Size{4, 3}, Size{2, 7}}) {
    const Levels levels(size, Neighbours::kEight);
    const Vocabulary vocabulary(animals().palette(), size.cells(), 10);
    const ClassList classes(levels, vocabulary);
    std::uint64_t hash = 0;
    for (const generate::Face face : vocabulary.faces()) hash = scramble(hash + face);
    for (const int cell : levels.cells) hash = scramble(hash + cell);
    for (std::size_t i = 0; i < classes.size(); ++i) {
      const BoardClass boards = classes[i];
      for (const Span span : boards.spans) hash = scramble(hash + (span.first << 8 | span.end));
    }
    summary += std::to_string(classes.size()) + ":" + std::to_string(hash % 1'000'000) + " ";
  }
  EXPECT_EQ(summary, "18:348461 63:414877 1863:21438 237411:637086 ");
}

TEST(Vocabulary, FindsTheVowelsOfAList) {
  const Vocabulary vocabulary(animals().palette(), 9, 10);
  std::string vowels;
  for (int i = 0; i < vocabulary.vowels(); ++i) vowels += kAnimalLetters[vocabulary.faces()[i] - 1];
  EXPECT_EQ(vowels, "aoei");
}

}  // namespace
}  // namespace gridwalk::prove
