#include <gmock/gmock.h>

#include "engine/base/errors.h"
#include "engine/puzzles/boggle/game.h"
#include "tests/support/sandbox.h"

namespace gridwalk::boggle {
namespace {

boggle::Rules rules_of_text(const std::string& json) {
  const testing_support::Sandbox box;
  box.write("rules.json", json);
  return load_rules({box.path("rules.json")});
}

std::vector<std::uint64_t> points_from_4_to_10(const std::string& name) {
  std::vector<std::uint64_t> points;
  for (int length = 4; length <= 10; ++length) {
    points.push_back(load_rules({name}).points_for_length(length));
  }
  return points;
}

TEST(RulesFile, BuiltInGamesHaveTheirPointTables) {
  using testing::ElementsAre;
  EXPECT_THAT(points_from_4_to_10("boggle"), ElementsAre(1, 2, 3, 5, 11, 11, 11));
  EXPECT_THAT(points_from_4_to_10("big"), ElementsAre(1, 2, 3, 5, 11, 11, 11));
  EXPECT_THAT(points_from_4_to_10("super-big"), ElementsAre(1, 2, 3, 5, 11, 18, 20));
  EXPECT_THAT(points_from_4_to_10("word-hunt"),
              ElementsAre(400, 800, 1400, 1800, 2200, 2600, 3000));
  EXPECT_THAT(points_from_4_to_10("ruzzle"), ElementsAre(0, 5, 10, 15, 20, 25, 25));
}

TEST(RulesFile, BuiltInGamesAreTheSameAsAFile) {
  for (const char* name : {"boggle", "plain", "big", "super-big", "word-hunt", "ruzzle"}) {
    const std::string json = to_json(load_rules({name}));
    EXPECT_TRUE(rules_of_text(json) == load_rules({name})) << json;
  }
}

TEST(RulesFile, ChangesItsBaseWhereverThatIsNamed) {
  const boggle::Rules rules =
      rules_of_text("\xef\xbb\xbf{\"letter_values\": {\"Z\": 8},\r\n\"base\": \"ruzzle\"}");
  EXPECT_EQ(rules.letter_values.at('z'), 8U);
  EXPECT_EQ(rules.letter_values.at('q'), 10U);
  EXPECT_EQ(rules.min_length, 2);
}

TEST(RulesFile, NamesTheKeyOfAMistake) {
  for (const auto& [json, key] : std::vector<std::pair<std::string, std::string>>{
           {R"({"min_lenght": 3})", "\"min_lenght\""},
           {R"({"min_length": 0})", "\"min_length\""},
           {R"({"q": "qu", "q": "plain"})", "\"q\""},
           {R"({"neighbours": 6})", "\"neighbours\""},
           {R"({"base": "scrabble"})", "\"base\""},
           {R"({"points": [1, 2]})", "\"points\""},
           {R"({"points": {"three": 1}})", "\"points.three\""},
           {R"({"points": {"3": -1}})", "\"points.3\""},
           {R"({"letter_values": {"ab": 1, "B": 2}})", "\"letter_values.B\""},
           {R"({"points": )", "valid JSON"}}) {
    EXPECT_THAT([text = json] { rules_of_text(text); },
                testing::ThrowsMessage<UsageError>(testing::HasSubstr(key)));
  }
}

}  // namespace
}  // namespace gridwalk::boggle
