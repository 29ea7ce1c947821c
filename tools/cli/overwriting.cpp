// Keeps a command from writing over, or into, a file that it also uses.
#include <fmt/format.h>

#include <filesystem>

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

void refuse_named_outputs(const CommandLine& line, Paths used) {
  for (const Option& option : line.options.all()) {
    const auto path = line.options.given(option.name);
    if (!path || path->empty() || !option.is_written()) continue;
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
  if (line.command.operands == "[FILE...]" && line.source.files.empty() &&
      !line.options.has("board"))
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
}

}  // namespace gridwalk
