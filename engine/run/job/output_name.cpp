// Compares an output's name with what will be written to it. Formats have the names of endings.
#include <algorithm>
#include <array>
#include <filesystem>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/io/compression.h"
#include "engine/run/job/job_output.h"

namespace gridwalk {

std::optional<std::string> format_promised_by(const std::string& path) {
  constexpr auto kFormats = std::to_array<std::string_view>(
      {"jsonl", "csv",    "tsv",  "html", "parquet", "pq",   "arrow",  "feather", "ipc",
       "orc",   "avro",   "xlsx", "xls",  "ods",     "db",   "sqlite", "sqlite3", "duckdb",
       "pkl",   "pickle", "npy",  "npz",  "h5",      "hdf5", "rds",    "xml",     "yaml",
       "yml",   "pdf",    "docx", "png",  "svg",     "zip",  "tar",    "tgz",     "xz",
       "bz2",   "lz4",    "7z",   "gz",   "gzip",    "zst",  "zstd"});
  std::filesystem::path name = path;
  if (compression_of(path) != Compression::kNone) name = name.stem();
  std::string ending = name.extension();
  std::ranges::transform(ending.erase(0, 1), ending.begin(), ascii_lower);
  if (ending == "json" || ending == "ndjson") return "jsonl";
  if (ending == "tab") return "tsv";
  if (ending == "htm") return "html";
  return std::ranges::count(kFormats, ending) > 0 ? std::optional(ending) : std::nullopt;
}

void check_output_name(const std::string& path, const std::string& format, bool is_chosen) {
  const std::string promised = format_promised_by(path).value_or(format);
  if (promised == format) return;
  const std::string problem =
      fmt::format("the name {} promises {}, but it would hold {}", path, promised, format);
  if (!is_chosen) throw UsageError(problem + "; give it another ending");
  log_warning("{}", problem);
}

}  // namespace gridwalk
