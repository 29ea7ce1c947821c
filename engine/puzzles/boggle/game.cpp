#include "engine/puzzles/boggle/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk::boggle {
namespace {

Lexicon lexicon_of(LoadedList& list, Rules rules) {
  try {
    return {std::move(list.words), std::move(rules)};
  } catch (const std::length_error& error) {
    throw UsageError(fmt::format("{} is past a limit: {}", list.name, error.what()));
  }
}

}  // namespace

Game::Game(LoadedList list, Rules rules)
    : folding_(list.folding),
      has_phrases_(list.has_phrases),
      is_built_in_(list.is_built_in),
      list_hash_(list.hash),
      lexicon_(lexicon_of(list, std::move(rules))) {}

std::optional<WordId> Game::find(std::string_view spelling) const {
  const std::string key = folding_.key(spelling);
  std::string letters;
  for (std::string_view left = key; !left.empty();) {
    letters += static_cast<char>(lexicon_.alphabet().letter(take_code_point(left)));
  }
  const std::span<const WordId> playable = lexicon_.playable();
  const auto found = std::partition_point(playable.begin(), playable.end(), [&](auto word) {
    return lexicon_.letters(word) < letters;
  });
  if (found == playable.end() || lexicon_.letters(*found) != letters) return std::nullopt;
  return *found;
}

// Looking first keeps threads from fighting when every board has the same cause.
bool Game::is_first(Notice notice) const {
  const std::atomic_ref<unsigned> noticed(noticed_);
  const auto bit = static_cast<unsigned>(notice);
  return (noticed.load() & bit) == 0 && (noticed.fetch_or(bit) & bit) == 0;
}

Game Game::with_only(std::span<const std::string> words) const {
  LoadedList list = list_of_words(words, folding_);
  list.name = "the list with the theme words";
  Game game(std::move(list), rules());
  game.give_no_notices();
  return game;
}

StoredSettings Game::settings() const {
  StoredSettings settings{
      {"word list", list_hash_}, {"rules", to_json(rules())}, {"accents", folding_.description()}};
  const auto has_final_form = [](Alphabet::Entry letter) {
    return is_hebrew_final(letter.point - 1);
  };
  if (folding_.turkish || std::ranges::any_of(lexicon_.alphabet().entries(), has_final_form))
    add_revision(settings, Revision::kTurkishAndHebrewLists);
  if (is_built_in_) add_revision(settings, Revision::kBuiltInList);
  if (has_phrases_) add_revision(settings, Revision::kPhrases);
  if (folding_.accents || lexicon_.leaves_out_words()) add_revision(settings, Revision::kSpellings);
  return settings;
}

Rules rules_of(const Options& options) {
  if (options.loaded) return options.loaded->rules();
  Rules rules = options.given && !options.rules
                    ? options.given->rules()
                    : load_rules(options.rules.value_or(ListSource{{"boggle"}}));
  rules.min_length = options.min_length.value_or(rules.min_length);
  if (rules.min_length < 1 || rules.min_length > int{kMaxListedWordLetters}) {
    throw UsageError("min_length", fmt::format("{} is not from 1 to {}", rules.min_length,
                                               kMaxListedWordLetters));
  }
  rules.neighbours = options.neighbours.value_or(rules.neighbours);
  rules.q = options.q.value_or(rules.q);
  return rules;
}

LoadedList reload_list(const std::string& name, std::span<const std::string> words,
                       ListOptions list, bool is_turkish) {
  list.proper_names = true;
  LoadedList loaded = load_word_list(ListSource{{name}, words}, list);
  loaded.folding.turkish = is_turkish;
  return loaded;
}

LoadedList load_list(const Options& options, ListOptions list) {
  if (!options.given) return load_word_list(options.dict, list);
  refuse_together(list.proper_names, "proper_names", "a loaded game");
  refuse_together(list.column.has_value(), "word_column", "a loaded game");
  const Game& game = *options.given;
  std::vector<std::string> words(game.lexicon().id_limit());
  for (WordId word = 0; word < words.size(); ++word) words[word] = game.lexicon().spelling(word);
  if (!list.folding.accents) list.folding = game.folding();
  return reload_list("the loaded game", words, list, game.folding().turkish);
}

bool is_as_given(const Options& options, const Rules& rules, const ListOptions& list) {
  return options.given && !options.hide && !list.folding.accents && !list.proper_names &&
         !list.column && list.offensive != Offensive::kHide &&
         to_json(rules) == to_json(options.given->rules());
}

std::optional<LoadedList> load_hidden(const Options& options, const Folding& folding) {
  if (!options.hide) return std::nullopt;
  LoadedList hidden = list_of_words(read_unwanted_entries(*options.hide), folding);
  hidden.name = options.hide->name;
  if (hidden.words.size() == 0) return std::nullopt;
  return hidden;
}

LoadedList less_hidden(LoadedList list, const std::optional<LoadedList>& hidden) {
  if (!hidden) return list;
  list = without_matches(list, *hidden);
  list.has_phrases = true;
  if (list.words.size() == 0) throw UsageError("hide", "it leaves no word of " + list.name);
  return list;
}

SharedGame load_game(const Options& options) {
  if (options.loaded) return options.loaded;
  Rules rules = rules_of(options);
  if (is_as_given(options, rules, options.list)) return options.given;
  LoadedList list = load_list(options, options.list);
  const std::optional<LoadedList> hidden = load_hidden(options, list.folding);
  return blaming("dict", [&] {
    return std::make_shared<Game>(less_hidden(std::move(list), hidden), std::move(rules));
  });
}

SharedGame game_of_blocked(LoadedList words, Rules rules) {
  if (words.words.size() == 0) return nullptr;
  words.name = "the list of " + option_name("block");
  rules.min_length = 1;
  rules.letter_values.clear();
  const auto game = std::make_shared<Game>(std::move(words), std::move(rules));
  game->give_no_notices();
  return game;
}

}  // namespace gridwalk::boggle
