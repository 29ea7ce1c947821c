// The options of the program's own, and the job that a command line becomes.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <sstream>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/io/byte_source.h"
#include "engine/io/partial_file.h"
#include "engine/records/record/cells.h"
#include "engine/run/job/job_output.h"
#include "engine/run/job/job_state.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<JobState> saved_state(const OutputOptions& options) {
  if (!options.resume || options.path.empty()) return std::nullopt;
  const std::string output = follow_links(options.path);
  const std::optional<JobState> state = read_state(checkpoint_path(output));
  return state ? state : read_state(manifest_path(output));
}

// Before there was an option, input that was not UTF-8 was read as Windows-1252. The place in it
// then had neither the bit for Unicode nor that for text as it is on disk.
std::optional<std::string> encoding_of(const JobState& saved) {
  constexpr std::uint64_t kWasUnicode = 2;
  const bool was_guessed =
      saved.revisions < static_cast<std::uint64_t>(Revision::kTablesAndEncodings) &&
      saved.next.offset > 0 && (saved.next.state & (Position::kVerbatim | kWasUnicode)) == 0;
  return was_guessed ? "windows-1252" : setting(saved.settings, "encoding");
}

bool wants_colour(const OutputOptions& output) {
  return output.path.empty() && !output.errors && ::isatty(STDOUT_FILENO) == 1 &&
         environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

// Rows of about one length, a list, or a long run of letters.
bool looks_like_board(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return byte == '/' || byte == ','; }, ' ');
  std::istringstream rows(text);
  std::multiset<std::size_t> widths;
  for (std::string row; rows >> row;) widths.insert(count_cells(row, {.has_tiles = true}));
  if (widths.size() > 1) return text.starts_with('[') || *widths.rbegin() - *widths.begin() <= 1;
  return text.size() >= 9 && text.find_first_of("._-") == std::string::npos;
}

// Throws UsageError for a file that cannot be read, and suggests --board if it looks like one.
void check_inputs(const std::vector<std::string>& files, bool takes_board) try {
  for (const std::string& file : files) check_input(file);
} catch (const UsageError& error) {
  if (!takes_board) throw;
  const std::string typed = fmt::to_string(fmt::join(files, " "));
  std::error_code ignored;
  if (std::filesystem::exists(files.front(), ignored) || !is_valid_utf8(typed)) throw;
  const std::string& board = looks_like_board(files.front()) ? files.front() : typed;
  if (!looks_like_board(board)) throw;
  std::string quoted;
  for (const char byte : board) byte == '\'' ? quoted += R"('\'')" : quoted += byte;
  throw UsageError(
      fmt::format("{}; if it is a board, give it as --board '{}'", error.what(), quoted));
}

void check_listed(const std::string& file) try {
  check_input(file);
} catch (const UsageError& error) {
  throw UsageError("files-from", error.what());
}

ErrorLimit error_limit_of(std::string_view option, const std::string& text) {
  if (const auto records = parse_number<std::uint64_t>(text)) return {records};
  const double percent =
      text.ends_with('%') ? parse_number<double>(text.substr(0, text.size() - 1)).value_or(-1) : -1;
  if (percent >= 0 && percent <= 100)
    return {.parts = std::llround(percent / 100 * ErrorLimit::kPartsInAll)};
  throw UsageError(option,
                   excerpt(text) + " is neither a count nor a percentage, as in 10 or 0.5%");
}

}  // namespace

CommandLine::CommandLine(const Command& of) : command(of) {
  command.declare(*this);
  if (reads_files()) {
    options.group(group::kInput);
    options.text("files-from", text_,
                 "also read the files that this lists, one on each line; any input may be a folder",
                 Option::Type::kFile);
  }
  options.group(group::kRunning);
  options.add("quiet", Option::Type::kSwitch, log_level, "log only errors",
              [](auto&&...) { return LogLevel::kError; });
  options.choice("log-level", log_level, {"debug", "info", "warn", "error", "off"},
                 "what to log (default: info)");
  options.flag("help", is_given_, "show this help").letter = 'h';
}

