// Whole runs on several threads, and what they say of their serial stages.

#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

using SerialTime = ProgramTest;

TEST_F(SerialTime, IsTheLimitWhereAPipeKeepsTheRunWaiting) {
  const Ran ran = box.run(
      "(echo XO/OX; await test -s log; sleep 0.5; echo XO/OX) |"
      " gridwalk regions --threads 2 --report report 2>log; cat log >&2");
  EXPECT_TRUE(ended_with(ran, 0, "the limit was reading the input"));
  EXPECT_GT(std::stod(json_field(box.read("report"), "serial_seconds")), 0.4);
}

TEST_F(SerialTime, IsTheLimitWhereTheOutputKeepsItWaiting) {
  box.write("boards.txt", some_boards(20'000));
  const Ran ran = box.run("gridwalk regions boards.txt --threads 2 | (read -r; sleep 1; cat >out)");
  EXPECT_TRUE(ended_with(ran, 0, "the limit was writing the output"));
}

TEST_F(SerialTime, IsNotNamedForAShortRun) {
  box.write("boards.txt", "XO/OX\n");
  const Ran ran = box.run("gridwalk regions boards.txt --threads 2 --report report");
  EXPECT_THAT(ran.log, testing::Not(testing::HasSubstr("limit")));
  EXPECT_GT(std::stod(json_field(box.read("report"), "serial_seconds")), 0);
}

using ManyBlocks = ProgramTest;

TEST_F(ManyBlocks, GiveTheSameLinesWarningsAndShardsOnAnyThreads) {
  std::string table = "id,board,note\n";
  for (int i = 0; i < 50'000; ++i) {
    table += std::to_string(i) + (i % 997 == 0 ? ",XX/X" : ",XXX/XOX/XXX") + ",\"a\nb\"\n";
    if (i == 40'000) table += "Total,,3\n";
  }
  box.write("boards.csv", table);
  const auto run_on = [&](const std::string& threads) {
    return box
        .run(
            "run() { gridwalk regions boards.csv boards.csv --fields index,line,captured --keep "
            "note"
            " --threads " +
            threads +
            " \"$@\"; }\n"
            "run --quiet | cksum\n"
            "run --quiet --shard 1/3 -o part; cksum part part.manifest; rm part*")
        .out;
  };
  EXPECT_EQ(run_on("4"), run_on("1"));
  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards.csv --threads 4"), 1,
                         "line 80004 is a row of totals"));
}

TEST_F(ManyBlocks, TakeFewFileDescriptors) {
  for (int i = 0; i < 200; ++i) box.write("part" + std::to_string(i), "XO/OX\n");
  EXPECT_EQ(lines_of("ulimit -n 16; gridwalk regions part* --threads 32").size(), 200U);
}

}  // namespace
}  // namespace gridwalk::testing_support
