#include "tools/cli/command.h"

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using Commands = testing_support::ProgramTest;
using testing::HasSubstr;

TEST_F(Commands, EveryCommandHasHelpWithAnExampleThatWorks) {
  const std::string overview = output_of("gridwalk --help");
  for (const Command& command : all_commands()) {
    const std::string name(command.name);
    const std::string example(command.example);
    EXPECT_THAT(overview, HasSubstr("\n  " + name + "  "));
    EXPECT_THAT(output_of("gridwalk " + name + " --help"), HasSubstr(example));
    EXPECT_THAT(example, HasSubstr("gridwalk " + name));
    output_of(example);
  }
}

TEST_F(Commands, SaysItsVersionAndTheBuiltInListsNotice) {
  EXPECT_THAT(output_of("gridwalk --version"), testing::MatchesRegex("gridwalk [0-9.]+\n"));
  EXPECT_THAT(output_of("gridwalk --copyright"), HasSubstr("Copyright"));
}

TEST_F(Commands, RefusesAMistakeByNameBeforeAnyWork) {
  box.write("boards.txt", "cat/xxs\n");
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"bogle boards.txt", "bogle"},
           {"generate", "boggle, search or regions"},
           {"boggle boards.txt missing.txt", "missing.txt"},
           {"boggle boards.txt --dict .", "cannot read .: Is a directory"},
           {"boggle boards.txt --dict missing.txt", "missing.txt"},
           {"boggle boards.txt --thread 2", "--thread"},
           {"boggle boards.txt --threads=-1", "--threads"},
           {"boggle boards.txt --threads 0", "--threads"},
           {"boggle boards.txt --threads 1 --threads 2", "more than once"},
           {"boggle boards.txt --fields score,points", "points"},
           {"boggle boards.txt --kernel neon", "--kernel"},
           {"boggle boards.txt --log-level loud", "--log-level"},
           {"boggle boards.txt --size 4", "--size"},
           {"boggle boards.txt --shard 2/2 -o part", "--shard"},
           {"boggle boards.txt -o nowhere/out", "nowhere"},
           {"boggle boards.txt -o boards.txt", "would overwrite"},
           {"boggle boards.txt --dict words.txt --report words.txt", "would overwrite"},
           {"optimize boards.txt", "boards.txt"}}) {
    expect_refusal("gridwalk " + arguments, cause);
  }
  EXPECT_EQ(box.files(), (std::vector<std::string>{"boards.txt", "words.txt"}));
  EXPECT_EQ(box.read("boards.txt"), "cat/xxs\n");
}

TEST_F(Commands, DictSaysWhatAListGave) {
  box.write("list.txt", "cat\ndog\nbird\ncat's\nParis\n");
  EXPECT_THAT(output_of("gridwalk dict list.txt"),
              testing::AllOf(HasSubstr("3 words"), HasSubstr("such as cat's"),
                             HasSubstr("such as Paris"), HasSubstr("9 letters: abcdgiort")));
}

}  // namespace
}  // namespace gridwalk
