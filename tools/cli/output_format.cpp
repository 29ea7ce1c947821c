#include "tools/cli/output_format.h"

#include <algorithm>

#include "engine/run/job/output_name.h"

namespace gridwalk {

void choose_format(const Command& command, Arguments& arguments) {
  check_output_name(arguments.text("report").value_or(""), "jsonl", false);
  if (command.name == "merge") return;  // whose parts have a format already
  const std::string output = arguments.text("output").value_or("");
  const std::optional<std::string> promised = format_promised_by(output);
  if (command.name == "show") {
    if (promised == "html" && !arguments.has("html")) arguments.add("html", "");
    return check_output_name(output, arguments.has("html") ? "html" : "text", false);
  }
  const bool is_chosen = arguments.has("format");
  const bool is_always_json =
      std::ranges::any_of(std::array{"summary", "prompts", "template", "estimate"},
                          [&](const char* option) { return arguments.has(option); });
  if (!is_chosen && !is_always_json && (promised == "csv" || promised == "tsv")) {
    arguments.add("format", *promised);
    arguments.add(kFormatByName, "");
  }
  for (const std::string& path : {output, arguments.text("errors").value_or("")})
    check_output_name(path, arguments.text("format").value_or("jsonl"), is_chosen);
}

}  // namespace gridwalk
