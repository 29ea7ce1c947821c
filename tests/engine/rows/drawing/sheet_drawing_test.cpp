#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/chromium.h"
#include "tests/support/sandbox.h"

namespace gridwalk::testing_support {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kEachKind =
    R"json({"id":"<b>day</b>","board":"cat/xxs","score":2,"count":2,"words":["cat","cats"],"extra_words":["tax"],"starts":[[2,0,0],[0,0,0]]}
{"board":"do/gs","words":["dog","<i>"],"paths":[[[0,0],[0,1],[1,0]],[]]}
{"board":"hen/fox","words":["hen","fox"],"paths":[[[0,0],[0,1],[0,2]],[[1,0],[1,1],[1,2]]],"span":"fox"}
{"board":"AB/CD","word":"ABD","found":true,"path":[[0,0],[0,1],[1,1]]}
{"board":"XXX/XOX/XXX","result":"XXX/XXX/XXX","captured":1}
{"error":"<u>bad</u>"}
)json";

TEST(Sheet, HasNoAnswerBeforeItsKeyAndKeepsTextAsText) {
  const Ran ran =
      Sandbox().run("gridwalk show --html --puzzles --title '</title><script>&'", kEachKind);
  EXPECT_EQ(ran.exit_code, 1);
  const std::size_t body = ran.out.find("<body>");
  const std::size_t key = ran.out.find(">Answers<");
  ASSERT_LT(body, key);
  const std::string puzzles = ran.out.substr(body, key - body);
  for (const char* answer :
       {" cats", ">tax<", ">dog<", " fox", "<path ", "is found", R"(class="captured")"}) {
    EXPECT_THAT(puzzles, Not(HasSubstr(answer)));
    EXPECT_THAT(ran.out.substr(key), HasSubstr(answer));
  }
  EXPECT_THAT(puzzles, AllOf(HasSubstr("<h1>&lt;/title&gt;&lt;script&gt;&amp;</h1>"),
                             HasSubstr("Find 2 words. Left corner"),
                             HasSubstr("One touches two opposite sides"),
                             HasSubstr("Can you trace \"ABD\"?"), HasSubstr("&lt;u&gt;bad")));
  for (const char* markup : {"<script", "<b>day", "<u>", "<figcaption><i>", "://"}) {
    EXPECT_THAT(ran.out, Not(HasSubstr(markup)));
  }
}

TEST(Sheet, IsWholeWhenCompressedAndInOrderOnAnyThreads) {
  const Sandbox box;
  box.run("gridwalk generate regions --seed 1 --count 3000 --size 3x3 -o boards.jsonl");
  const std::string page = box.run("gridwalk show boards.jsonl --html --puzzles").out;
  EXPECT_LT(page.rfind("Puzzle 2999<"), page.rfind("Puzzle 3000<"));
  EXPECT_GT(page.rfind("Puzzle 1<"), page.find(">Answers<"));
  EXPECT_EQ(box.run("gridwalk show boards.jsonl --html --puzzles -o page.gz && zcat page.gz").out,
            page);
  EXPECT_EQ(box.run("gridwalk show boards.jsonl --puzzles").exit_code, 2);
}

TEST(Sheet, AWeekPrintsAsFourPagesOfPuzzlesAndTwoOfAnswersOnA4AndLetter) {
  const Sandbox box;
  if (box.run("command -v chromium").exit_code != 0) GTEST_SKIP() << "chromium is not on the PATH";
  std::string week;
  for (int day = 0; day < 7; ++day)
    week += R"({"board":"catsx/xxxxx","words":["cat","cats"]})"
            "\n";
  const std::string page = box.run("gridwalk show --html --puzzles --title Week", week).out;
  for (const std::string paper : {"A4", "letter"}) {
    box.write("page.html", fmt::format("{}<style>@page {{ size: {} }}</style>", page, paper));
    const Ran ran = box.run(chromium_on("page.html") +
                            " --print-to-pdf=page.pdf && grep -ac '/Type /Page$' page.pdf");
    EXPECT_EQ(ran.out, "6\n") << paper << ran.log;
  }
}

}  // namespace
}  // namespace gridwalk::testing_support
