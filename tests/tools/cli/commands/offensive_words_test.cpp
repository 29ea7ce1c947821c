// Where offensive words are kept out of answers and off boards, and where they are not.
#include "engine/records/lists/word_list_reader.h"

#include <fmt/format.h>
#include <simdjson.h>

#include "tests/reference/straight_reference.h"
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing_support::json_field;
using testing_support::split;

class Decency : public testing_support::ProgramTest {
 protected:
  Decency() {
    box.write("rude.txt", "hit\nhits\nshit\nthis\n");
    output_of("(echo id; seq 300) > days.csv");
  }

  // On its board or in its word, less those that lie along the path of a packed word.
  std::size_t shown_on(const std::string& line) const {
    std::vector<std::vector<std::string>> board;
    for (const std::string& row : split(text_field(line, "board"), '/')) {
      board.emplace_back();
      for (const char cell : row) board.back().emplace_back(1, std::tolower(cell));
    }
    std::set<reference::Line> shown = reference::lines_that_show(board, words_);
    if (!json_field(line, "word").empty()) {
      board = {{}};
      for (const char letter : text_field(line, "word"))
        board[0].emplace_back(1, std::tolower(letter));
      return shown.size() + reference::lines_that_show(board, words_).size();
    }
    const std::string paths = json_field(line, "paths");
    if (paths.empty()) return shown.size();
    simdjson::dom::parser parser;
    for (const simdjson::dom::element cells : simdjson::dom::array(parser.parse(paths))) {
      reference::Line path;
      for (const simdjson::dom::element cell : simdjson::dom::array(cells))
        path.emplace_back(std::int64_t(cell.at(0)), std::int64_t(cell.at(1)));
      std::erase_if(shown, [&](const reference::Line& part) {
        return std::search(path.begin(), path.end(), part.begin(), part.end()) != path.end() ||
               std::search(path.rbegin(), path.rend(), part.begin(), part.end()) != path.rend();
      });
    }
    return shown.size();
  }

  // A board that shows nothing without the screen is the same with it.
  void expect_screened(const std::string& command, bool keeps_clean_boards) const {
    const std::vector<std::string> screened = lines_of(command);
    const std::vector<std::string> plain = lines_of(command + " --offensive keep");
    ASSERT_EQ(screened.size(), plain.size());
    std::size_t unfit = 0;
    for (std::size_t i = 0; i < plain.size(); ++i) {
      EXPECT_EQ(shown_on(screened[i]), 0U) << command << "\n" << screened[i];
      const bool is_unfit = shown_on(plain[i]) > 0;
      unfit += is_unfit ? 1 : 0;
      EXPECT_TRUE(is_unfit || !keeps_clean_boards || screened[i] == plain[i]) << plain[i];
    }
    EXPECT_GT(unfit, 0U) << command;
  }

  std::size_t offensive_words_in(const std::string& script) const {
    return std::ranges::count_if(lines_of(script + " | tr -cs a-z '\\n'"), is_offensive);
  }

 private:
  std::set<std::string> words_{offensive_words().begin(), offensive_words().end()};
};

TEST_F(Decency, TheBuiltInListHidesAndAGivenOneIsWhole) {
  const auto words_of = [&](const std::string& options) {
    return json_field(output_of("gridwalk boggle --board sh/it " + options), "words");
  };
  EXPECT_EQ(words_of(""), R"(["his","hit","hits","its","sit","this"])");
  EXPECT_THAT(words_of("--offensive keep"), HasSubstr("shit"));
  EXPECT_EQ(words_of("--dict rude.txt"), R"(["hit","hits","shit","this"])");
  EXPECT_EQ(words_of("--dict rude.txt --offensive hide"), R"(["hit","hits","this"])");
  EXPECT_EQ(offensive_words_in("gridwalk dict"), 0U);
  expect_refusal("gridwalk boggle --board sh/it --has-word shit", "--offensive");
}

TEST_F(Decency, PromptsAndCalendarsHideThemWithAnyList) {
  output_of(
      "gridwalk generate boggle --seed 1 --count 300 --offensive keep --word-counts --format "
      "csv | cut -d, -f1 > own.txt");
  for (const std::string list : {"", "--dict own.txt"}) {
    for (const std::string kind : {"--prompts --count 300", "--requests days.csv"}) {
      const std::string command = fmt::format(
          "gridwalk generate boggle --seed 1 --fields words,extra_words {} {} --common own.txt",
          kind, list);
      EXPECT_EQ(offensive_words_in(command), 0U) << command;
      EXPECT_GT(offensive_words_in(command + " --offensive keep"), 20U) << command;
    }
  }
  EXPECT_GT(offensive_words_in("gridwalk generate boggle --seed 1 --count 300 --dict own.txt"),
            20U);
}

