// Accents, ligatures, Turkish, and letters that the rules give no value.

#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

class LettersOfGames : public ProgramTest {
 protected:
  Ran solve(const std::string& list, const std::string& options) const {
    box.write("list", list);
    return box.run("gridwalk boggle --dict list --fields score,words " + options);
  }

  static std::size_t warnings_in(const Ran& ran) {
    return std::ranges::count_if(split(ran.log, '\n'), [](const std::string& line) {
      return line.find("warning") != std::string::npos;
    });
  }
};

TEST_F(LettersOfGames, SpellingsOnTheSameTilesCountOnce) {
  const std::string list = "côté\ncote\ncoté\ncôte\n";
  EXPECT_EQ(solve(list, "--fold-accents --board co/et").out,
            "{\"score\":1,\"words\":[\"cote\"]}\n");
  EXPECT_EQ(output_of("gridwalk verify boggle --dict list --fold-accents --fields ok",
                      R"({"board":"co/et","count":1,"words":["côté"]})"),
            "{\"ok\":true}\n");
}

TEST_F(LettersOfGames, ALigatureMatchesItsLetters) {
  EXPECT_EQ(solve("cœur\nex-æquo\nsæc\n", "--fold-accents --board coea/xrus").out,
            "{\"score\":2,\"words\":[\"cœur\"]}\n");
  EXPECT_EQ(solve("sæt\n", "--fold-accents --board sa/et").out,
            "{\"score\":1,\"words\":[\"sæt\"]}\n");
  EXPECT_EQ(solve("sæt\n", "--fold-accents --distinct Æ --board sa/et").out,
            "{\"score\":0,\"words\":[]}\n");
}

TEST_F(LettersOfGames, DistinctLettersKeepTheirAccents) {
  const std::string list = "caña\ncana\ncafé\n";
  const std::string boards = "--fold-accents --board CAF/ÑAE --board CAF/ÑAE";
  const Ran apart = solve(list, boards + " --distinct ñ");
  EXPECT_EQ(apart.lines().at(0), R"({"score":2,"words":["café","caña"]})");
  EXPECT_EQ(warnings_in(apart), 0);
  const Ran folded = solve(list, boards);
  EXPECT_THAT(folded.log, testing::HasSubstr("give --distinct ñ"));
  EXPECT_EQ(warnings_in(folded), 1);
  expect_refusal("gridwalk boggle --distinct ñ --board a/b", "needs --fold-accents");
}

TEST_F(LettersOfGames, APromptIsMarkedWithItsDistinctLetters) {
  box.write("list", "año\nano\n");
  box.write("dice", "aa ññ oo xx");
  const std::string prompt = output_of(
      "gridwalk generate boggle --dict list --dice dice --size 2x2 --fold-accents --distinct ñ "
      "--prompts --min-words 1 --min-longest 3 --seed 1");
  const auto reward_of = [&](const std::string& word) {
    return output_of("gridwalk reward --fields reward",
                     R"({"reply":"<answer>)" + word + "</answer>\"," + prompt.substr(1));
  };
  EXPECT_EQ(reward_of("AÑÓ"), "{\"reward\":1.0}\n");
  EXPECT_EQ(reward_of("ano"), "{\"reward\":0.0}\n");
}

TEST_F(LettersOfGames, AHiddenWordIsFoldedAsTheGameFolds) {
  box.write("hide", "KIL\n");
  EXPECT_EQ(solve("kıl\nkil\nılık\n", "--hide hide --board kıl/kil").out,
            "{\"score\":1,\"words\":[\"kil\"]}\n");
  box.write("hide", "PIN\nılık\n");
  EXPECT_EQ(solve("pin\nnip\n", "--hide hide --board pin/xxx").out,
            "{\"score\":1,\"words\":[\"nip\"]}\n");
}

TEST_F(LettersOfGames, AnEmptyListHidesAndBlocksNothing) {
  box.write("empty", "");
  for (const std::string command :
       {"generate boggle --dict words.txt --hide empty", "generate search", "pack --word cat"}) {
    const std::string line = "gridwalk " + command + " --seed 1";
    EXPECT_EQ(output_of(line + " --block empty"), output_of(line));
  }
}

TEST_F(LettersOfGames, RuzzleScoresNoLetterOutsideItsAlphabet) {
  const Ran ran = solve("café\ncaff\n", "--rules ruzzle --board ca/fé --board ca/f?");
  EXPECT_THAT(ran.lines(),
              testing::ElementsAre(testing::HasSubstr("'é': the rules give it no value"),
                                   R"({"score":13,"words":["caff"]})"));
  box.write("rules", R"({"base": "ruzzle", "letter_values": {"é": 20}})");
  EXPECT_EQ(solve("café\n", "--rules rules --board ca/fé").out,
            "{\"score\":29,\"words\":[\"café\"]}\n");
}

TEST_F(LettersOfGames, IdleBonusesAreMentionedOnce) {
  box.write("boards", "board,bonus\nca/tx,T./..\nca/tx,T./..\n");
  const Ran ran = solve("cat\n", "boards");
  EXPECT_THAT(ran.lines(), testing::Each(R"({"score":1,"words":["cat"]})"));
  EXPECT_THAT(ran.log, testing::HasSubstr("bonuses count for nothing"));
  EXPECT_EQ(warnings_in(ran), 1);
}

}  // namespace
}  // namespace gridwalk::testing_support
