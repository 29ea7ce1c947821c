#include "tools/cli/command.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "tools/cli/command_line.h"
#include "tools/options/shared_options.h"

namespace gridwalk {

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> table;
    add_solve_commands(table);
    add_generate_commands(table);
    table.insert(table.end(), {pack_command(), optimize_command(), prove_command()});
    add_verify_commands(table);
    table.insert(table.end(), {reward_command(), show_command(), stats_command(), dict_command(),
                               merge_command(), slurm_command(), bench_command()});
    const Options of_all{{"quiet", "", "log only errors"},
                         {"log-level", "debug|info|warn|error|off", "what to log (default: info)"},
                         {"help,h", "", "show this help"}};
    for (Command& command : table) {
      const bool reads_text =
          command.name != "merge" && command.name != "slurm" && command.name != "bench";
      command.options =
          joined({command.options, reads_text ? encoding_options() : Options(), of_all});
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
  Arguments arguments = parse_command_line(command.options, words);
  if (command.operands.empty() && !arguments.operands().empty()) {
    throw UsageError(fmt::format("{} takes only options, and '{}' is not one", command.name,
                                 arguments.operands().front()));
  }
  refuse_overwriting(command, arguments);
  return arguments;
}

LogLevel log_level_from(const Arguments& arguments) {
  return arguments.choice<LogLevel>("log-level", {"debug", "info", "warn", "error", "off"})
      .value_or(arguments.has("quiet") ? LogLevel::kError : LogLevel::kInfo);
}

}  // namespace gridwalk
