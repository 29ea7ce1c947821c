// Names and values stay text, in the log, on a terminal and in a spreadsheet.
#include <fmt/format.h>

#include <string>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using UsersText = testing_support::ProgramTest;

TEST_F(UsersText, AFileNameCannotForgeALogLineOrSetAColour) {
  const std::string name = R"($'a\nforged\e[31m')";
  box.run(R"(printf 'cat\nb\e[31md\n' > )" + name);
  for (const std::string command : {"boggle ", "regions ", "stats ", "show ", "dict ", "merge ",
                                    "boggle --dict ", "boggle missing-", "--no-"}) {
    const auto ran = box.run(fmt::format("gridwalk {}{} 2>&1", command, name));
    EXPECT_THAT(ran.out, testing::HasSubstr(R"(a\u000aforged\u001b[31m)")) << command;
    EXPECT_THAT(ran.out, testing::Not(testing::ContainsRegex("\nforged|\x1b"))) << command;
  }
  EXPECT_THAT(output_of("gridwalk slurm --shards 2 --dry-run -- boggle -o out " + name),
              testing::HasSubstr(R"(-- $'a\x0aforged\x1b[31m')"));
}

TEST_F(UsersText, AFormulaIsGuardedAfterATabOrALineEndToo) {
  const std::string records = R"({"board":"X/","id":"\t=1"}
{"board":"X/","id":"\r@a"}
{"board":"X/","id":"'\n +1"}
{"board":"X/","id":"\tplain"}
)";
  const std::string table = output_of("gridwalk regions --format csv --fields id,board", records);
  EXPECT_EQ(table, "id,board\n\"'\t=1\",X/\n\"'\r@a\",X/\n\"''\n +1\",X/\n\"\tplain\",X/\n");
  const auto ids = testing_support::split(output_of("gridwalk regions --fields id", table), '\n');
  EXPECT_THAT(ids, testing::ElementsAre(R"({"id":"\t=1"})", testing::EndsWith(R"(@a"})"),
                                        R"({"id":"'\n +1"})", R"({"id":"\tplain"})"));
}

}  // namespace
}  // namespace gridwalk
