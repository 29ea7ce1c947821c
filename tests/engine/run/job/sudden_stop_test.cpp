// A signal that finds a run where it cannot unwind leaves what the manual says all the same.
#include <gmock/gmock.h>

#include <string>

#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class SuddenStop : public testing::Test {
 protected:
  // `wait` returns once the command has got to where it should be stopped.
  Ran stop(const std::string& command, const std::string& wait) const {
    return box.run(command + " &\n" + wait + "\nkill -TERM $!\nwait $!");
  }

  Sandbox box;
};

using testing::ElementsAre;

TEST_F(SuddenStop, WhileLoadingLeavesOnlyTheReport) {
  box.run("mkfifo list");
  EXPECT_TRUE(ended_with(
      stop("gridwalk boggle --dict list -o out --report report", "await test -e report.partial"),
      143, "stopped by signal 15"));
  EXPECT_THAT(box.files(), ElementsAre("list", "report"));
  EXPECT_EQ(json_field(box.read("report"), "exit_code"), "143");
}

TEST_F(SuddenStop, WhileItsReaderStallsWritesTheReport) {
  const std::string command =
      "mkfifo pipe; exec 3<>pipe; gridwalk generate regions --count 99999999 --report report >pipe";
  EXPECT_TRUE(
      ended_with(stop(command, "read -r -u 3 && await is_full pipe"), 143, "stopped by signal 15"));
  EXPECT_THAT(box.files(), ElementsAre("pipe", "report"));
  EXPECT_EQ(json_field(box.read("report"), "finished"), "false");
}

TEST_F(SuddenStop, OfABenchRunLeavesNothing) {
  EXPECT_TRUE(
      ended_with(stop("gridwalk bench --rounds 999 --json run", "await test -e run.partial"), 143));
  EXPECT_THAT(box.files(), ElementsAre());
}

class DeepInARecord : public SuddenStop {
 protected:
  // Plain backtracking would take years over the second line.
  DeepInARecord() {
    const std::string row(10, 'a');
    std::string board = "b" + row.substr(1);
    for (int rows = 1; rows < 10; ++rows) board += "/" + row;
    board.back() = 'b';
    box.write("in", "board,word,found\nab/cd,ac,true\n" + board + "," + std::string(90, 'a') +
                        "bb,false\n");
  }

  const std::string command =
      "gridwalk verify search in --budget 9000000000000000000 --threads 1 -o out --report report ";
  const std::string ready = "await test -s out.partial && await_work $!";
};

TEST_F(DeepInARecord, LeavesNoPartialFile) {
  EXPECT_TRUE(ended_with(stop(command, ready), 143, "stopped by signal 15"));
  EXPECT_THAT(box.files(), ElementsAre("in", "report"));
  EXPECT_EQ(json_field(box.read("report"), "boards"), "1");
}

TEST_F(DeepInARecord, LeavesACheckpointOfWhatWasWritten) {
  EXPECT_TRUE(ended_with(stop(command + "--resume", ready), 143, "stopped by signal 15"));
  EXPECT_THAT(box.files(), ElementsAre("in", "out.checkpoint", "out.partial", "report"));
  EXPECT_EQ(json_field(box.read("out.checkpoint"), "records"), "1");
}

}  // namespace
}  // namespace gridwalk::testing_support
