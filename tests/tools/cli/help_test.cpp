#include "tests/support/program_test.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

using Help = testing_support::ProgramTest;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Help, IsAlsoACommand) {
  EXPECT_EQ(output_of("gridwalk help"), output_of("gridwalk --help"));
  for (const std::string name : {"boggle", "generate", "generate search"})
    EXPECT_EQ(output_of("gridwalk help " + name), output_of("gridwalk " + name + " --help"));
  expect_refusal("gridwalk help sudoku", "'sudoku' is not a command");
}

TEST_F(Help, ListsEveryOptionInAGroupAndHidesThePlan) {
  for (const Command& command : all_commands()) {
    const CommandLine line(command);
    const std::string help = help_for(line);
    for (const Option& option : line.options.all()) {
      const std::string flag = "--" + std::string(option.name) + " ";
      if (option.name == "plan") {
        EXPECT_THAT(help, Not(HasSubstr(flag))) << command.name;
      } else {
        EXPECT_THAT(help, AllOf(HasSubstr("\n" + std::string(option.group) + ":\n"),
                                HasSubstr(flag.substr(0, flag.size() - 1))))
            << command.name << " " << flag;
      }
    }
  }
}

TEST_F(Help, GivesTheFieldsAndHowToWriteABoard) {
  EXPECT_THAT(
      output_of("gridwalk help search"),
      AllOf(HasSubstr("Rows between slashes, as ABCE/SFCS/ADEE"),
            testing::ContainsRegex("default +index, id, board, word, found, reason, path\n"),
            testing::ContainsRegex("on request +canonical, file, line\n")));
}

TEST_F(Help, ANearMissGetsASuggestion) {
  expect_refusal("gridwalk boggle --neighbors 4", "did you mean --neighbours?");
  expect_refusal("gridwalk boggle --thread=2", "did you mean --threads?");
  expect_refusal("gridwalk bogle", "did you mean boggle?");
  EXPECT_THAT(box.run("gridwalk boggle --xyzzy").log, Not(HasSubstr("did you mean")));
  EXPECT_THAT(box.run("gridwalk boggle --plam x").log, Not(HasSubstr("--plan")));
}

TEST_F(Help, ABoardOfOtherSymbolsNamesTheOptionForThem) {
  EXPECT_THAT(box.run("gridwalk regions", "111/101/111").out, HasSubstr("give --symbols"));
  EXPECT_THAT(box.run("gridwalk regions", "XXX/X0X/XXX").out,
              AllOf(HasSubstr("is '0', expected X or O"), Not(HasSubstr("--symbols"))));
}

}  // namespace
}  // namespace gridwalk
