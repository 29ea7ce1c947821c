// generate boggle --requests, and what a publisher asks for beside it.
#include <algorithm>
#include <set>

#include "tests/reference/packing_reference.h"
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing_support::json_field;
using testing_support::split;

class Calendar : public testing_support::ProgramTest {
 protected:
  std::vector<std::string> days(const std::string& requests,
                                const std::string& options = "") const {
    return box.run(generate + options, requests).lines();
  }

  std::string verdict_on(const std::string& line, const std::string& options = "") const {
    return box.run("gridwalk verify boggle --dict words.txt --fields ok,faults " + options, line)
        .out;
  }

  static int number_in(const std::string& line, std::string_view key) {
    return std::stoi(json_field(line, key));
  }

  const std::string generate = "gridwalk generate boggle --dict words.txt --seed 1 --requests - ";
  const std::string right = "{\"ok\":true}\n";
};

TEST_F(Calendar, EachDayHasItsOwnConstraintsOverTheDefaults) {
  const auto lines =
      days(R"({"id":"a"}
{"id":"b","min_words":3,"max_words":4,"plant":[]}
{"id":"c","shape":["xxx.","xxxx",".xxx"],"plant":"quite","min_words":0,"letters":"list"}
{"id":"d","difficulty":"easy","size":[3,3],"min_words":5}
{"id":"a","seed":2}
)",
           "--size 5x5 --min-words 40 --plant stone --fields board,count,words,difficulty");
  ASSERT_EQ(lines.size(), 5U);
  EXPECT_EQ(text_field(lines[0], "board").size(), 29U);
  EXPECT_GE(number_in(lines[0], "count"), 40);
  EXPECT_THAT(lines[0], HasSubstr(R"("stone")"));
  EXPECT_THAT(number_in(lines[1], "count"), testing::AnyOf(3, 4));
  EXPECT_THAT(text_field(lines[2], "board"),
              testing::MatchesRegex("[a-z]{3}\\./[a-z]{4}/\\.[a-z]{3}"));
  EXPECT_THAT(lines[2], HasSubstr(R"("quite")"));
  EXPECT_EQ(text_field(lines[3], "difficulty"), "easy");
  EXPECT_LE(number_in(lines[3], "count"), 15);
  EXPECT_NE(lines[4], lines[0]);
}

TEST_F(Calendar, KeepsItsSeeds) {
  EXPECT_THAT(
      days("id,plant\n2027-01-01,snowflake\n2027-01-02,\n", "--min-words 9 --fields board"),
      ElementsAre(R"({"board":"lawo/kfin/oens/slag"})", R"({"board":"edar/wnlo/vbno/ysgu"})"));
}

TEST_F(Calendar, AThemeWordCountsAsIfItWereListed) {
  const std::string fields = "--fields board,score,count,words,paths,starts,uses";
  const auto ran = box.run(
      generate + fields + ",theme_words",
      R"({"id":1,"plant":["Zoë","snowflake","cat"],"min_words":12,"max_words":12,"min_longest":9,"cover":true})");
  EXPECT_THAT(ran.log, HasSubstr("'snowflake' is not in the word list"));
  EXPECT_THAT(ran.log, Not(HasSubstr("'cat'")));
  EXPECT_EQ(json_field(ran.out, "theme_words"), R"(["snowflake","zoë"])");
  EXPECT_EQ(number_in(ran.out, "count"), 12);
  EXPECT_THAT(json_field(ran.out, "uses"), Not(testing::ContainsRegex("[[,]0")));
  box.write("more.txt", box.read("words.txt") + "zoë\nsnowflake\n");
  const std::string solved = output_of("gridwalk boggle --dict more.txt " + fields, ran.out);
  EXPECT_TRUE(ran.out.starts_with(solved.substr(0, solved.size() - 2))) << solved << ran.out;
  EXPECT_EQ(verdict_on(ran.out), right);
  EXPECT_THAT(verdict_on(solved), HasSubstr("2 words are not in the list"));
  expect_refusal("gridwalk generate boggle --dict words.txt --plant snowflake",
                 "not a playable word");
}

TEST_F(Calendar, VerifyAcceptsTheThemeWordsAlone) {
  const std::string start = R"({"board":"cat/xyz","words":["cat",)";
  EXPECT_EQ(verdict_on(start + R"("xyz"],"theme_words":["XYZ"],"score":2})"), right);
  EXPECT_THAT(verdict_on(start + R"("xyz","zyx"],"theme_words":["xyz"]})"),
              HasSubstr("1 word is not in the list"));
  EXPECT_THAT(verdict_on(start + R"("xyz"],"theme_words":["xyz","zyx"]})"),
              HasSubstr("1 word is missing"));
  EXPECT_THAT(verdict_on(start + R"("xzy"],"theme_words":["xzy"]})"),
              HasSubstr("the theme word xzy cannot be played"));
  EXPECT_THAT(verdict_on(start + R"("xyz","stone"],"theme_words":["xyz"]})"),
              HasSubstr("1 word is not on the board"));
}

