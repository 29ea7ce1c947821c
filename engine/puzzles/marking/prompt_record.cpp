// A prompt with a model's reply beside it, as reward reads it. It borrows the record. One thread at
// a time.
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/text_decoder.h"
#include "engine/puzzles/marking/marker.h"

namespace gridwalk {

// Metadata may have been saved as text. A table that joins records gives null for what is missing.
std::string PromptRecord::read(const RecordView& record, const std::optional<std::string>& answer) {
  reply_ = {};
  if (!record.fault().empty()) return record.fault();
  if (!record.is_whole()) return "not a JSON object, as " + option_name("prompts") + " writes";
  if (!metadata_.read_json(record["metadata"].written()) || dataset().empty()) {
    return "the record has no metadata with a source_dataset, as " + option_name("prompts") +
           " writes";
  }
  options_.read_json(metadata_["options"].written());
  question_ = record["question"].written();
  if (!answer && !record.has("reply"))
    return R"(the record has no "reply"; put the model's text under that key)";
  reply_ = answer ? ChatReply{"<answer>" + *answer + "</answer>", !is_valid_utf8(*answer), {}}
                  : read_reply(record["reply"]);
  const bool is_invalid = record.text().find(kInvalidBytes) != std::string_view::npos;
  reply_.is_broken |= is_invalid && reply_.text.find(kInvalidBytes) != std::string::npos;
  if (is_invalid && !reply_.is_broken)
    return "the record is not valid text; see " + option_name("encoding");
  return std::string(reply_.error);
}

std::string PromptRecord::level() const {
  const RecordView difficulty(metadata_["difficulty"]);
  return difficulty["level"].is_filled() ? difficulty["level"].text() : "none";
}

std::string PromptRecord::option(std::string_view name) const {
  return options_[name].is_filled() ? options_[name].text() : "";
}

FinalAnswer PromptRecord::answer(std::size_t true_length) const {
  constexpr std::size_t kMostSpareBytes = std::size_t{64} << 10;
  constexpr std::size_t kMostTimesLonger = 20;
  static const std::string misencoded =
      "the reply is not valid text; see " + option_name("encoding");
  if (reply_.text.find(kInvalidBytes) != std::string::npos) return {{}, misencoded};
  if (reply_.is_broken) return {{}, "the reply is not valid text"};
  return final_answer(reply_.text, question_, kMostSpareBytes + kMostTimesLonger * true_length);
}

}  // namespace gridwalk
