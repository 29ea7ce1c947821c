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

TEST(Sheet, AWordSearchHasItsBankAsTypedItsCaptionsAndARingForEachWordInItsKey) {
  const std::string page =
      Sandbox()
          .run(
              "gridwalk pack --straight --seed 1 --count 2 | gridwalk show --html --puzzles",
              R"({"title":"<Zoo>","clue":"a & b","words":["zebra","Sea lion","İzmir"],"directions":"e","secret":"Go on-!"})")
          .out;
  const std::size_t key = page.find(">Answers<");
  EXPECT_THAT(
      page.substr(0, key),
      AllOf(HasSubstr("<h2>&lt;Zoo&gt; 2</h2>"), HasSubstr("a &amp; b"), HasSubstr(">İ</text>"),
            HasSubstr("Find these 3 words. Words run in a straight line, going to the right."),
            testing::ContainsRegex("İzmir</bdi>.*Sea lion</bdi>.*zebra</bdi>"),
            HasSubstr("<span><i></i><i></i>-!</span>"), Not(HasSubstr("Go on")),
            Not(HasSubstr("ring"))));
  EXPECT_THAT(page.substr(key), HasSubstr("secret: Go on-!"));
  EXPECT_EQ(
      Sandbox().run("grep -o 'class=\"ring\"\\|<svg' | paste -sd' '", page.substr(key)).out,
      R"(<svg class="ring" class="ring" class="ring" <svg class="ring" class="ring" class="ring")"
      "\n");
}

TEST(Sheet, EachSheetOfAClassHasTheTitle) {
  EXPECT_THAT(Sandbox()
                  .run("gridwalk pack --straight --word cat --count 2 | gridwalk show "
                       "--large-print --title Pets")
                  .out,
              HasSubstr("<h2>Pets 2</h2>"));
}

TEST(Sheet, AnyBoardWithWordsIsAWordSearchIfTheyRunStraight) {
  const std::string page = Sandbox()
                               .run("gridwalk show --straight --html --puzzles",
                                    R"({"board":"ΦΩΣ/έαα","words":["φως","dog"]})")
                               .out;
  EXPECT_THAT(page, AllOf(HasSubstr(">Ε</text>"), HasSubstr(R"(d="M5.00 9.00l20 0a4 4)"),
                          HasSubstr("no path for dog")));
}

TEST(Sheet, StatesTheRulesAsTheOptionsHaveThem) {
  const auto sheet = [](const std::string& options, std::string_view line) {
    return Sandbox().run("gridwalk show --html --puzzles " + options, line).out;
  };
  constexpr std::string_view kBoggle = R"({"board":"cat/xxs","count":40})";
  constexpr std::string_view kSearch = R"({"board":"ab/cd","word":"ad","found":false})";
  EXPECT_THAT(sheet("", kBoggle),
              AllOf(HasSubstr("down or diagonally, to spell words of 3 or more"),
                    HasSubstr("Good: 10 · Great: 20 · Excellent: 30 words")));
  EXPECT_THAT(sheet("--rules big --neighbours 4", kBoggle),
              HasSubstr("not diagonally, to spell words of 4 or more"));
  EXPECT_THAT(sheet("", kSearch), HasSubstr("but not diagonally; the path may turn"));
  EXPECT_THAT(sheet("--neighbours 8", kSearch), HasSubstr("down or diagonally; the path may turn"));
  EXPECT_THAT(sheet("--straight --directions n,se", kSearch),
              HasSubstr("going diagonally down to the right or straight up."));
}

TEST(Sheet, ABoggleDayHasALineForEachWordAndItsKeyMarksListedThemeWordsToo) {
  const Sandbox box;
  const std::string day = box.run("gridwalk generate boggle --requests - --seed 1 --max-words 50",
                                  R"({"id":1,"title":"Snow","plant":["mitten","Oslo"]})")
                              .out;
  EXPECT_THAT(box.run("gridwalk show --html --puzzles", day).out,
              AllOf(HasSubstr("<h2>Snow</h2>"), HasSubstr("<strong>mitten</strong>"),
                    HasSubstr("<strong>oslo</strong>")));
  EXPECT_EQ(box.run("gridwalk show --html --puzzles | grep -o '<hr>' | wc -l", day).out,
            json_field(day, "count") + "\n");
}

class PrintedSheet : public testing::Test {
 protected:
  void SetUp() override {
    if (box.run("command -v chromium").exit_code != 0)
      GTEST_SKIP() << "chromium is not on the PATH";
  }

  int pages_of(const std::string& page, std::string_view paper) const {
    box.write("page.html", fmt::format("{}<style>@page {{ size: {} }}</style>", page, paper));
    return std::stoi("0" + box.run(chromium_on("page.html") +
                                   " --print-to-pdf=page.pdf && grep -ac '/Type /Page$' page.pdf")
                               .out);
  }

  Sandbox box;
};

TEST_F(PrintedSheet, AWeekIsFourPagesOfPuzzlesAndTwoOfAnswersOnA4AndLetter) {
  std::string week;
  for (int day = 0; day < 7; ++day)
    week += R"({"board":"catsx/xxxxx","words":["cat","cats"]})"
            "\n";
  const std::string page = box.run("gridwalk show --html --puzzles --title Week", week).out;
  EXPECT_EQ(pages_of(page, "A4"), 6);
  EXPECT_EQ(pages_of(page, "letter"), 6);
}

// Letter is the shorter paper.
TEST_F(PrintedSheet, EachFullPuzzleKeepsToOnePageInEitherSizeOfType) {
  box.run(R"sh(pack() { gridwalk pack --straight --seed 1 "$@"; }
    pack --words <(printf '%sordlike\n' {b,c,d,f,g}{l,r,w,h,n,m,s,t}) --secret 'You have found them all' > all.jsonl
    pack --word 'The United Kingdom of Great Britain,antidisestablishmentarianism' >> all.jsonl
    pack --word θάλασσα,ήλιος --shape "$(yes .xxxxxxx. | head -20 | paste -sd/)" >> all.jsonl
    gridwalk generate boggle --seed 1 --size 5x5 --min-words 200 >> all.jsonl
    gridwalk generate regions --seed 1 --size 14x10 >> all.jsonl)sh");
  for (const std::string option : {"--puzzles", "--large-print"}) {
    const std::string page =
        box.run("gridwalk show all.jsonl --html --title 'A book' " + option).out;
    EXPECT_EQ(pages_of(page.substr(0, page.find("<h1 class=\"key\"")), "letter"), 5) << option;
  }
}

TEST_F(PrintedSheet, AWordSearchFillsTheWidthOfThePage) {
  box.write("page.html", box.run("gridwalk pack --straight --seed 1 --word cat,dog,hen | gridwalk "
                                 "show --html --puzzles")
                                 .out +
                             R"(<script>document.title = "share " + Math.round(10 *
                  document.querySelector(".frame").getBoundingClientRect().width /
                  document.querySelector("section").clientWidth)</script>)");
  EXPECT_THAT(box.run(chromium_on("page.html") + " --dump-dom").out, HasSubstr("<title>share 10<"));
}

}  // namespace
}  // namespace gridwalk::testing_support
