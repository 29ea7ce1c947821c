// A command of the program, and the table of them all. Help, the manual page and the shell's
// completion are all made from this table.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/log.h"
#include "engine/io/disk.h"
#include "engine/run/job/job.h"
#include "tools/options/option.h"

namespace gridwalk {

struct Command {
  std::string name;           // one word, or two: "generate boggle"
  std::string_view operands;  // as help shows them; empty if it takes none
  std::string_view summary;
  std::string_view example;
  Options options;

  // A batch command makes a job. Any other runs, and returns its exit code.
  Job (*make_job)(const Arguments&) = nullptr;
  int (*run)(const Arguments&) = nullptr;
};

const std::vector<Command>& all_commands();

// The command that `words` begin with, which is removed from them. Null if there is none.
const Command* take_command(std::vector<std::string>& words);

// Throws UsageError, also for an output that would overwrite a file that the command reads.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

// Part of that. It also knows the files that the shell has opened for the command. `also_read` is
// for those that no argument names.
void refuse_overwriting(const Command& command, const Arguments& arguments,
                        const std::vector<std::string>& also_read = {});

LogLevel log_level_from(const Arguments& arguments);

// To standard output, failing as a job's output does.
inline void print(std::string_view text) { Disk::real().write(File::standard_output(), text); }

// A command for each puzzle.
void add_solve_commands(std::vector<Command>& commands);
void add_generate_commands(std::vector<Command>& commands);
void add_verify_commands(std::vector<Command>& commands);

Command pack_command();
Command optimize_command();
Command prove_command();
Command reward_command();
Command show_command();
Command stats_command();
Command dict_command();
Command merge_command();
Command slurm_command();
Command bench_command();

}  // namespace gridwalk