TEST_F(Decency, VerifyAcceptsEitherWayUnlessItIsTold) {
  for (const std::string list : {"", "--dict rude.txt"}) {
    for (const std::string fields : {"board,words,paths,score", "board,count", "board,uses"}) {
      for (const auto& [made, other] : {std::pair{"hide", "keep"}, {"keep", "hide"}}) {
        const std::string verify = fmt::format(
            "gridwalk boggle --board sh/it {0} --fields {1} --offensive {2} | gridwalk verify "
            "boggle {0} ",
            list, fields, made);
        EXPECT_EQ(box.run(verify).exit_code, 0) << verify;
        EXPECT_EQ(box.run(verify + "--offensive " + made).exit_code, 0) << verify;
        EXPECT_EQ(box.run(verify + "--offensive " + other).exit_code, 1) << verify;
      }
    }
  }
  const std::string lacking = R"({"board":"sh/it","words":["hit","his","its","sit","this"]})";
  EXPECT_EQ(box.run("gridwalk verify boggle --fields missing", lacking).out,
            "{\"missing\":[\"hits\"]}\n");
}

TEST_F(Decency, NoStraightLineOfACalendarShowsOne) {
  const std::string days =
      "gridwalk generate boggle --seed 1 --q plain --letters list --fields board ";
  expect_screened(days + "--requests days.csv", false);
  expect_screened(days + "--requests days.csv --plant state --min-words 20", false);
  expect_screened(days + "--requests <(head -2 days.csv) --size 100x100", false);
}

TEST_F(Decency, NoStraightLineOfAPackedBoardShowsOne) {
  output_of(R"(seq 40 | sed 's/.*/{"id":&,"words":["class","title","state","exist"]}/' > sets)");
  const std::string pack = "gridwalk pack sets --seed 1 --q plain --budget 3000000 ";
  for (const std::string options : {"", "--size 12x12", "--tile"})
    expect_screened(pack + options, true);
}

TEST_F(Decency, NoStraightLineOrWordOfASearchShowsOne) {
  box.write("pool.txt", "taste\nstate\nexist\n");
  const std::string search = "gridwalk generate search --seed 1 ";
  expect_screened(search + "--count 300", true);
  for (const std::string options :
       {"--count 50 --letters AStiexmo --one-path", "--count 50 --words pool.txt --word-length 5",
        "--count 20 --difficulty medium --letters sex", "--count 4 --size 60x60 --word-length 3",
        "--count 2 --size 60x60 --word-length 3000"}) {
    expect_screened(search + options, false);
  }
  expect_refusal(search + "--letters k", "--offensive");
}

TEST_F(Decency, AWordThatWasAskedForIsExemptWithWhatLiesWithinIt) {
  box.write("blocked.txt", "anus\nran\nsun\n");
  for (const std::string block : {"", " --block blocked.txt"}) {
    EXPECT_THAT(output_of("gridwalk pack --word uranus --size 1x6 --seed 1" + block),
                testing::ContainsRegex("uranus/|sunaru/"));
    EXPECT_THAT(
        output_of(
            "gridwalk generate search --words <(echo uranus) --size 1x6 --true-share 1 --seed 1" +
            block),
        testing::ContainsRegex("uranus/|sunaru/"));
    const std::string day = output_of(
        "gridwalk generate boggle --requests <(head -2 days.csv) --plant uranus --size 1x6 --seed "
        "1" +
        block);
    EXPECT_THAT(day, testing::AllOf(HasSubstr(R"("uranus")"), Not(HasSubstr(R"("anus")"))));
    output_of("gridwalk verify boggle", day);
  }
  for (const std::string kind : {"", "--prompts", "--requests <(head -2 days.csv)"}) {
    const std::string line = output_of("gridwalk generate boggle --plant bitch --seed 1 " + kind);
    EXPECT_THAT(line, HasSubstr(R"("bitch")"));
    output_of("gridwalk verify boggle", line);
  }
}

TEST_F(Decency, ASearchDrawsNoneFromAListThatHasOtherWords) {
  const std::string search =
      "gridwalk generate search --word-length 4 --seed 1 --count 50 --fields word ";
  EXPECT_EQ(offensive_words_in(search + "--words rude.txt"), 0U);
  EXPECT_GT(offensive_words_in(search + "--words rude.txt --offensive keep"), 0U);
  EXPECT_EQ(offensive_words_in(search + "--words <(echo shit)"), 50U);
}

TEST_F(Decency, AnAccentHidesNone) {
  box.write("accents.txt", "pénis\npens\n");
  EXPECT_EQ(output_of("gridwalk boggle --board pen/xsi --dict accents.txt --fold-accents "
                      "--offensive hide --fields words"),
            "{\"words\":[\"pens\"]}\n");
}

TEST_F(Decency, ACalendarVerifiesWithoutItsExtraWords) {
  for (const std::string fields : {"id,board,words,score", "id,board,count"}) {
    output_of("gridwalk generate boggle --requests days.csv --seed 1 --fields " + fields +
              " | gridwalk verify boggle");
  }
  const std::string short_of_scat =
      R"({"id":"a","board":"ca/ts","words":["act","acts","cast","cat","cats","sac","sat"]})";
  EXPECT_THAT(box.run("gridwalk verify boggle", short_of_scat).out, HasSubstr("scat"));
}

TEST_F(Decency, ACalendarOfTheBuiltInListAsksForCommonWords) {
  const std::string day = output_of(
      "gridwalk generate boggle --requests <(head -2 days.csv) --plant scrawl --size 1x6 --seed 1");
  EXPECT_EQ(json_field(day, "words"), R"(["arc","arcs","crawl","raw","scrawl","war"])");
  EXPECT_EQ(json_field(day, "extra_words"), R"(["awl","craw"])");
}

}  // namespace
}  // namespace gridwalk
