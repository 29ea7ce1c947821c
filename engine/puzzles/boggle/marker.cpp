// Marks a reply to a Boggle prompt: its precision times its recall, less the words that are
// neutral.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/utf8.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/marking/reply_words.h"

namespace gridwalk::boggle {
namespace {

// The words of a prompt, in the form that they match in.
class AnswerKey {
 public:
  explicit AnswerKey(const PromptRecord& prompt)
      : folding_{prompt.option("fold_accents") == "true", prompt.option("distinct"),
                 prompt.option("turkish") == "true"},
        has_single_letters_(prompt.option("min_length") == "1"),
        required_(keys_of(prompt.metadata()["words"].words())),
        extra_(keys_of(prompt.metadata()["extra_words"].words()).value_or(Keys())),
        hidden_hashes_(prompt.metadata()["hidden_hashes"].text()) {}

  bool is_usable() const { return required_.has_value(); }

  std::size_t length() const {
    std::size_t bytes = 0;
    for (const Keys* keys : {&*required_, &extra_}) {
      for (const std::string& key : *keys) bytes += key.size() + 1;
    }
    return bytes;
  }

  // Any words are a list, so a doubtful reading could only be judged by how well it scores.
  std::optional<Mark> mark(const GivenAnswer& given) const {
    auto [said, is_prose] = claimed_words(folding_.key(given.text), [this](std::string_view word) {
      return is_required(word) || is_neutral(word);
    });
    // Where it can be no word, a letter is a part of a path, or of a list's layout.
    std::erase_if(said, [this](const std::string& word) {
      return !has_single_letters_ && count_code_points(word) == 1 && !is_required(word);
    });
    std::size_t right = 0;
    std::size_t wrong = 0;
    for (const std::string& word : said) {
      right += is_required(word) ? 1 : 0;
      wrong += is_required(word) || is_neutral(word) ? 0 : 1;
    }
    const std::size_t asked = required_->size();
    if ((is_prose && !given.is_tagged) || given.is_doubtful || (said.empty() && asked > 0)) {
      return std::nullopt;
    }
    std::string answer = fmt::to_string(fmt::join(said, " "));
    if (right == asked && wrong == 0) return Mark::right(std::move(answer));
    const double both = static_cast<double>(right + wrong) * static_cast<double>(asked);
    return Mark{right == 0 ? 0 : static_cast<double>(right * right) / both, std::move(answer),
                fmt::format("{} of {}, and {} wrong", right, counted(asked, "word"), wrong)};
  }

 private:
  using Keys = std::vector<std::string>;  // sorted, and each once

  std::optional<Keys> keys_of(const std::optional<Listed<std::string>>& words) const {
    if (!words) return std::nullopt;
    Keys keys;
    for (const std::optional<std::string>& word : *words) {
      if (word && !is_valid_utf8(*word)) return std::nullopt;
      if (word) keys.push_back(folding_.key(*word));
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
  }

  bool is_required(std::string_view key) const {
    return std::ranges::binary_search(*required_, key, std::less());
  }

  bool is_neutral(std::string_view key) const {
    return std::ranges::binary_search(extra_, key, std::less()) ||
           hidden_hashes_.find(hash_of(key)) != std::string_view::npos;
  }

  Folding folding_;
  bool has_single_letters_;
  std::optional<Keys> required_;
  Keys extra_;
  std::string hidden_hashes_;
};

}  // namespace

Mark Puzzle::mark(const PromptRecord& prompt) {
  const AnswerKey key(prompt);
  if (!key.is_usable()) return Mark::lacking("words");
  return mark_final_answer(prompt, key.length(), "a list of words",
                           [&](const GivenAnswer& given) { return key.mark(given); });
}

}  // namespace gridwalk::boggle
