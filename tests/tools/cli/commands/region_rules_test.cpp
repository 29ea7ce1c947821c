// regions --neighbours and --max-size, the fields regions and sizes, and the commands that follow.
#include <fmt/format.h>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing_support::json_field;

class RegionRules : public testing_support::ProgramTest {
 protected:
  // The first region is two cells, the second touches the border at a corner, and the third is one.
  const std::string regions = "gridwalk regions --board XXXXXXO/XOOXXOX/XXXXXXX/XXXOXXX/XXXXXXX ";
};

TEST_F(RegionRules, DecideWhatIsCapturedAndCounted) {
  const std::string counts = regions + "--fields captured,regions,sizes ";
  EXPECT_EQ(output_of(counts), R"({"captured":4,"regions":3,"sizes":[2,1,1]})"
                               "\n");
  EXPECT_EQ(output_of(counts + "--neighbours 8 --format csv"),
            "captured,regions,sizes\n3,2,\"[2,1]\"\n");
  EXPECT_EQ(output_of(counts + "--max-size 0"), R"({"captured":0,"regions":0,"sizes":[]})"
                                                "\n");
  EXPECT_EQ(text_field(output_of(regions + "--neighbours 8 --max-size 1"), "result"),
            "XXXXXXO/XOOXXOX/XXXXXXX/XXXXXXX/XXXXXXX");
}

TEST_F(RegionRules, VerifyNeedsThemAndChecksTheCountsInJsonAndTables) {
  for (const std::string format : {"jsonl", "csv"}) {
    box.write("made",
              output_of(regions + "--max-size 1 --fields board,regions,sizes --format " + format));
    EXPECT_EQ(output_of("gridwalk verify regions made --max-size 1 --fields ok"),
              "{\"ok\":true}\n");
    EXPECT_EQ(json_field(box.run("gridwalk verify regions made").out, "faults"),
              R"(["regions is 2, expected 3","sizes is [1,1], expected [2,1,1]"])");
  }
}

TEST_F(RegionRules, ShowStatesThemAndTheCounts) {
  EXPECT_THAT(output_of(regions + "--fields board,sizes,regions | gridwalk show"),
              HasSubstr("regions 3, sizes 2 1 1"));
  EXPECT_THAT(output_of(regions + "--fields sizes --format text"), HasSubstr("sizes 2 1 1"));
  EXPECT_THAT(output_of(regions + "| gridwalk show --html --puzzles --neighbours 8 --max-size 3"),
              AllOf(HasSubstr("at most 3 open cells"), HasSubstr("across, down or diagonally")));
}

TEST_F(RegionRules, ASummaryHasTheSpreadOfRegionsAndOfAllTheirSizes) {
  EXPECT_THAT(output_of(regions + "--board XXX/XOX/XXX --fields regions,sizes --summary"),
              AllOf(HasSubstr(R"("histogram":[[1,1],[3,1]]},"sizes":{"min":1,"max":2,"mean":1.25)"),
                    HasSubstr(R"("histogram":[[1,3],[2,1]]}})")));
  const std::string generate =
      "gridwalk generate regions --seed 1 --count 500 --max-size 9 --fields regions,sizes ";
  const std::string whole = output_of(generate + "--summary");
  EXPECT_EQ(output_of(generate + "--format csv | gridwalk stats --json"), whole);
  EXPECT_EQ(output_of("for i in 0 1; do " + generate +
                      "--summary --shard $i/2 -o part$i; done; gridwalk merge part?"),
            whole);
}

TEST_F(RegionRules, AUsersOwnColumnsMayStillHaveTheFieldsNames) {
  box.write("own.csv", "regions,sizes,board\nnorth,big,XXX/XOX/XXX\n");
  EXPECT_EQ(output_of("gridwalk regions own.csv --keep regions --keep sizes | gridwalk verify "
                      "regions --fields ok"),
            "{\"ok\":true}\n");
  EXPECT_THAT(output_of("gridwalk search own.csv --word X --summary --by regions"),
              HasSubstr(R"({"regions":"north","boards":1)"));
}

TEST_F(RegionRules, AnErrorLineStaysOneBesideSuchAColumn) {
  box.write("own.csv", "regions,board\nnorth,XXX/X\n");
  EXPECT_THAT(box.run("gridwalk regions own.csv --keep regions --fields captured --format csv | "
                      "gridwalk stats --json")
                  .out,
              HasSubstr(R"("errors":1)"));
}

TEST_F(RegionRules, ALevelKeepsItsTurnsUnderALimitOnSize) {
  EXPECT_EQ(output_of("gridwalk generate regions --seed 1 --count 20 --difficulty hard --max-size "
                      "2 | grep -Ec '\"turns\":([89]|..),'"),
            "20\n");
}

TEST_F(RegionRules, AJobDoesNotResumeUnderOthers) {
  const std::string generate = "gridwalk generate regions --seed 1 --resume -o out.jsonl ";
  output_of(generate);
  output_of(generate + "--neighbours 4");
  expect_refusal(generate + "--max-size 3", "max size");
  expect_refusal(generate + "--neighbours 8", "neighbours");
}

TEST_F(RegionRules, GeneratedBoardsCaptureEnoughUnderThem) {
  for (const std::string rules :
       {"--neighbours 8", "--max-size 1", "--neighbours 8 --max-size 5"}) {
    for (const std::string pattern : {"mixed", "corner", "leaky"}) {
      box.write(
          "made",
          output_of(fmt::format(
              "gridwalk generate regions --seed 1 --count 30 --min-captured 16 --pattern {} {}",
              pattern, rules)));
      EXPECT_EQ(lines_of("gridwalk regions made --min-captured 16 " + rules).size(), 30U) << rules;
      EXPECT_EQ(output_of("gridwalk verify regions made --fields ok " + rules + " | sort -u"),
                "{\"ok\":true}\n");
    }
  }
  expect_refusal("gridwalk generate regions --max-size 1 --min-captured 17", "limit is 16");
}

TEST_F(RegionRules, APromptStatesThemAndVerifyReadsThemThere) {
  const std::string prompts = output_of(
      "gridwalk generate regions --seed 1 --count 10 --prompts --neighbours 8 --max-size 4");
  EXPECT_THAT(prompts, AllOf(HasSubstr("touch across, down or diagonally."),
                             HasSubstr("So does a region of more than 4 cells."),
                             HasSubstr(R"("options":{"neighbours":8,"max_size":4,)"),
                             testing::Not(HasSubstr(R"("captured":0,)"))));
  EXPECT_EQ(output_of("gridwalk verify regions --fields ok | sort -u", prompts), "{\"ok\":true}\n");
}

}  // namespace
}  // namespace gridwalk
