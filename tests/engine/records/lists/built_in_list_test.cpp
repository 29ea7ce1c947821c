#include <gmock/gmock.h>

#include "engine/io/checksum.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk {
namespace {

// A seed means the same on every system only while these hold. A list that changes needs a row in
// engine/run/pipeline/revisions.h.
TEST(BuiltInList, HasTheSameWordsEverywhere) {
  EXPECT_EQ(built_in_list(Tier::kCommon, {}).hash, "b2435a90bc62cf7a");
  EXPECT_EQ(built_in_list(Tier::kGame, {}).hash, "bc0cf21213c38994");
  EXPECT_EQ(built_in_list(Tier::kAccepted, {}).hash, "e6f058b6f463d299");
  EXPECT_EQ(built_in_list(Tier::kGame, {.proper_names = true}).hash, "84183fcb60a085d0");
  std::string offensive;
  for (const std::string& word : offensive_words()) offensive += word + " ";
  EXPECT_EQ(hash_of(offensive), "5c384b7b4059273c");
}

TEST(BuiltInList, HasEachWordInItsTierAndThoseAbove) {
  const std::array tiers{built_in_list(Tier::kCommon, {}), built_in_list(Tier::kGame, {}),
                         built_in_list(Tier::kAccepted, {})};
  EXPECT_EQ(filter_list(tiers[0], tiers[1], false).words.size(), 0U);
  EXPECT_EQ(filter_list(tiers[1], tiers[2], false).words.size(), 0U);
  const auto tiers_with = [&](std::string_view word) {
    return std::ranges::count_if(tiers, [&](const auto& tier) { return has_spelling(tier, word); });
  };
  for (const char* const word : {"cat", "spit", "jig", "grass", "cocktail", "color", "café"})
    EXPECT_EQ(tiers_with(word), 3) << word;
  for (const char* const word : {"awl", "orc"}) EXPECT_EQ(tiers_with(word), 2) << word;
  for (const char* const word : {"tae", "colour", "cs"}) EXPECT_EQ(tiers_with(word), 1) << word;
  for (const char* const word : {"rte", "hgt", "lii", "etc", "london", "shit", "sluts"})
    EXPECT_EQ(tiers_with(word), 0) << word;
}

TEST(OffensiveWords, AreInPlainLettersAndEachOnce) {
  const std::span<const std::string> words = offensive_words();
  EXPECT_THAT(words, testing::Each(testing::MatchesRegex("[a-z]{3,20}")));
  EXPECT_EQ(std::ranges::adjacent_find(words), words.end());
}

}  // namespace
}  // namespace gridwalk
