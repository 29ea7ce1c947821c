// Keeps a command from writing over, or into, a file that it also uses.
#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>

#include "engine/base/errors.h"
#include "engine/io/byte_source.h"
#include "engine/io/partial_file.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

using Paths = std::vector<std::string>;

bool same_regular_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(a, ignored))
    return std::filesystem::equivalent(a, b, ignored);
  return a != "-" && !std::filesystem::exists(a, ignored) &&
         std::filesystem::absolute(a).lexically_normal() ==
             std::filesystem::absolute(b).lexically_normal();
}

// A saved run is read whole before it is replaced, so a new run may take its place.
Paths files_read(const CommandLine& line) {
  Paths files = line.command.operands.starts_with("--") ? Paths{} : line.source.files;
  for (const Option& option : line.options.all()) {
    if (!option.names_file() || option.is_written() || option.name == "compare") continue;
    if (const auto path = line.options.given(option.name)) files.push_back(*path);
  }
  return files;
}

bool is_output_file(const Option& option) {
  return option.is_written() && option.type != Option::Type::kOutputFolder;
}

// Of a path that need not exist. Nothing if it is not in or below the folder.
std::optional<std::filesystem::path> place_in(const std::string& folder, const std::string& path) {
  const auto real = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name) / "", ignored) / "";
  };
  const std::filesystem::path place = real(path).lexically_relative(real(folder));
  return place.empty() || *place.begin() == ".." ? std::nullopt : std::optional(place);
}

void refuse_results_over(const Paths& used, const CommandLine& line) {
  const std::optional<OutputFolder> folder =
      line.inputs.empty() ? std::nullopt : line.output_folder();
  if (!folder) return;
  std::map<FileStamp::Identity, std::string_view> paths;
  for (const std::string& path : used) {
    if (const auto stamp = FileStamp::of_path(path)) paths.emplace(stamp->identity, path);
  }
  std::set<std::filesystem::path> other_outputs;
  const auto whole = [here = std::filesystem::current_path()](const std::string& path) {
    return (here / path).lexically_normal();
  };
  for (const char* const option : {"errors", "report"}) {
    if (const auto path = line.options.given(option)) other_outputs.insert(whole(*path));
  }
  for (const InputFile& input : line.inputs) {
    if (!other_outputs.empty() && other_outputs.contains(whole(folder->result_of(input))))
      throw UsageError(
          fmt::format("{} is the name of the result of {}", folder->result_of(input), input.path));
    const auto stamp = FileStamp::of_path(folder->result_of(input));
    if (!stamp || !paths.contains(stamp->identity)) continue;
    throw UsageError(
        fmt::format("the result of {} would overwrite {}, which this command also uses", input.path,
                    paths[stamp->identity]));
  }
}

void refuse_named_outputs(const CommandLine& line, Paths used) {
  for (const Option& option : line.options.all()) {
    const auto path = line.options.given(option.name);
    if (!path || path->empty() || !is_output_file(option)) continue;
    for (const std::string& file : files_of_output(*path)) {
      for (const std::string& other : used) {
        if (other.empty() || !same_regular_file(file, other)) continue;
        throw UsageError(fmt::format("--{} would overwrite {}, which this command also uses",
                                     option.name, other));
      }
      used.push_back(file);
    }
  }
}

void refuse_redirected_output(const CommandLine& line, Paths used) {
  const std::optional<int> fd = descriptor_named(line.options.given("output").value_or("-"));
  const std::optional<FileStamp> output = fd ? FileStamp::of_descriptor(*fd) : std::nullopt;
  if (!output) return;
  if (line.reads_files() && line.source.files.empty() && !line.options.has("board") &&
      !line.options.has("files-from"))
    used.emplace_back("-");
  for (const char* const option : {"errors", "report"}) {
    const auto path = line.options.given(option);
    if (path && !is_stream(*path)) used.push_back(*path);
  }
  // What may be a built-in name, as in --dice big > big, need not mean the file.
  for (const Option& option : line.options.all()) {
    if (option.type == Option::Type::kNameOrFile) std::erase(used, line.options.given(option.name));
  }
  for (const std::string& file : used) {
    const std::optional<FileStamp> stamp = input_stamp(file);
    if (!stamp || stamp->identity != output->identity) continue;
    throw UsageError(fmt::format("the output is redirected to {}{}, which this command also uses",
                                 file == "-" ? "the file on " : "", input_name(file)));
  }
}

}  // namespace

void CommandLine::refuse_overwriting(const Paths& also_read) const {
  Paths read = files_read(*this);
  read.insert(read.end(), also_read.begin(), also_read.end());
  refuse_named_outputs(*this, read);
  refuse_redirected_output(*this, read);
  refuse_results_over(read, *this);
}

void CommandLine::refuse_outputs_in(const std::string& input_folder) const {
  const std::optional<std::string> results = options.given("output-dir");
  const auto is_hidden = [](const std::filesystem::path& step) {
    return step != "." && step.native().starts_with('.');
  };
  // The folder of results is left out of the inputs, if it is only a part of theirs.
  const bool has_results_apart = results && !place_in(*results, input_folder);
  for (const Option& option : options.all()) {
    const auto path = options.given(option.name);
    if (!path || !option.is_written() || is_stream(*path)) continue;
    const auto place = place_in(input_folder, *path);
    if (!place || std::ranges::any_of(*place, is_hidden)) continue;
    if (has_results_apart && place_in(*results, *path)) continue;
    throw UsageError(
        fmt::format("{} {} is in the input folder {}, so the next run would read it as "
                    "input; write it elsewhere",
                    option_name(option.name), *path, input_folder));
  }
}

}  // namespace gridwalk
