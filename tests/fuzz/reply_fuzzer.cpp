// Any text, as a model's reply to each kind of prompt: it gets a mark from 0 to 1.
#include <array>
#include <cstdlib>

#include "engine/base/unicode.h"
#include "engine/puzzles/table.h"
#include "engine/records/json/json_text.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk;
  const std::string_view reply(reinterpret_cast<const char*>(data), size);
  if (!is_valid_utf8(reply)) return 0;
  const std::array<std::pair<Mark (*)(const PromptRecord&), std::string_view>, 4> prompts{{
      {boggle::Puzzle::mark, R"("words":["cat","not"],"extra_words":["words"])"},
      {search::Puzzle::mark, R"("found":true)"},
      {search::Puzzle::mark,
       R"("found":true,"board":"ab/cd","word":"ab","options":{"ask":"path"})"},
      {regions::Puzzle::mark, R"("board":"XXX/XOX/XXX","result":"XXX/XXX/XXX")"},
  }};
  static PromptRecord prompt;
  for (const auto& [mark_of, metadata] : prompts) {
    Buffer json;
    json.append(R"({"metadata":{"source_dataset":"any",)" + std::string(metadata) +
                R"(},"reply":)" + json_string(reply) + "}");
    RecordView record;
    record.read_json(json.view());
    if (!prompt.read(record).empty()) std::abort();
    const Mark mark = mark_of(prompt);
    if (!mark.error.empty() || !(mark.reward >= 0 && mark.reward <= 1)) std::abort();
  }
  return 0;
}
