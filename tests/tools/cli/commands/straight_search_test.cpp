// search --straight, and what follows it in verify, generate and reward.
#include <fmt/format.h>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing_support::json_field;

using StraightSearch = testing_support::ProgramTest;

TEST_F(StraightSearch, GivesTheFirstLineItsDirectionAndTheCount) {
  EXPECT_THAT(
      lines_of("gridwalk search --straight --board aba/bxb/aba --fields path,direction,occurrences "
               "--word aba --word xa --word b --word '' --word abb"),
      ElementsAre(R"({"path":[[0,0],[0,1],[0,2]],"direction":"e","occurrences":4})",
                  R"({"path":[[1,1],[0,0]],"direction":"nw","occurrences":4})",
                  R"({"path":[[0,1]],"occurrences":4})", R"({"path":[],"occurrences":1})",
                  R"({"occurrences":0})"));
}

TEST_F(StraightSearch, KeepsToItsDirections) {
  const auto ways = [this](const std::string& options) {
    return output_of(
        "gridwalk search --straight --board 123/4x5/678 --words <(printf 'x%s\\n' 1 2 3 4 5 6 7 8) "
        "--found true --fields direction --format csv " +
        options + " | paste -sd,");
  };
  EXPECT_EQ(ways(""), "direction,nw,n,ne,w,e,sw,s,se\n");
  EXPECT_EQ(ways("--directions hard"), ways(""));
  EXPECT_EQ(ways("--directions easy"), "direction,e,s\n");
  EXPECT_EQ(ways("--directions medium"), "direction,ne,e,s,se\n");
  EXPECT_EQ(ways("--directions 'W, nw'"), "direction,nw,w\n");
  EXPECT_EQ(ways("--neighbours 4"), "direction,n,w,e,s\n");
  expect_refusal("gridwalk search --board a/ --word a --directions e",
                 "--directions: it needs --straight");
  expect_refusal("gridwalk search --board a/ --word a --straight --directions up",
                 "\"up\" is not easy");
  expect_refusal("gridwalk search --board a/ --word a --straight --directions se --neighbours 4",
                 "a diagonal");
  expect_refusal("gridwalk search --board a/ --word a --fields occurrences",
                 "no field 'occurrences'");
}

TEST_F(StraightSearch, ReadsAnyAlphabetAndPhrasesAsTheBoardWritesThem) {
  EXPECT_EQ(output_of("gridwalk search --straight --ignore-case --fields occurrences --format csv",
                      R"({"board":"ΦΩΣ/ΩΩΩ/ΑΒΓ","words":["φως","φως!",null]}
{"board":"icecream/","words":["Ice cream","ice-cream"]}
{"board":"a b/abc","words":["a b","b c"]}
)"),
            "occurrences\n1\n0\n0\n1\n1\n1\n0\n");
}

TEST_F(StraightSearch, AnswersMoreWordsThanItTakesAtOnceOnALargeBoard) {
  output_of(
      "gridwalk generate search --straight --size 150x150 --letters 0123456789 --seed 1 "
      "--fields board > board.jsonl; seq -f 'x%g' 66000 | tr -d x | sed 's/.*/\"&\"/' | "
      "paste -sd, | sed 's/^/,\"words\":[/; s/$/]}/' | paste -d '' <(tr -d '}' < board.jsonl) - > "
      "record.jsonl");
  const std::string search = "gridwalk search --straight --fields word,occurrences ";
  const std::vector<std::string> all = lines_of(search + "record.jsonl");
  ASSERT_EQ(all.size(), 66000U);
  EXPECT_THAT(lines_of(search + "board.jsonl --word 7 --word 65536 --word 65537 --word 66000"),
              ElementsAre(all[6], all[65535], all[65536], all[65999]));
}

TEST_F(StraightSearch, VerifyNamesEachFault) {
  const auto fault_of = [this](const std::string& fields, const std::string& options = "") {
    return json_field(box.run("gridwalk verify search --straight " + options,
                              R"({"board":"cat/xax/tat","word":"cat",)" + fields + "}\n")
                          .out,
                      "faults");
  };
  EXPECT_EQ(fault_of(R"("found":true,"path":[[0,0],[1,1],[2,2]],"direction":"se","occurrences":2)"),
            "");
  EXPECT_THAT(fault_of(R"("path":[[0,0],[1,1],[2,0]])"), HasSubstr("is not a straight line"));
  EXPECT_THAT(fault_of(R"("path":[[0,0],[1,1],[2,2]])", "--directions easy"),
              HasSubstr("runs se, which is not one of e,s"));
  EXPECT_THAT(fault_of(R"("path":[[0,0],[1,1],[2,2]],"direction":"e")"),
              HasSubstr("direction is e, expected se"));
  EXPECT_THAT(fault_of(R"("occurrences":1)"), HasSubstr("occurrences is 1, expected 2"));
  EXPECT_THAT(fault_of(R"("found":false)"), HasSubstr("expected true"));
  EXPECT_EQ(fault_of(R"("found":false,"directions":"s,w")"), "");
}