TEST_F(Calendar, APlantedWordThatIsNotCommonMovesToTheWords) {
  box.write("common.txt", "cat\nthin\n");
  const std::string line = days(R"({"id":1,"plant":"stone cats"})",
                                "--common common.txt --fields "
                                "board,count,words,paths,extra_words,extra_paths,theme_words")
                               .at(0);
  EXPECT_THAT(json_field(line, "words"), testing::AllOf(HasSubstr("stone"), HasSubstr("cats")));
  EXPECT_THAT(json_field(line, "extra_words"), Not(HasSubstr("stone")));
  EXPECT_EQ(json_field(line, "theme_words"), "[]");
  EXPECT_EQ(verdict_on(line), right);
}

TEST_F(Calendar, ADayThatCannotBeMetGetsAnErrorLineAndTheRestAreMade) {
  box.write("blocked.txt", "won\n");
  box.write("hidden.txt", "thin\n");
  for (const auto& [request, reason] : std::vector<std::pair<std::string, std::string>>{
           {R"("plant":"supercalifragilistic")", "need at least 20 cells"},
           {R"("plant":"fork","dice":"new")", "the dice must be able to spell"},
           {R"("plant":"Thin")", "'thin' is in the --hide list"},
           {R"("words":["snow"])", "a record cannot set"},
           {R"("min_words":"1.000")", "is not a whole number"},
           {R"("plant":"ox")", "shorter than the game's 3 letters"},
           {R"("plant":"St. Louis,")", "has '.'"},
           {R"("plant":"abc abd","max_words":1)", "--max-words"},
           {R"("min_words":9,"max_words":1)", "is more than"},
           {R"("min_words":"many")", "is not a whole number"},
           {R"("min_wrods":9)", "a record cannot set"},
           {R"("cover":"perhaps")", "neither true nor false"},
           {R"("dice":"words.txt")", "cannot name a file"},
           {R"("rules":"big")", "give it as --rules"},
           {R"("plant":)", "not valid JSON"}}) {
    const auto ran = box.run(generate + "--block blocked.txt --hide hidden.txt --unique",
                             "{\"id\":1}\n{\"id\":2," + request + "}\n{\"id\":3}\n");
    EXPECT_EQ(ran.exit_code, 1) << request;
    EXPECT_THAT(ran.lines(),
                ElementsAre(HasSubstr("board"),
                            testing::AllOf(HasSubstr(R"("id":2,"error")"), HasSubstr(reason)),
                            HasSubstr(R"("id":3,"board")")));
  }
  expect_refusal(generate + "--count 2", "--count");
  expect_refusal(generate + "--prompts", "--prompts");
  expect_refusal("gridwalk generate boggle --keep note", "needs --requests");
  expect_refusal("gridwalk generate boggle --requests words.txt", "a column such as id or plant");
}

TEST_F(Calendar, EditingOneDayChangesNoOther) {
  const auto before =
      days("id,plant\nmon,stone\ntue,thin\nwed,\n", "--min-words 20 --fields id,board");
  const auto after =
      days("id,plant\nsun,cat\nwed,\ntue,quite\nmon,stone\n", "--min-words 20 --fields id,board");
  EXPECT_THAT(after, ElementsAre(HasSubstr("sun"), before.at(2), Not(before.at(1)), before.at(0)));
}

