#include "engine/lists/search_words.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "core/stop_check.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/lists/word_list_text.h"

namespace gridwalk {

std::vector<std::string> read_search_words(const ListSource& source,
                                           const std::optional<std::string>& column) try {
  // Well under where a list's lines are cut, so that no word is taken in part.
  constexpr std::size_t kMostWordBytes = 4000;
  std::vector<std::string> words;
  std::size_t bytes = 0;
  const auto add = [&](std::string_view word) {
    check_for_stop_sometimes(words.size());
    bytes += word.size();
    if (words.size() == kMaxListedWords || bytes > kMaxListedBytes) {
      throw UsageError(fmt::format("{} is past the limit of {} words or {} MiB", source.name,
                                   kMaxListedWords, kMaxListedBytes >> 20));
    }
    if (word.size() > kMostWordBytes) {
      throw UsageError(
          fmt::format("{}: word {} is past the limit of {} bytes for {}; put it in a JSON record",
                      source.name, words.size() + 1, kMostWordBytes, option_name("words")));
    }
    if (!word.empty()) words.push_back(to_nfc(word));
  };
  source.check_column(column);
  if (source.words) {
    for (const std::string& word : *source.words) add(word);
  } else {
    TextStream text = source.bytes ? TextStream(TextStream::InMemory{*source.bytes, source.name})
                                   : TextStream(source.name);
    WordListText entries(text, column);
    for (ListEntry entry; entries.next(entry);) add(entry.text);
  }
  if (words.empty()) throw UsageError(fmt::format("{} has no word", source.name));
  return words;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

}  // namespace gridwalk
