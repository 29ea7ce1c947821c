// --by, and the names that it and --keep give.
#include <fmt/format.h>

#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Groups : public ProgramTest {
 protected:
  void SetUp() override {
    std::string records;
    for (int i = 0; const std::string& board : split(some_boards(3000), '\n')) {
      records += fmt::format(R"({{"board":"{}","day":"d{}","about":{{"level":{}}}}})"
                             "\n",
                             board, i % 7, 8 + i / 1000);
      ++i;
    }
    box.write("boards", records);
  }

  std::string out_of(const std::string& script) const { return box.run(script).out; }

  // Of a job that is run whole, stopped and resumed, and in shards.
  void expect_same_however_run(const std::string& job) const {
    const std::string whole = out_of(job + " --threads 1");
    EXPECT_EQ(out_of(job + " --threads 4"), whole);
    box.run(job + " -o out --resume --max-errors 0.001%; " + job +
            " -o out --resume --report report");
    EXPECT_GT(resumed_boards(box), 0);
    EXPECT_EQ(box.read("out"), whole);
    EXPECT_EQ(
        out_of("for i in {0..6}; do " + job + " --shard $i/7 -o p$i; done; gridwalk merge p?"),
        whole);
  }
};

TEST_F(Groups, EachHasTheSummaryOfItsRecordsAlone) {
  for (const std::string command : {"regions", "search --word XO --word OOO --word OXOX"}) {
    const std::vector<std::string> lines =
        split(out_of("gridwalk " + command + " boards --summary --by day --by about.level"), '\n');
    ASSERT_EQ(lines.size(), 21);
    for (const int i : {0, 1, 2, 11, 20}) {
      const std::string alone = out_of(fmt::format(
          R"(grep '"d{}".*:{}}}' boards | gridwalk {} --summary)", i / 3, 8 + i % 3, command));
      EXPECT_EQ(lines[i] + "\n", fmt::format(R"({{"day":"d{}","about.level":{},{})", i / 3,
                                             8 + i % 3, alone.substr(1)));
    }
  }
}

TEST_F(Groups, HoldUnderThreadsResumesAndShards) {
  expect_same_however_run("gridwalk regions boards --summary --by day --by captured=cells");
}

TEST_F(Groups, StatsGivesTheSameFromResults) {
  const std::string summaries = out_of("gridwalk regions boards --summary --by about.level");
  for (const std::string format : {"jsonl", "csv"}) {
    EXPECT_EQ(out_of("gridwalk regions boards --keep about --format " + format +
                     " | gridwalk stats --json --by about.level"),
              summaries);
  }
  box.write("results", "score,day\n1,b\n3,b\n5,\x1b\n");
  EXPECT_EQ(output_of("gridwalk stats results --by day"),
            "  day     boards  mean score  max score\n"
            "  \\u001b       1        5.00          5\n"
            "  b            2        2.00          3\n");
}

TEST_F(Groups, MarksHaveTheirMeanAndShares) {
  output_of(
      R"(gridwalk generate search --prompts --difficulty easy --count 4 --seed 1 --true-share 1 >p
for reply in true true false maybe; do read -r line; echo "{\"reply\":\"$reply\",${line:1}"; done <p >marks
gridwalk generate boggle --prompts --difficulty easy --count 300 --seed 1 |
  sed -E 's/"answer":"([a-z]+ [a-z]+)/"reply":"\1",&/' >>marks; echo junk >>marks)");
  const std::string job =
      "gridwalk reward marks --summary --by puzzle --by metadata.difficulty.level";
  const std::vector<std::string> lines = split(out_of(job), '\n');
  EXPECT_THAT(
      lines,
      ElementsAre(
          StartsWith(R"({"puzzle":"boggle","metadata.difficulty.level":"easy","boards":300,)"),
          R"({"puzzle":"search","metadata.difficulty.level":"easy","boards":4,"errors":0,"undecided":0,)"
          R"("mean_reward":0.5,"exact_share":0.5,"unreadable_share":0.25})",
          R"({"puzzle":null,"metadata.difficulty.level":null,"boards":1,"errors":1,"undecided":0})"));
  EXPECT_EQ(out_of("gridwalk reward marks | gridwalk stats --json --by puzzle --by "
                   "level=metadata.difficulty.level"),
            out_of(job));
  expect_same_however_run(job);
}

TEST_F(Groups, ValuesAreSortedAndEqualTextsAreOne) {
  box.write("boards", "");
  for (const char* const value :
       {"null", "\"b\"", "10", "10.0", "9.5", R"("e\u0301")", "\"é\"", "true", "[1, 2]"})
    box.write("boards", box.read("boards") + fmt::format(R"({{"board":"X/","a.b":{}}})"
                                                         "\n",
                                                         value));
  EXPECT_EQ(
      output_of(R"(echo '{"board":"X/"}' >>boards; gridwalk regions boards --summary --by a.b=v |
                         sed -E 's/."v":(.*),"boards":([0-9]).*/\1:\2/' | paste -sd' ')"),
      "9.5:1 10:2 [1,2]:1 \"b\":1 true:1 \"é\":2 null:2\n");
}

TEST_F(Groups, MistakesAndLimitsAreNamed) {
  expect_refusal("gridwalk regions boards --by day", "--by: it needs --summary");
  expect_refusal("gridwalk regions boards --summary --by captured", "as in captured=by_captured");
  expect_refusal("gridwalk generate regions --summary --by day", "there is no field 'day'");
  expect_refusal("printf 'board,a\\nX/,1' | gridwalk regions --summary --by day",
                 "--by: standard input has no column \"day\"");
  expect_refusal("gridwalk generate regions --size 70x70 --summary --by board",
                 "limit of 4096 bytes");
  expect_refusal("yes X/ | gridwalk regions --summary --by index", "than the limit of 100000");
  EXPECT_THAT(box.run("gridwalk regions boards --summary --by week").log,
              HasSubstr("has no \"week\" for --by"));
  box.run("gridwalk regions boards --summary --by day -o out --resume");
  expect_refusal("gridwalk regions boards --summary --by about=day -o out --resume",
                 "changed: groups.");
}

TEST_F(Groups, AKeptColumnMayHaveAnotherName) {
  box.write("old", "board,captured,a=b,error\nXXX/XOX/XXX,7,8,\n");
  EXPECT_EQ(output_of("gridwalk regions old --fields captured --keep captured=old --keep a=b= "
                      "--keep a=b=c --keep error=was"),
            R"({"captured":1,"old":"7","a=b":"8","c":"8","was":""})"
            "\n");
  EXPECT_THAT(output_of("gridwalk regions old --keep captured=old --summary --by old"),
              StartsWith(R"({"old":"7","boards":1,)"));
  expect_refusal("gridwalk regions old --keep captured", "as in captured=old_captured");
  expect_refusal("gridwalk regions old --keep captured=x --keep board=x", "two columns would have");
}

}  // namespace
}  // namespace gridwalk::testing_support
