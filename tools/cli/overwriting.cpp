// Keeps a command from writing over, or into, a file that it also uses.
#include <fmt/format.h>

#include <filesystem>

#include "engine/base/errors.h"
#include "engine/io/byte_source.h"
#include "engine/io/stream.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

using Paths = std::vector<std::string>;

bool is_written(std::string_view option) {
  return option == "output" || option == "errors" || option == "report" || option == "json";
}

bool same_regular_file(const std::string& a, const std::string& b) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(a, ignored))
    return std::filesystem::equivalent(a, b, ignored);
  return a != "-" && !std::filesystem::exists(a, ignored) &&
         std::filesystem::absolute(a).lexically_normal() ==
             std::filesystem::absolute(b).lexically_normal();
}

// A saved run is read whole before it is replaced, so a new run may take its place.
Paths files_read(const Command& command, const Arguments& arguments) {
  Paths files = command.operands.starts_with("--") ? Paths{} : arguments.operands();
  for (const Option& option : command.options) {
    const std::string_view name = option.long_name();
    if (!option.names_file() || is_written(name) || name == "compare") continue;
    if (const auto path = arguments.text(name)) files.push_back(*path);
  }
  return files;
}

void refuse_named_outputs(const Command& command, const Arguments& arguments, Paths used) {
  for (const Option& option : command.options) {
    const auto path = arguments.text(option.long_name());
    if (!path || path->empty() || !is_written(option.long_name())) continue;
    for (const std::string& file : files_of_output(*path)) {
      for (const std::string& other : used) {
        if (other.empty() || !same_regular_file(file, other)) continue;
        throw UsageError(fmt::format("--{} would overwrite {}, which this command also uses",
                                     option.long_name(), other));
      }
      used.push_back(file);
    }
  }
}

void refuse_redirected_output(const Command& command, const Arguments& arguments, Paths used) {
  const std::optional<int> fd = descriptor_named(arguments.text("output").value_or("-"));
  const std::optional<FileStamp> output = fd ? FileStamp::of_descriptor(*fd) : std::nullopt;
  if (!output) return;
  if (command.operands == "[FILE...]" && arguments.operands().empty() && !arguments.has("board"))
    used.emplace_back("-");
  for (const char* const option : {"errors", "report"}) {
    const auto path = arguments.text(option);
    if (path && !is_stream(*path)) used.push_back(*path);
  }
  // What may be a built-in name, as in --dice big > big, need not mean the file.
  for (const Option& option : command.options) {
    if (option.value == "NAME|FILE") std::erase(used, arguments.text(option.long_name()));
  }
  for (const std::string& file : used) {
    const std::optional<FileStamp> stamp = input_stamp(file);
    if (!stamp || stamp->identity != output->identity) continue;
    throw UsageError(fmt::format("the output is redirected to {}{}, which this command also uses",
                                 file == "-" ? "the file on " : "", input_name(file)));
  }
}

}  // namespace

void refuse_overwriting(const Command& command, const Arguments& arguments,
                        const Paths& also_read) {
  Paths read = files_read(command, arguments);
  read.insert(read.end(), also_read.begin(), also_read.end());
  refuse_named_outputs(command, arguments, read);
  refuse_redirected_output(command, arguments, read);
}

}  // namespace gridwalk
