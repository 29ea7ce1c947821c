#include "engine/lists/search_words.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/lists/word_list_text.h"

namespace gridwalk {

std::vector<std::string> read_search_words(const std::string& path,
                                           const std::optional<std::string>& column) {
  // Well under where a list's lines are cut, so that no word is taken in part.
  constexpr std::size_t kMostWordBytes = 4000;
  std::vector<std::string> words;
  try {
    TextStream text(path);
    WordListText entries(text, column);
    std::size_t bytes = 0;
    for (ListEntry entry; entries.next(entry);) {
      bytes += entry.text.size();
      if (words.size() == kMaxListedWords || bytes > kMaxListedBytes) {
        throw UsageError(fmt::format("{} is past the limit of {} words or {} MiB", path,
                                     kMaxListedWords, kMaxListedBytes >> 20));
      }
      if (entry.text.size() > kMostWordBytes) {
        throw UsageError(
            fmt::format("{}: word {} is past the limit of {} bytes for {}; put it in a JSON record",
                        path, words.size() + 1, kMostWordBytes, option_name("words")));
      }
      words.push_back(to_nfc(entry.text));
    }
  } catch (const IoError& error) {
    throw UsageError(error.what());  // nothing has started yet
  }
  if (words.empty()) throw UsageError(fmt::format("{} has no word", path));
  return words;
}

}  // namespace gridwalk
