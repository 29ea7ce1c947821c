#include "engine/job/output_name.h"

#include <filesystem>

#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/compression.h"
#include "engine/job/job_state.h"

namespace gridwalk {

void warn_if_misnamed(const std::string& output, const Settings& settings) {
  const std::optional<std::string> format = setting(settings, "format");
  std::filesystem::path name = output;
  if (compression_of(output) != Compression::kNone) name = name.stem();
  std::string ending = name.extension();
  if (!format || ending.empty() || !is_valid_utf8(ending)) return;
  ending = to_lower(ending.substr(1));
  if (ending == "json") ending = "jsonl";
  const std::string syntax = *format == "prompts" ? "jsonl" : *format;
  if (ending == syntax || (ending != "jsonl" && ending != "csv" && ending != "tsv")) return;
  log_warning("{} will hold {}, whatever its name says: {} needs {} {}", output, syntax, ending,
              option_name("format"), ending);
}

}  // namespace gridwalk
