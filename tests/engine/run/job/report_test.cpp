// What a report says of a job's times, output and inputs.
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using testing::HasSubstr;

class JobReport : public ProgramTest {
 protected:
  void SetUp() override {
    box.write("a", some_boards(250));
    box.write("none", "");
    box.write("b", some_boards(3000));
  }

  std::string report_of(const std::string& script) const {
    box.run(script + " --report report");
    return box.read("report");
  }

  std::string job = "gridwalk regions a none b ";
  std::string ending =
      R"("output":"out","lines":3250,"inputs":[)"
      R"({"file":"a","boards":250,"errors":2,"undecided":0,"wrong":0,"lines":250},)"
      R"({"file":"none","boards":0,"errors":0,"undecided":0,"wrong":0,"lines":0},)"
      R"({"file":"b","boards":3000,"errors":30,"undecided":0,"wrong":0,"lines":3000}]})";
};

TEST_F(JobReport, HasTheTimesInUtc) {
  const std::string before = output_of("date -u +%FT%T | tr -d '\\n'");
  const std::string report = report_of("TZ=XYZ-9 " + job);
  const std::string start = text_field(report, "start_time");
  EXPECT_THAT(start, testing::MatchesRegex("[-0-9]{10}T[:0-9]{8}\\.[0-9]{3}Z"));
  EXPECT_LE(before, start);
  EXPECT_LE(start, text_field(report, "end_time"));
  EXPECT_LE(text_field(report, "end_time"), output_of("date -u +%FT%T.999Z"));
  EXPECT_EQ(json_field(report, "output"), "null");
}

TEST_F(JobReport, CountsEachInputThroughResumesAndMerges) {
  EXPECT_THAT(report_of(job + "-o out"), HasSubstr(ending));
  box.run(job + "-o out --resume --max-errors 25");
  EXPECT_THAT(report_of(job + "-o out --resume"), HasSubstr(ending));
  EXPECT_GT(resumed_boards(box), 0);
  box.run("for i in 0 1 2; do " + job + "--shard $i/3 -o part$i; done");
  EXPECT_THAT(report_of("gridwalk merge part? -o out"), HasSubstr(ending));
}

TEST_F(JobReport, CountsTheLinesThatWereWritten) {
  for (const std::string options : {"--min-captured 1", "--errors bad", "--top 7", "--summary",
                                    "--summary --by file", "--top 2 --resume"}) {
    const std::string lines = json_field(report_of(job + "-o out " + options), "lines");
    EXPECT_EQ(lines + "\n", output_of("wc -l <out; rm out")) << options;
  }
  EXPECT_EQ(json_field(report_of(job + "--top 7 -o out.csv"), "lines"), "7");
  box.run("for i in 0 1; do " + job + "--top 7 --shard $i/2 -o part$i; done");
  EXPECT_EQ(json_field(report_of("gridwalk merge part?"), "lines"), "7");
}

}  // namespace
}  // namespace gridwalk::testing_support
