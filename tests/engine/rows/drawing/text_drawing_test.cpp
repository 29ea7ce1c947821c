#include <gmock/gmock.h>

#include "tests/support/sandbox.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string shown(const std::string& lines, const std::string& options = "") {
  return Sandbox().run("gridwalk show " + options, lines).out;
}

TEST(ShowText, ListsWordsByLengthUnderTheBoard) {
  EXPECT_EQ(shown(R"({"index":7,"id":"day","board":"qit/.[th]s","score":2,"count":2,)"
                  R"("words":["quit","its"],"extra_words":["sit"]})"),
            "#7 day  score 2, count 2\n"
            "  Qu I  T\n"
            "  .  Th S\n"
            "\n"
            "  3  its (sit)\n"
            "  4  quit\n\n");
}

TEST(ShowText, NumbersThePathThatALineGivesOrElseFindsOne) {
  const std::string line = R"({"board":"cat/xxt","words":["cat"])";
  EXPECT_THAT(shown(line + R"(,"paths":[[[0,0],[0,1],[1,2]]]})", "--word CAT"),
              HasSubstr("  C A T    1 2 .\n  X X T    . . 3\n"));
  EXPECT_THAT(shown(line + "}", "--word cat"), HasSubstr("  C A T    1 2 3\n  X X T    . . .\n"));
  EXPECT_THAT(shown("cat/xxt", "--word tax"), HasSubstr("  C A T    . 2 1\n  X X T    3 . .\n"));
  EXPECT_THAT(shown(line + "}", "--word dog"), HasSubstr("#0  no path for dog\n"));
  EXPECT_THAT(shown(line + R"(,"paths":[[[0,9]]]})", "--word cat"), HasSubstr("no path for cat"));
  EXPECT_THAT(shown("cx/xa", "--word ca --neighbours 4"), HasSubstr("no path for ca"));
}

TEST(ShowText, ShowsBonusesAndThePathThatTheyFavour) {
  EXPECT_THAT(shown(R"({"board":"cat/xxt","bonus":".../..T"})", "--rules ruzzle --word cat"),
              HasSubstr("  C A T    . . .    1 2 .\n  X X T    . . T    . . 3\n"));
}

TEST(ShowText, TakesNoKeptColumnForAnotherPuzzlesField) {
  const Sandbox box;
  box.write("list", "cat\n");
  const std::string drawing = "#0  score 1, count 1\n  C A T\n  X X S\n\n  3  cat\n\n";
  for (const std::string name : {"result", "captured", "word", "found", "path"}) {
    const std::string table = "board," + name + "\ncat/xxs,win\n";
    const std::string solve = "gridwalk boggle --dict list --keep " + name;
    EXPECT_EQ(box.run(solve + " | gridwalk show", table).out, drawing) << name;
    EXPECT_EQ(box.run(solve + " --format csv | gridwalk show", table).out, drawing) << name;
  }
}

TEST(ShowText, TakesNoColumnBeforeTheBoardForThePuzzlesOwn) {
  EXPECT_THAT(shown(R"({"score":77,"board":"cat/xxs","word":"cat","found":true})"),
              HasSubstr("#0  \"cat\" is found\n"));
  EXPECT_THAT(shown("score,board,result,captured\n7,XXX/XOX/XXX,XXX/XXX/XXX,1\n"),
              HasSubstr("#0  captured 1\n"));
  EXPECT_THAT(shown(R"({"score":7,"board":"cat/xxs","result":"win"})"), HasSubstr("#0  score 7\n"));
  EXPECT_THAT(shown(R"({"board":"cat/xxs","found":true,"score":7,"count":7})"),
              HasSubstr("#0  the word is found\n"));
}

TEST(ShowText, TellsTheTasksApartLineByLine) {
  EXPECT_EQ(shown(R"({"board":"aB/漢d","word":"Bd","found":true,"path":[[0,1],[1,1]]}
{"board":"ab/","word":"z","found":false}
{"board":"XXX/XOX/XXO","result":"XXX/XXX/XXO","captured":1}
)"),
            "#0  \"Bd\" is found\n  a  B     . 1\n  漢 d     . 2\n\n"
            "#1  \"z\" is not found\n  a b\n\n"
            "#2  captured 1\n  X X X    . . .\n  X O X    . * .\n  X X O    . . .\n\n");
}

TEST(ShowText, DrawsTablesAndPromptsAsItDoesJsonLines) {
  const Sandbox box;
  for (const std::string task : {"boggle", "search", "regions"}) {
    const std::string generate = "gridwalk generate " + task + " --seed 1 --count 4 ";
    const Ran lines = box.run(generate + "| gridwalk show");
    EXPECT_EQ(lines.exit_code, 0);
    EXPECT_THAT(lines.out, HasSubstr("#3  "));
    EXPECT_EQ(box.run(generate + "--format csv | gridwalk show").out, lines.out);
    const std::string of_prompts =
        box.run(generate + "--prompts | tee prompts | gridwalk show").out;
    EXPECT_THAT(of_prompts, HasSubstr("#3  "));
    EXPECT_EQ(box.run(R"(sed 's/.*"metadata"://; s/}$//' prompts | gridwalk show)").out,
              of_prompts);
    for (const std::string& line : lines.lines()) EXPECT_LE(line.size(), 80);
  }
}

TEST(ShowText, ShowsErrorsAndGoesOn) {
  const Ran ran =
      Sandbox().run("gridwalk show", "{\"index\":4,\"error\":\"no good\"}\n{\"board\":\"a/\"}");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_EQ(ran.out, "#4  error: no good\n\n#1\n  A\n\n");
}

TEST(ShowText, LeavesOutABoardTooLargeToDraw) {
  EXPECT_EQ(shown(R"({"board":")" + std::string(101, 'X') + R"(/","captured":0})"),
            "#0  captured 0, 1x101 is too large to draw\n\n");
}

TEST(ShowText, SpellsOutControlCharacters) {
  const Ran ran = Sandbox().run("gridwalk show",
                                R"({"id":"\u001b[2J\u009b\u202e","board":"a/","words":["\r\u0007"]}
{"error":"\u001b]0;title"}
)");
  EXPECT_EQ(ran.out,
            "#0 \\u001b[2J\\u009b\\u202e\n  A\n\n  1  \\u0007\n\n#1  error: \\u001b]0;title\n\n");
  EXPECT_THAT(ran.log, Not(HasSubstr("\x1b")));
}

TEST(ShowText, HasColourOnlyOnATerminalThatWantsIt) {
  const Sandbox box;
  if (box.run("command -v script").exit_code != 0) GTEST_SKIP() << "script is not on the PATH";
  box.write("line", R"({"board":"XXX/XOX/XXX","result":"XXX/XXX/XXX"})");
  const auto on_terminal = [&](const std::string& environment, const std::string& options = "") {
    return box
        .run(environment + " script -qec 'gridwalk show --quiet line " + options + "' /dev/null")
        .out;
  };
  EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR="), HasSubstr("\x1b[1;31mO\x1b[0m"));
  EXPECT_THAT(on_terminal("TERM=xterm NO_COLOR=1"), HasSubstr("X O X"));
  EXPECT_THAT(on_terminal("TERM=dumb NO_COLOR="), HasSubstr("X O X"));
  on_terminal("TERM=xterm NO_COLOR=", "-o drawing");
  EXPECT_THAT(box.read("drawing"), HasSubstr("X O X"));
}

}  // namespace
}  // namespace gridwalk::testing_support