void CommandLine::parse(const std::vector<std::string>& words) {
  source.files = parse_command_line(words, options);
  if (command.operands.empty() && !source.files.empty()) {
    throw UsageError(fmt::format("{} takes only options, and '{}' is not one", command.name,
                                 source.files.front()));
  }
  refuse_overwriting();
}

void CommandLine::add_lock_option() {
  options.group(group::kOutput);
  options.flag("no-lock", is_given_, "write without a lock, on a file system that has none");
}

void CommandLine::add_output_options() {
  options.group(group::kOutput);
  options
      .text("output", job_.output.path,
            "write here, once the run has finished; the ending chooses the format, and .gz or .zst "
            "compresses",
            Option::Type::kOutput)
      .letter = 'o';
  add_lock_option();
}

void CommandLine::add_job_options() {
  add_output_options();
  if (reads_files()) add_folder_options();
  options.text("errors", job_.output.errors,
               "write the lines of bad records here, and not among the results",
               Option::Type::kOutput);
  add_shard_option();
  options.flag("resume", job_.output.resume,
               "start the job, continue it, or find it done; needs -o");
  options.text("report", text_, "write the counts and timing as JSON", Option::Type::kOutput);
  options.flag("fail-fast", job_.fail_fast,
               "stop at the first record that is bad, undecided or wrong");
  options.add("max-errors N|N%", Option::Type::kText, job_.max_errors,
              "with more bad records than this, exit with 2 and leave any earlier output in place",
              error_limit_of);
  options.group({});
  options.text("plan", job_.plan, "with --shard: the split that slurm worked out",
               Option::Type::kFile);
}

void CommandLine::choose_format() {
  check_output_name(options.given("report").value_or(""), "jsonl", false);
  if (command.name == "merge") return;  // whose parts have a format already
  const std::optional<OutputFolder> folder = output_folder();
  const std::string path = folder ? "NAME" + folder->suffix : options.given("output").value_or("");
  const std::optional<std::string> promised = format_promised_by(path);
  if (options.find("html") != nullptr) {
    const bool is_page = options.has("html") || options.has("large-print");
    if (is_page || options.has("svg"))
      return check_output_name(path, is_page ? "html" : "svg", false);
    if (promised != "html" && promised != "svg") return check_output_name(path, "text", false);
    return void(options.find(*promised)->values.emplace_back());
  }
  const bool is_chosen = options.has("format");
  const bool is_always_json =
      std::ranges::any_of(std::array{"summary", "prompts", "template", "estimate"},
                          [&](const char* option) { return options.has(option); });
  job_.is_format_by_name =
      !is_chosen && !is_always_json && (promised == "csv" || promised == "tsv");
  if (job_.is_format_by_name) options.find("format")->values = {*promised};
  for (const std::string& named : {path, options.given("errors").value_or("")})
    check_output_name(named, options.given("format").value_or("jsonl"), is_chosen);
}

OutputOptions CommandLine::output() {
  options.apply();
  job_.output.disk = &disk();
  return job_.output;
}

// A job that is resumed keeps its encoding and its seed, unless they are given.
Job CommandLine::make_job() {
  const OutputOptions chosen = output();
  const std::optional<OutputFolder> folder = output_folder();
  const auto saved = folder && chosen.resume ? folder->any_state() : saved_state(chosen);
  if (saved && !options.has("encoding"))
    source.input.encoding = encoding_of(*saved).value_or(source.input.encoding);
  // Before a word list is loaded. In a folder, an input that cannot be read fails by itself.
  for (const InputFile& input : inputs) {
    if (!folder && input.is_listed) check_listed(input.path);
  }
  if (!folder) check_inputs(source.files, /*takes_board=*/options.find("board") != nullptr);
  sink.has_colour = !folder && wants_colour(job_.output);
  const auto seed = choose_seed(
      parse_number<std::uint64_t>(saved ? setting(saved->settings, "seed").value_or("") : ""));
  Job job = job_;
  job.command = command.name;
  job.shard = shard;
  job.task = make_task();
  if (seed) log_info("seed {}", *seed);
  return job;
}

}  // namespace gridwalk
