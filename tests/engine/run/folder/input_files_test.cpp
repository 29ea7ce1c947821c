// Folders and lists of files as input.
#include "tests/engine/run/job/jobs.h"
#include "tests/support/program_test.h"

namespace gridwalk::testing_support {
namespace {

class FolderInput : public ProgramTest {
 protected:
  void SetUp() override {
    output_of(
        "mkdir -p in/a in/.git in/out.slurm other\n"
        "for f in in/{b,a/z,a.txt,B,.hidden,.git/x,out.slurm/plan} other/o "
        "in/b.{partial,checkpoint,checkpoint.new,manifest,journal,errors}; do echo XO/OX >$f; "
        "done");
  }

  std::string files_read(const std::string& arguments) const {
    return output_of("gridwalk regions --fields file --format tsv " + arguments +
                     " | tail -n +2 | paste -sd' '");
  }
};

TEST_F(FolderInput, IsItsFilesInTheOrderOfTheirBytes) {
  EXPECT_EQ(files_read("in"), "in/B in/a.txt in/a/z in/b\n");
  EXPECT_EQ(files_read("other/ in/a in/.hidden"), "other/o in/a/z in/.hidden\n");
}

TEST_F(FolderInput, FollowsLinksButNotInCircles) {
  output_of("ln -s .. in/a/up; ln -s ../other in/more; ln -s b in/c; mkfifo in/pipe");
  EXPECT_EQ(files_read("in"), "in/B in/a.txt in/a/z in/b in/c in/more/o\n");
  EXPECT_TRUE(ended_with(box.run("gridwalk regions in"), 0, "in/pipe is not a regular file"));
}

TEST_F(FolderInput, AListIsReadHoweverItWasSaved) {
  for (const char* const list :
       {"in/b\nother\n", "\xef\xbb\xbfin/b\r\n\r\n other \r\n", "in/b\rother"}) {
    box.write("list", list);
    EXPECT_EQ(files_read("in/B --files-from list"), "in/B in/b other/o\n");
    EXPECT_EQ(files_read("--files-from - <list"), "in/b other/o\n");
  }
}

TEST_F(FolderInput, NothingToReadIsNotStandardInput) {
  output_of("mkdir empty; : >list");
  expect_refusal("gridwalk regions empty", "there is no file in empty");
  expect_refusal("gridwalk stats --files-from list", "list names no file");
  EXPECT_TRUE(ended_with(box.run("gridwalk regions empty --output-dir out"), 0, "has no file"));
}

TEST_F(FolderInput, NeverHoldsWhatTheCommandWrites) {
  for (const std::string option : {"-o in/b", "-o in/new", "--report in/a/r", "--output-dir in/"})
    expect_refusal("gridwalk regions in " + option, "is in the input folder in");
  output_of("echo in/b >list; echo XX >other/o.jsonl");
  expect_refusal("gridwalk regions --files-from list --report in/b", "would overwrite in/b");
  expect_refusal("gridwalk regions other/* --output-dir other", "would overwrite other/o.jsonl");
  EXPECT_EQ(box.read("in/b"), "XO/OX\n");

  const std::string inside = "gridwalk regions in --output-dir in/out --report in/out/report\n";
  EXPECT_EQ(output_of(inside + inside + "find in/out -name '*.jsonl' | wc -l"), "4\n");
}

}  // namespace
}  // namespace gridwalk::testing_support