TEST_F(StraightSearch, GeneratedPuzzlesAreBalancedRightAndTheSameOnAnyThreads) {
  for (const std::string options :
       {"", "--difficulty easy", "--difficulty hard --split test",
        "--words words.txt --word-length 5", "--letters ab --word-length 9", "--size 1x4",
        "--word-length 1 --size 3x3", "--letters αβγδε --directions nw"}) {
    const std::string generate =
        "gridwalk generate search --straight --seed 1 --count 200 " + options;
    box.write("made.jsonl", output_of(generate + " --threads 1 --kernel portable"));
    EXPECT_EQ(output_of(generate + " --threads 3"), box.read("made.jsonl")) << options;
    EXPECT_EQ(output_of("gridwalk verify search made.jsonl --fields ok | sort -u"),
              "{\"ok\":true}\n");
    const int found = std::stoi(output_of("grep -c true made.jsonl"));
    EXPECT_THAT(found, AllOf(testing::Gt(75), testing::Lt(125))) << options;
    EXPECT_EQ(std::stoi(output_of(
                  "gridwalk search --straight made.jsonl --fields occurrences | grep -c ':1}'")),
              found);
  }
  expect_refusal("gridwalk generate search --straight --size 4x4 --word-length 5",
                 "4 cells of the board's longest line");
  expect_refusal("gridwalk generate search --straight --letters a", "a second letter");
}

TEST_F(StraightSearch, GeneratedBoardsSpellNothingBlocked) {
  box.write("blocked.txt", "abc\nDD\n");
  EXPECT_EQ(
      output_of(
          "gridwalk generate search --straight --letters abcdefg --block blocked.txt --seed 1 "
          "--count 100 --fields board | gridwalk search --straight --word abc --word dd --found "
          "true"),
      "");
}

TEST_F(StraightSearch, APromptStatesItsDirectionsAndOnlyALineInThemEarnsTheReward) {
  const std::string prompts = output_of(
      "gridwalk generate search --straight --prompts --ask path --difficulty easy --count 20 "
      "--seed 1");
  EXPECT_THAT(prompts,
              AllOf(HasSubstr("one straight line, across or down, never backwards"),
                    HasSubstr(R"("options":{"straight":true,"directions":"e,s","ask":"path"})")));
  EXPECT_EQ(output_of("gridwalk verify search --fields ok | sort -u", prompts), "{\"ok\":true}\n");
  const auto reason = [this](std::string_view path) {
    return text_field(
        output_of(
            "gridwalk reward",
            fmt::format(
                R"({{"reply":"<answer>{}</answer>","metadata":{{"source_dataset":"gridwalk_search","options":)"
                R"({{"straight":true,"directions":"e,s","ask":"path"}},"board":"cat/xat/xxt","word":"cat","found":true}}}})",
                path)),
        "reason");
  };
  EXPECT_EQ(reason("(0,0) (0,1) (0,2)"), "correct");
  EXPECT_EQ(reason("(0,0) (0,1) (1,2)"), "the path is not a straight line");
  EXPECT_EQ(reason("(0,0) (1,1) (2,2)"), "the path runs se, which is not one of e,s");
}

TEST_F(StraightSearch, ASeedMakesWhatItAlwaysHas) {
  EXPECT_EQ(output_of("gridwalk generate search --straight --difficulty easy --seed 1 --fields "
                      "board,word,found"),
            R"({"board":"uwuvql/oolove/jnvsou/eqydrw/rrboee/vkloeu","word":"love","found":true})"
            "\n");
}

TEST_F(StraightSearch, HelpSaysFirstThatAPlainSearchHasNoDiagonals) {
  EXPECT_THAT(output_of("gridwalk help search | head -5 | xargs"),
              AllOf(HasSubstr("no diagonal"), HasSubstr("--straight")));
}

}  // namespace
}  // namespace gridwalk
