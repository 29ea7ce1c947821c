// Any bytes, as a word list: the words keep WordList's promises, and read back as the same list.

#include <cstdlib>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk {
namespace {

void require_of_list(bool holds) {
  if (!holds) std::abort();
}

void check_list(const LoadedList& list, const ListOptions& options) noexcept {
  const auto& [spellings, keys] = list.words;
  require_of_list(keys.size() == spellings.size());
  std::string saved_again = "\ufeff";
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    require_of_list(i == 0 || spellings[i - 1] < spellings[i]);
    require_of_list(!keys[i].empty() && keys[i] == list.folding.key(spellings[i]));
    for (std::string_view rest = spellings[i]; !rest.empty();) {
      require_of_list(is_letter(take_code_point(rest)));
    }
    saved_again.append(spellings[i]).append("\n");
  }
  require_of_list(read_word_list({{"again", saved_again}}, options).hash == list.hash);
}

}  // namespace
}  // namespace gridwalk

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const gridwalk::ListOptions options{(data[0] & 1) != 0, {(data[0] & 2) != 0}};
  try {
    const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
    const gridwalk::ListSource source{{"fuzzed", bytes}};
    if ((data[0] & 4) == 0) {
      gridwalk::check_list(gridwalk::read_word_list(source, options), options);
    } else {
      for (const std::string& entry : gridwalk::read_entries(source, {}))
        gridwalk::require_of_list(!entry.empty() && gridwalk::is_valid_utf8(entry));
    }
  } catch (const gridwalk::UsageError&) {
  }
  return 0;
}
