// What a person types and saves, through the whole program.
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing_support::json_field;

class TypedInput : public testing_support::ProgramTest {
 protected:
  TypedInput() { box.write("few.txt", "cat\ncats\ndog\n"); }

  std::string words_of(const std::string& board, const std::string& list) {
    box.write("list.txt", list);
    return json_field(output_of("gridwalk boggle --dict list.txt --board " + board), "words");
  }
};

TEST_F(TypedInput, BoardsComeBeforeFilesAndEachHasItsOwnForm) {
  box.write("in.txt", "OO/OO\n");
  EXPECT_EQ(output_of("gridwalk regions in.txt --board XO/OX --board '[\"XX\",\"XO\"]' --format "
                      "tsv --fields index,board"),
            "index\tboard\n0\tXO/OX\n1\tXX/XO\n2\tOO/OO\n");
  EXPECT_EQ(output_of("gridwalk search --board ab/cd --word ab --fields found", "not/read"),
            "{\"found\":true}\n");
  expect_refusal("gridwalk regions --board ''", "--board");
  expect_refusal("gridwalk search --board ab/cd --board '#a/bc' --word a", "comment");
}

TEST_F(TypedInput, BoardsCanBeShardedAndResumed) {
  const std::string solve = "gridwalk regions --board XO/OX --board XX/XO --board OO/OO";
  EXPECT_EQ(output_of(solve + " --shard 0/2 -o a && " + solve +
                      " --shard 1/2 -o b && gridwalk merge a b"),
            output_of(solve));
  output_of(solve + " --resume -o out");
  expect_refusal(solve + " --board X/ --resume -o out", "boards");
}

TEST_F(TypedInput, AMissingFileThatLooksLikeABoardSuggestsTheOption) {
  for (const std::string board :
       {"pers/latg/sine/ters", "pers latg sine ters", "perslatgsineters"}) {
    expect_refusal("gridwalk boggle " + board, "--board '" + board + "'");
  }
  for (const std::string file : {"boards.txt", "data/monday.txt"}) {
    EXPECT_THAT(box.run("gridwalk boggle " + file).log, Not(HasSubstr("--board")));
  }
}

TEST_F(TypedInput, TextIsWhatShowDraws) {
  box.write("in.txt", "{\"id\":7,\"board\":\"xox/oxx\"}\n{\"board\":\"x/xx\"}\n" +
                          std::string("\"xxx/xox/xxx\"\n"));
  for (const std::string solve :
       {"boggle --dict few.txt --board cat/xxs", "search --word xo --word oo", "regions"}) {
    const testing_support::Ran text = box.run("gridwalk " + solve + " in.txt --format text");
    EXPECT_EQ(text.exit_code, 1);
    EXPECT_THAT(text.out, HasSubstr("row 2 has 2 cells"));
    EXPECT_EQ(text.out, box.run("gridwalk " + solve + " in.txt | gridwalk show").out);
  }
  const std::string scores =
      output_of("gridwalk boggle --dict few.txt --board cat/xxs --format text --fields score");
  EXPECT_THAT(scores, testing::AllOf(HasSubstr("score 2"), HasSubstr("C"), Not(HasSubstr("cats"))));
}

TEST_F(TypedInput, TextTakesItsRulesFromAPipe) {
  EXPECT_THAT(output_of("gridwalk boggle --dict few.txt --board cat/xxs --format text --rules "
                        "/dev/stdin",
                        R"({"points": {"3": 20}})"),
              HasSubstr("score 40"));
}

TEST_F(TypedInput, TurkishHasTwoKindsOfI) {
  const std::string list = "kır\nkir\nsır\nısı\n";
  EXPECT_EQ(words_of("KIR/SIX", list), R"(["kır","sır","ısı"])");
  EXPECT_EQ(words_of("KİR/XXX", list), R"(["kir"])");
  EXPECT_EQ(words_of("kir/xxx", list), R"(["kir"])");
  output_of(
      "gridwalk boggle --dict list.txt --board KIR/SIX | gridwalk verify boggle --dict list.txt");
  EXPECT_THAT(output_of("gridwalk boggle --dict list.txt --board KIR/SİX --format text"),
              HasSubstr("K I R\n  S İ X"));
  const auto is_found = [&](const std::string& board, const std::string& word) {
    return json_field(
               output_of("gridwalk search --ignore-case --board " + board + " --word " + word),
               "found") == "true";
  };
  EXPECT_TRUE(is_found("KIR/", "kır"));
  EXPECT_TRUE(is_found("KİR/XXX", "kir"));
  EXPECT_FALSE(is_found("KİR/XXX", "kır"));
  EXPECT_FALSE(is_found("kir/", "kır"));
  EXPECT_TRUE(is_found("PIN/", "pin"));
}

TEST_F(TypedInput, HebrewFinalFormsMatchTheUsualOnes) {
  EXPECT_EQ(words_of("לחמ/בלכ", "לחם\nחלב\nמלך\n"), R"(["חלב","לחם","מלך"])");
  box.write("rules.json", R"({"points": {"1": 0}, "letter_values": {"ם": 9, "מ": 2, "לח": 1}})");
  EXPECT_EQ(
      output_of("gridwalk boggle --dict list.txt --rules rules.json --board לחם/ --fields score"),
      "{\"score\":4}\n");
}

TEST_F(TypedInput, AListThatLosesEntriesGetsAWarning) {
  const std::string solve = "gridwalk boggle --board cat/ --log-level warn";
  box.write("marked.txt", "cat\ncats%\n");
  EXPECT_THAT(box.run(solve + " --dict marked.txt").log, HasSubstr("1 of 2 entries are dropped"));
  box.write("phrases.txt", "cat\nice cream\n");
  EXPECT_THAT(box.run(solve + " --dict phrases.txt").log, HasSubstr("several words"));
  EXPECT_EQ(box.run(solve + " --dict few.txt").log + box.run(solve).log, "");
}

TEST_F(TypedInput, CommasPartTheFacesOfDiceOrTheDice) {
  const auto rolls = [&](const std::string& dice) {
    box.write("dice.txt", dice);
    return output_of("gridwalk generate boggle --dict few.txt --dice dice.txt --seed 1 --count 20");
  };
  const std::string plain = rolls("ABQu CDE FGTh IJK\n");
  EXPECT_EQ(rolls("A,B,Qu\nC, D, E\nF;G;TH\n\"I\",\"J\",\"K\",\n"), plain);
  EXPECT_EQ(rolls("ABQu,CDE, FGTh,IJK\n"), plain);
  EXPECT_EQ(rolls("A,B,Qu C,D,E F,G,Th I,J,K\n"), plain);
}

TEST_F(TypedInput, PalindromesAreNamedAsWhyNoWordHasOnePath) {
  box.write("w.txt", "level\nrotor\n");
  expect_refusal(
      "gridwalk generate search --seed 1 --words w.txt --word-length 5 --one-path --true-share 1",
      "palindrome");
}

}  // namespace
}  // namespace gridwalk
