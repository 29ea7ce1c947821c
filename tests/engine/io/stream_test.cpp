#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class Streams : public testing::Test {
 protected:
  Streams() { box.write("boards", some_boards(500)); }

  std::string results() const { return box.run("gridwalk regions boards").out; }

  Sandbox box;
};

TEST_F(Streams, ShareTheirPlaceWithWhoeverElseWritesThere) {
  box.run("ln -s /dev/stderr link");
  for (const std::string name : {"/dev/stderr", "/dev/fd/2", "/proc/self/fd/3", "link"}) {
    const Ran ran = box.run("{ echo before >&2; gridwalk regions boards -o " + name +
                            "; echo after >&2; } 2>log 3>&2; grep -v '^20' log");
    EXPECT_TRUE(ran.out == "before\n" + results() + "after\n") << name;
    EXPECT_THAT(box.read("log"), testing::HasSubstr("500 boards, 5 errors"));
  }
}

TEST_F(Streams, MustHaveBeenOpenedForWritingByTheCaller) {
  for (const std::string rest :
       {"-o /dev/fd/9 9>&-", "-o /dev/fd/3 3</dev/null", "--report report -o /dev/fd/3 3>&-"}) {
    EXPECT_TRUE(ended_with(box.run("gridwalk regions boards " + rest), 2, "not open for writing"));
  }
}

TEST_F(Streams, ThatAreClosedAreNotTakenForOurOwnFiles) {
  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards -o out 2>&-"), 1));
  EXPECT_TRUE(box.read("out") == results());

  EXPECT_TRUE(ended_with(box.run("gridwalk regions boards --report report >&-"), 3,
                         "cannot write standard output"));
  EXPECT_EQ(json_field(box.read("report"), "exit_code"), "3");

  const Ran ran = box.run("timeout 60 gridwalk regions --report report <&-");
  EXPECT_TRUE(ended_with(ran, 3, "cannot read standard input"));
}

}  // namespace
}  // namespace gridwalk::testing_support
