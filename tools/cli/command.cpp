#include "tools/cli/command.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "tools/cli/log_options.h"
#include "tools/cli/overwriting.h"

namespace gridwalk {

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> table{
        boggle_command(),
        search_command(),
        regions_command(),
        generate_boggle_command(),
        generate_search_command(),
        generate_regions_command(),
        optimize_command(),
        verify_boggle_command(),
        verify_search_command(),
        verify_regions_command(),
        show_command(),
        stats_command(),
        dict_command(),
        merge_command(),
        slurm_command(),
        bench_command(),
    };
    for (Command& command : table) {
      command.options =
          joined({command.options, log_options(), {{"help,h", "", "show this help"}}});
    }
    return table;
  }();
  return commands;
}

const Command* take_command(std::vector<std::string>& words) {
  for (const Command& command : all_commands()) {
    const std::size_t length = command.name.find(' ') == std::string_view::npos ? 1 : 2;
    if (words.size() < length) continue;
    if (command.name != (length == 1 ? words[0] : words[0] + " " + words[1])) continue;
    words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(length));
    return &command;
  }
  return nullptr;
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments(command.options, words);
  if (command.operands.empty() && !arguments.operands().empty()) {
    throw UsageError(fmt::format("{} takes only options, and '{}' is not one", command.name,
                                 arguments.operands().front()));
  }
  refuse_overwriting(command, arguments);
  return arguments;
}

}  // namespace gridwalk