TEST_F(Calendar, HasNoDayForWhatStandsUnderATable) {
  const auto clean = days("id,plant,min_words\n#1,stone,5\nZoë,,\n");
  ASSERT_THAT(clean, ElementsAre(HasSubstr(R"("id":"#1")"), HasSubstr("board")));
  for (const char* saved :
       {"id,plant,min_words\n#1,stone,5\nZoë,,\nTotal,,5\n",
        "```csv\nid,plant,min_words\n#1,stone,5\nZoë,,\n```\n",
        "Date,plant,min_words\n#1,stone,5\nZoë,NA,NULL\nSum,,5\n",
        R"([{"date":"#1","plant":"stone","min_words":5},{"date":1,"id":"Zoë"}])"}) {
    EXPECT_EQ(days(saved), clean) << saved;
  }
  for (const std::string remark : {"Let me know if you need more", "(2 rows)", "~~~"})
    EXPECT_THAT(box.run(generate, "id,plant\n" + remark).out, HasSubstr("looks like a remark"));
  EXPECT_EQ(json_field(days("id\nZoe\u0308\n").at(0), "board"), json_field(clean[1], "board"));
}

TEST_F(Calendar, PlantsAPhraseWhole) {
  const std::string line = days("id,plant 1\n1,Ice Cream\n").at(0);
  EXPECT_EQ(json_field(line, "theme_words"), R"(["icecream"])");
  EXPECT_EQ(json_field(line, "spellings"), R"(["Ice Cream"])");
  const auto split = box.run(generate, "id,plant\n1,snow flake\n");
  EXPECT_EQ(json_field(split.out, "theme_words"), R"(["flake","snow"])");
  EXPECT_THAT(split.log, HasSubstr("split at blanks"));
}

TEST_F(Calendar, ReadsRequestsAsSpreadsheetsSaveThem) {
  const auto clean = days(
      R"({"id":"1/1/2027","plant":["stone","thin"],"min_words":20,"cover":true,"size":"4x5"})");
  ASSERT_THAT(clean, ElementsAre(HasSubstr("board")));
  for (const char* saved :
       {"id,plant,min_words,cover,size\n1/1/2027,stone\u00a0thin,2E+01,true,4x5\n",
        "\xef\xbb\xbfThemes, 1/2027;;\r\n\r\nID;Plant;Min words;Cover;Size;Max "
        "score;Notes\r\n1/1/2027; Stone, Thin ;20.0;TRUE;4 × 5;;hi\r\n;;;;;;\r\n",
        "id\tplant 1\tplant "
        "2\t--min-words\tcover\tsize\tseed\n1/1/2027\tstone\tthin\t20\tx\t4X5\n"}) {
    EXPECT_EQ(days(saved), clean) << saved;
  }
  const auto ran =
      box.run(generate + "--keep Theme --fields count", "week,Theme,plant\n1,Rocks,stone\n");
  EXPECT_THAT(ran.out, HasSubstr(R"("Theme":"Rocks")"));
  EXPECT_THAT(ran.log, testing::AllOf(HasSubstr(R"("week", which sets nothing)"),
                                      HasSubstr("has no id"), Not(HasSubstr("Theme"))));
  EXPECT_THAT(box.run(generate, "id\na\na\n").log, HasSubstr("is there twice"));
}

TEST_F(Calendar, GivesTheSameBytesHoweverItRuns) {
  std::string requests = "id,plant,min_words\n";
  for (int day = 0; day < 60; ++day) {
    requests += std::to_string(day) +
                (day % 3 == 0   ? ",Paris,"
                 : day % 7 == 0 ? ",x,"
                                : ",,") +
                std::to_string(day / 2) + "\n";
  }
  box.write("days.csv", requests);
  const std::string command =
      "gridwalk generate boggle --dict words.txt --seed 1 --requests days.csv ";
  const auto whole = box.run(command + "--threads 1");
  EXPECT_EQ(whole.lines().size(), 60U);
  EXPECT_EQ(box.run(command + "--threads 4 --kernel portable --unique").out, whole.out);
  box.run("for i in 0 1 2; do " + command +
          "--shard $i/3 -o part$i; done; gridwalk merge part? -o merged");
  EXPECT_EQ(box.read("merged"), whole.out);
  expect_refusal(command + "--dice new --shard 0/3 -o part0 --resume", "defaults given");
}

TEST_F(Calendar, ReadsTurkishCapitalsAsPackDoes) {
  EXPECT_THAT(days("id,plant\n1,IRMAK İZMİR\n", "--fields theme_words"),
              ElementsAre(R"({"theme_words":["izmir","ırmak"]})"));
}

TEST_F(Calendar, PlantsAroundManyBlockedWords) {
  output_of(
      "grep -E '^.{3}$' words.txt | grep -vE 'ton|not|tes|set|nis|sin|tin|nit' > blocked.txt");
  std::string requests = "id\n";
  for (int day = 0; day < 20; ++day) requests += std::to_string(day) + "\n";
  const auto lines = days(requests, "--plant stone --plant tins --block blocked.txt");
  EXPECT_THAT(lines, testing::AllOf(testing::SizeIs(20), testing::Each(HasSubstr(R"("stone")"))));
}

TEST_F(Calendar, UniqueMakesALaterDayAgain) {
  const auto lines = days("id\na\na\na\n", "--unique --fields board");
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 3U);
}

using Hiding = Calendar;

TEST_F(Hiding, TakesWordsOutOfTheAnswersAndLeavesTheBoard) {
  box.write("hidden.txt", "CATS\nsat\ntas\nStoné\n");
  const std::string solve =
      "gridwalk boggle --dict words.txt --hide hidden.txt --board cat/..s --fields "
      "board,score,words,uses";
  const std::string line = output_of(solve);
  EXPECT_EQ(line, R"({"board":"cat/..s","score":1,"words":["cat"],"uses":[[1,1,1],[0,0,0]]})"
                  "\n");
  EXPECT_EQ(verdict_on(line, "--hide hidden.txt"), right);
  EXPECT_THAT(verdict_on(line), HasSubstr("3 words are missing"));
  EXPECT_THAT(output_of(solve + " --board stone/ --fold-accents"), Not(HasSubstr(R"("stone")")));

  output_of("grep ^d words.txt > hidden.txt");
  const std::string made =
      "gridwalk generate boggle --dict words.txt --seed 1 --count 50 --letters list ";
  EXPECT_EQ(output_of(made + "--fields board --hide hidden.txt"),
            output_of(made + "--fields board"));
  EXPECT_THAT(output_of(made + "--fields words"), HasSubstr("\"d"));
  EXPECT_THAT(output_of(made + "--fields words --hide hidden.txt"), Not(HasSubstr("\"d")));
  expect_refusal(made + "--hide words.txt", "leaves no word");
}

using Hints = Calendar;

TEST_F(Hints, CountEveryPathOfAWordOnce) {
  box.write("few.txt", "cat\ncats\n");
  EXPECT_EQ(
      output_of("gridwalk boggle --dict few.txt --board cat/cas --fields starts,uses --format csv"),
      "starts,uses\n\"[[2,0,0],[2,0,0]]\",\"[[2,2,2],[2,2,1]]\"\n");
}

TEST_F(Hints, AreCheckedByVerifyAsAreExtraPaths) {
  EXPECT_THAT(verdict_on(R"({"board":"cat/","starts":[[1,0,0]],"uses":[[1,2,1]]})"),
              HasSubstr(R"(["uses is 2 at [0,1], expected 1"])"));
  EXPECT_THAT(verdict_on(R"({"board":"cat/","starts":[[1,0]]})"),
              HasSubstr("a count for each cell"));
  EXPECT_EQ(verdict_on(R"({"board":"cat/","count":1,"starts":"Monday"})"), right);
  EXPECT_THAT(
      verdict_on(
          R"({"board":"cat/","words":[],"extra_words":["cat"],"extra_paths":[[[0,2],[0,1],[0,0]]]})"),
      HasSubstr("the path of cat does not spell"));
}

TEST_F(Hints, OfABoardWithTooManyPathsAreAnErrorWhateverTheTop) {
  if (GRIDWALK_SANITIZED) GTEST_SKIP() << "it takes the whole budget";
  box.write("long.txt", std::string(14, 'a') + "\ncat\nact\n");
  std::string large;
  for (int row = 0; row < 65; ++row) large += std::string(65, 'a') + "/";
  box.write("boards.txt", "cat/xxx\n" + large + "\n");
  const auto ran = box.run(
      "gridwalk boggle boards.txt --dict long.txt --rules plain --fields count,uses --top 1");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.log, HasSubstr("ran out of steps"));
}

using SearchBlock = Calendar;

TEST_F(SearchBlock, NoBoardOrWordSpellsABlockedWordInAnyCase) {
  const std::vector<std::string> blocked{"abc", "dd", "ebe", "abbbbbba"};
  box.write("blocked.txt", "ABC\ndd\nebe\nabbbbbba\nxyz\n");
  box.write("pool.txt", "Cabbed\nDECADE\nbeaded\nfaced\nBADDEe\n");
  for (const std::string options :
       {"--letters abcdeA --size 12x12", "--letters abcdefg --neighbours 8 --one-path",
        "--words pool.txt", "--difficulty easy", "--difficulty medium"}) {
    const std::string made =
        output_of("gridwalk generate search --seed 1 --count 40 --block blocked.txt " + options);
    const bool diagonals = options.find('8') != std::string::npos;
    for (std::string line : split(made, '\n')) {
      std::ranges::transform(line, line.begin(), [](char byte) { return std::tolower(byte); });
      for (const std::string& word : blocked) {
        if (word == "dd" && text_field(line, "word") == "baddee") continue;
        EXPECT_THAT(reference::trails_of(split(text_field(line, "board"), '/'), word, diagonals),
                    testing::IsEmpty())
            << line;
        EXPECT_THAT(text_field(line, "word"), Not(HasSubstr(word)));
      }
    }
    EXPECT_THAT(made, testing::AllOf(HasSubstr(R"("found":true)"), HasSubstr(R"("found":false)")));
  }
  expect_refusal("gridwalk generate search --letters d --block blocked.txt", "--block");
}

}  // namespace
}  // namespace gridwalk
