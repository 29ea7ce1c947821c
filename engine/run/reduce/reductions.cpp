#include "engine/run/reduce/reductions.h"

#include "engine/run/reduce/summary.h"
#include "engine/run/reduce/top_lines.h"

namespace gridwalk {

std::shared_ptr<Reduction> reduction_of_job(const StoredSettings& settings) {
  const auto format = setting(settings, "format");
  const Sink sink{format == "csv" ? Format::kCsv : format == "tsv" ? Format::kTsv : Format::kJsonl};
  if (setting(settings, kClassesSetting)) return make_proved_boards(settings, sink);
  if (const auto top = setting(settings, "top"))
    return std::make_shared<TopLines>(std::stoull(*top), "");
  if (setting(settings, "summary")) return std::make_shared<Summary>(sink, "");
  return setting(settings, "word counts") ? make_word_table(sink, {}) : nullptr;
}

}  // namespace gridwalk
