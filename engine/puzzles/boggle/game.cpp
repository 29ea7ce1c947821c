#include "engine/puzzles/boggle/game.h"

#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/lists/built_in_list.h"
#include "engine/puzzles/boggle/rules_file.h"

namespace gridwalk {
namespace {

LoadedList read_list(const std::optional<std::string>& path, ListOptions options) {
  try {
    if (path) return read_word_list(*path, options);
  } catch (const IoError& error) {
    throw UsageError(error.what());  // nothing has started yet
  }
  return parse_word_list(built_in_list_text(), "the built-in list", options);
}

boggle::Lexicon lexicon_of(LoadedList& list, boggle::Rules rules) {
  try {
    return {std::move(list.words), std::move(rules)};
  } catch (const std::length_error& error) {
    throw UsageError(fmt::format("{} is past a limit: {}", list.name, error.what()));
  }
}

}  // namespace

LoadedList load_word_list(const std::optional<std::string>& path, ListOptions options) {
  LoadedList list = read_list(path, options);
  std::string dropped;
  for (const Dropped& group : list.dropped) {
    dropped +=
        fmt::format("{} {} {}", dropped.empty() ? "; dropped" : ",", group.count, group.reason);
  }
  log_info("{}: {}, hash {}{}", list.name, counted(list.words.size(), "word"), list.hash, dropped);
  return list;
}

Game::Game(LoadedList list, boggle::Rules rules, bool fold_accents)
    : fold_accents_(fold_accents),
      list_hash_(list.hash),
      lexicon_(lexicon_of(list, std::move(rules))) {}

std::optional<boggle::WordId> Game::find(std::string_view spelling) const {
  const std::string wanted = to_lower(spelling);
  boggle::WordId low = 0;
  for (boggle::WordId high = lexicon_.id_limit(); low < high;) {
    const boggle::WordId middle = low + (high - low) / 2;
    if (lexicon_.spelling(middle) < wanted) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  const bool listed = low < lexicon_.id_limit() && lexicon_.spelling(low) == wanted;
  if (!listed || std::ssize(lexicon_.letters(low)) < rules().min_length) return std::nullopt;
  return low;
}

std::optional<boggle::WordId> Game::meant_by(std::string_view spelling) const {
  if (const auto word = find(spelling)) return word;
  const std::string key = match_key(spelling, fold_accents_);
  std::string letters;
  for (std::string_view left = key; !left.empty();) {
    letters += static_cast<char>(lexicon_.alphabet().letter(take_code_point(left)));
  }
  const std::span<const boggle::WordId> playable = lexicon_.playable();
  const auto found = std::partition_point(playable.begin(), playable.end(), [&](auto word) {
    return lexicon_.letters(word) < letters;
  });
  if (found == playable.end() || lexicon_.letters(*found) != letters) return std::nullopt;
  return *found;
}

Settings Game::settings() const {
  return {{"word list", list_hash_},
          {"rules", to_json(rules())},
          {"accents", fold_accents_ ? "folded" : "kept"}};
}

}  // namespace gridwalk
