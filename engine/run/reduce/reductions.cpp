#include "engine/run/reduce/reductions.h"

#include "engine/run/reduce/top_lines.h"

namespace gridwalk {

Settings Reducing::settings() const {
  if (to == Reduce::kTop) return {{"top", std::to_string(top)}};
  if (to == Reduce::kSummary) return {{"summary", "yes"}};
  if (to == Reduce::kWordCounts) return {{"word counts", "yes"}};
  return {};
}

std::unique_ptr<Reduction> make_reduction(Reducing reducing, const LineFormat& format,
                                          SpellWord spell) {
  if (reducing.to == Reduce::kTop) return std::make_unique<TopLines>(reducing.top, format.header());
  if (reducing.to == Reduce::kSummary) return make_summary_line();
  if (reducing.to == Reduce::kWordCounts) return make_word_table(format.syntax(), std::move(spell));
  return nullptr;
}

std::unique_ptr<Reduction> reduction_of_job(const Settings& settings) {
  if (setting(settings, kClassesSetting)) return make_proved_boards(settings, "");
  if (const auto top = setting(settings, "top"))
    return std::make_unique<TopLines>(std::stoull(*top), "");
  if (setting(settings, "summary")) return make_summary_line();
  if (!setting(settings, "word counts")) return nullptr;
  const auto format = setting(settings, "format");
  return make_word_table(format == "csv"   ? Syntax::kCsv
                         : format == "tsv" ? Syntax::kTsv
                                           : Syntax::kJsonl,
                         {});
}

}  // namespace gridwalk
