// A command of the program, the table of them all, and one command line. Help, the manual page and
// the shell's completion are all made from that table.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/log.h"
#include "engine/io/disk.h"
#include "engine/run/folder/output_folder.h"
#include "engine/run/job/job.h"
#include "tools/options/invocation.h"

namespace gridwalk {

class CommandLine;

struct Command {
  std::string_view name;      // one word, or two: "generate boggle"
  std::string_view operands;  // as help shows them; empty if it takes none
  std::string_view summary;
  std::string_view example;
  void (*declare)(CommandLine&);
};

const std::vector<Command>& all_commands();

// The command that `words` begin with, which is removed from them. Null if there is none.
const Command* take_command(std::vector<std::string>& words);

// Its operands are the files of its source. All that can fail throws UsageError.
class CommandLine : public Invocation {
 public:
  explicit CommandLine(const Command& of);

  // Also refuses an output that would overwrite a file that the command reads.
  void parse(const std::vector<std::string>& words);
  // Replaces folders among the operands with their files, and adds those of --files-from. Also
  // refuses an output that a later run would find among them.
  void find_inputs();
  // `also_read` is for files that no argument names. It also knows those that the shell has opened
  // for the command.
  void refuse_overwriting(const std::vector<std::string>& also_read = {}) const;
  // Gives the option that the output's name stands for, if the user gave none. Refuses a name
  // that promises a format that will not be written.
  void choose_format();

  void add_lock_option();
  void add_output_options();  // that, and --output
  void add_job_options();     // that, and those for errors, resuming, shards and reports

  bool reads_files() const { return command.operands == "[FILE...]"; }
  std::optional<OutputFolder> output_folder() const;
  const ErrorLimit& max_errors() const { return job_.max_errors; }

  // Both apply the options.
  OutputOptions output();
  Job make_job();
  Disk& disk() const { return options.has("no-lock") ? Disk::without_locks() : Disk::real(); }

  const Command& command;
  // Returns the exit code. A batch command has none: it makes a job, which can be split and
  // resumed.
  std::function<int()> run;
  std::optional<LogLevel> log_level;
  std::vector<InputFile> inputs;  // the source's files, once they are found

 private:
  void add_folder_options();
  void refuse_outputs_in(const std::string& input_folder) const;

  Job job_;                // less its task
  std::string text_;       // for the values that are only asked after
  bool is_given_ = false;  // and for such switches
};

// The words of a command line, as the values of these options. Returns the operands.
std::vector<std::string> parse_command_line(const std::vector<std::string>& words,
                                            Options& options);

// How the program spells an option: "min_words" is --min-words.
std::string flag_of_option(std::string_view name);

// Does `work`, and reports on it however it ends. Returns the exit code, or throws what stopped the
// work.
int run_reported(const CommandLine& line, const std::function<void(Report&)>& work);

// To standard output, failing as a job's output does.
inline void print(std::string_view text) { Disk::real().write(File::standard_output(), text); }

// The commands that have files of their own.
void declare_dict(CommandLine& line);
void declare_slurm(CommandLine& line);
void declare_bench(CommandLine& line);

// Of the commands whose names start with `prefix`.
std::string overview(std::string_view prefix = "");

// Terms and their meanings, under a heading. A meaning with no term is a paragraph.
struct HelpSection {
  std::string_view heading;
  std::vector<std::pair<std::string, std::string>> entries{};
};

// The syntax of its boards, its options in their groups, and its fields.
std::vector<HelpSection> help_sections(const CommandLine& line);

std::string help_for(const CommandLine& line);

}  // namespace gridwalk
