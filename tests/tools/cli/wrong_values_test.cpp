// Gives every option of every command values that it should not have.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/program_test.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

// Free text, or the name of a file to make. Any other kind of value has wrong ones.
bool takes_any_value(const Command& command, const Option& option) {
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, option.name) > 0;
  };
  return is_one_of(
             {"word", "keep", "output", "errors", "report", "json", "board-column", "title"}) ||
         (command.name.ends_with("search") && is_one_of({"word-column"})) ||
         (command.name == "generate search" && is_one_of({"letters"})) ||
         (command.name == "stats" && is_one_of({"by"})) ||
         (command.name == "slurm" && !is_one_of({"shards", "max-running", "log-level"}));
}

// A run that is quick if it starts, with `given` in place of any usual value of that option.
std::string line_with(const Command& command, const Option& option, const std::string& given) {
  std::string line = "timeout 60 gridwalk " + std::string(command.name) + " " + given;
  for (const auto& [name, value] :
       {std::pair{"dict", "tiny.txt"}, {"evaluations", "9"}, {"shards", "2"}}) {
    if (option.name != name && CommandLine(command).options.find(name) != nullptr) {
      line += std::string(" --") + name + " " + value;
    }
  }
  if (command.name == "prove" && option.name != "size") line += " --size 1x3";
  return command.name == "slurm" ? line + " --dry-run -- generate regions -o out" : line;
}

class WrongValues : public testing_support::ProgramTest,
                    public testing::WithParamInterface<const Command*> {
 protected:
  WrongValues() { box.write("tiny.txt", "cat\ndog\ntea\n"); }

  testing_support::Ran run(const Option& option, const std::string& value) const {
    const std::string given = "--" + std::string(option.name) + " " + value;
    return box.run(line_with(*GetParam(), option, given));
  }
};

TEST_P(WrongValues, AreRefusedByNameAndNeverCrash) {
  const CommandLine line(*GetParam());
  for (const Option& option : line.options.all()) {
    const std::string name(option.name);
    SCOPED_TRACE("--" + name);
    if (option.type == Option::Type::kSwitch) {
      expect_refusal(line_with(*GetParam(), option, "--" + name + "=yes"), "--" + name);
      continue;
    }
    // A bench run takes seconds, and these would start one.
    if (name == "json") continue;
    // A wrong board, or word to pack, is a bad record, as it would be in a file.
    if (name == "board" || (name == "word" && GetParam()->name == "pack")) continue;
    for (const std::string value : {"/no/such", "-1x", "99999999999999999999", "0", "''"}) {
      const testing_support::Ran ran = run(option, value);
      EXPECT_THAT(ran.exit_code, testing::AnyOf(0, 2)) << value << "\n" << ran.log;
      const bool is_outline = name == "shape" && value != "/no/such";
      if (value == "0" || is_outline || takes_any_value(*GetParam(), option)) continue;
      EXPECT_EQ(ran.exit_code, 2) << value;
      EXPECT_THAT(ran.log, testing::ContainsRegex(fmt::format("error: .*(--{}|{})", name, value)));
    }
  }
  EXPECT_THAT(box.files(), testing::Each(testing::Not(testing::EndsWith(".partial"))));
}

std::vector<const Command*> every_command() {
  std::vector<const Command*> commands;
  for (const Command& command : all_commands()) commands.push_back(&command);
  return commands;
}

INSTANTIATE_TEST_SUITE_P(Commands, WrongValues, testing::ValuesIn(every_command()),
                         [](const auto& command) {
                           std::string name(command.param->name);
                           std::ranges::replace(name, ' ', '_');
                           return name;
                         });

}  // namespace
}  // namespace gridwalk
