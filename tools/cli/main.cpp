// Finds the command, runs it, and turns what happened into an exit code.
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <span>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/sudden_exit.h"
#include "engine/base/wording.h"
#include "engine/puzzles/table.h"
#include "engine/records/lists/word_list_reader.h"
#include "tools/cli/command.h"
#include "tools/cli/ending.h"

namespace gridwalk {
namespace {

// A file that we open would take the number of a closed stream, and then get the log or the
// results. The stand-in faces the wrong way, so using it still fails.
void fill_closed_streams() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(fd, F_GETFD) < 0) ::open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

std::string answer_without_command(const std::vector<std::string>& words) {
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--version") return fmt::format("gridwalk {}\n", version());
  if (first == "--copyright") {
    return fmt::format("The built-in word list is from SCOWL. Its notice follows.\n\n{}",
                       built_in_list_copyright());
  }
  if (asks_for_help(first)) return overview();
  if (words.empty()) {
    std::fputs((overview() + "\n").c_str(), stderr);
    throw UsageError("no command was given");
  }
  if (first != "generate" && first != "verify") {
    std::vector<std::string> known;
    for (const Command& command : all_commands())
      known.emplace_back(command.name.substr(0, command.name.find(' ')));
    const std::string meant = suggestion(first, known);
    throw UsageError(fmt::format("'{}' is not a command{}", first,
                                 meant.empty() ? "; see gridwalk --help" : meant));
  }
  if (std::any_of(words.begin(), words.end(), asks_for_help)) return overview(first);
  std::vector<std::string_view> names;
  for_each_puzzle([&](auto puzzle) { names.push_back(puzzle.kName); });
  throw UsageError(fmt::format("{} needs a task next: {} or {}", first,
                               fmt::join(names.begin(), names.end() - 1, ", "), names.back()));
}

int run_batch_command(CommandLine& line) {
  const std::optional<OutputFolder> folder = line.output_folder();
  if (folder && line.options.has("report"))
    line.disk().make_folder(folder->path);  // it may go there
  return run_reported(line, [&](Report& report) {
    const Stopwatch loading;
    Job job = line.make_job();
    report.update([&] { report.load_seconds = loading.seconds(); });
    folder ? run_folder_job(job, line.inputs, *folder, report) : run_job(job, report);
  });
}

int run_program(std::vector<std::string> words) {
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const Command* const command = take_command(words);
  if (command == nullptr) {
    print(answer_without_command(words));
    return kExitAnswered;
  }
  CommandLine line(*command);
  line.parse(words);
  if (line.options.has("help")) {
    print(help_for(line));
    return kExitAnswered;
  }
  for (const char* const option : {"quiet", "log-level"}) line.options.find(option)->apply();
  set_log_level(line.log_level.value_or(LogLevel::kInfo));
  line.choose_format();
  line.find_inputs();
  return line.run ? line.run() : run_batch_command(line);
}

int exit_code_of(std::span<char*> words) {
  try {
    fill_closed_streams();
    ignore_write_signals();
    set_log_level(LogLevel::kInfo);
    spell_options_with(flag_of_option);
    return run_program({words.begin(), words.end()});
  } catch (...) {
    const Ending ending = ending_of_current_exception();
    if (!ending.message.empty()) write_log(LogLevel::kError, ending.message);
    return ending.code;
  }
}

}  // namespace
}  // namespace gridwalk

int main(int argc, char** argv) {
  const int code = gridwalk::exit_code_of({argv + 1, argv + argc});
  gridwalk::hold_off_sudden_exit().release();  // for good: the process is ending anyway
  return code;
}
