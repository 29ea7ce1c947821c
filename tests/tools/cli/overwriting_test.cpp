#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using Overwriting = testing_support::ProgramTest;

TEST_F(Overwriting, AFileInUseIsRefusedHoweverItIsReached) {
  const std::string line = R"({"board":"XO/XX","word":"XO","captured":0})"
                           "\n";
  box.write("in", line);
  output_of("ln in hard; ln -s in soft");
  const std::string words = box.read("words.txt");
  for (const std::string arguments :
       {"regions in >>in", "regions <in >>in", "regions - <in >>in", "regions soft >>hard",
        "regions in -o - >>in", "regions in -o /dev/fd/3 3>>in", "regions -o /dev/fd/3 <in 3>>in",
        "boggle in >>in", "search in >>in", "verify regions in >>in", "show in >>in",
        "stats in >>in", "merge in >>in", "boggle in --dict words.txt >>words.txt",
        "dict words.txt >>words.txt", "generate regions --report in >>in", "regions in -o hard",
        "boggle in --dict words.txt --report words.txt",
        "bench --dict words.txt --json words.txt"}) {
    expect_refusal("ulimit -f 1000; gridwalk " + arguments, "which this command also uses");
    ASSERT_EQ(box.read("in"), line) << arguments;
    ASSERT_TRUE(box.read("words.txt") == words) << arguments;
  }
}

TEST_F(Overwriting, IsNotSeenWhereThereIsNone) {
  box.write("in", "XO/XX\n");
  output_of(R"(
      gridwalk regions in --report /dev/stdout >both
      gridwalk regions </dev/null >/dev/null
      gridwalk regions in -o out >>in
      gridwalk generate boggle --dice big >big)");
  EXPECT_EQ(lines_of("cat both in big").size(), 4U);
}

}  // namespace
}  // namespace gridwalk
