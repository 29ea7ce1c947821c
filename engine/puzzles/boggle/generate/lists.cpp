// The word lists of generated Boggle boards: the words that are asked for, and those that are only
// accepted, hidden or blocked. Immutable, so threads share it.
#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk::boggle {
namespace {

// Puzzles that others will read hide the offensive words of any list. A day of a calendar brings
// back its own planted words.
ListOptions list_options_of(const GenerateSettings& settings, bool is_published) {
  ListOptions options = settings.game.list;
  if (is_published || !settings.game.dict)
    options.offensive = options.offensive.value_or(Offensive::kHide);
  for (const std::string& word : settings.plant) {
    if (!settings.requests) options.asked_for.push_back(to_lower(without_joiners(word)));
  }
  return options;
}

std::vector<std::string> words_to_keep_unlisted(const std::optional<LoadedList>& hidden,
                                                bool hides_offensive) {
  std::vector<std::string> words;
  if (hides_offensive) words.assign(offensive_words().begin(), offensive_words().end());
  for (std::size_t i = 0; hidden && i < hidden->words.size(); ++i) {
    words.emplace_back(hidden->words.spellings[i]);
  }
  return words;
}

}  // namespace

Lists::Lists(const GenerateSettings& settings) {
  Rules rules = rules_of(settings.game);
  if (settings.dice && settings.dice->name == "french" && !settings.game.q) {
    rules.q = QTile::kPlain;
    log_info("French dice have a plain q: solve these boards with {} plain", option_name("q"));
  }
  const bool is_published = settings.prompts || settings.requests;
  const ListOptions options = list_options_of(settings, is_published);
  hides_offensive = options.offensive == Offensive::kHide;
  const bool needs_only_game = !is_published && !settings.letters && !settings.common;
  if (needs_only_game && is_as_given(settings.game, rules, options)) {
    game = settings.game.given;
  } else {
    load_games(settings, rules, options);
  }
  if (settings.block)
    blocked = game_of_blocked(
        list_of_words(read_unwanted_entries(*settings.block), game->folding()), rules);
  for (const SharedGame& other : {extra, hidden}) {
    if (other) other->give_no_notices();
  }
  if (settings.dice && !FaceSet::is_built_in(settings.dice->name))
    dice = FaceSet::read_dice(*settings.dice);
}

void Lists::load_games(const GenerateSettings& settings, const Rules& rules,
                       const ListOptions& options) {
  const bool for_prompts = settings.prompts;
  const bool is_published = for_prompts || settings.requests;
  const auto game_of = [&](LoadedList list) {
    return std::make_shared<Game>(std::move(list), rules);
  };
  LoadedList list = load_list(settings.game, options);
  if (settings.letters || settings.requests) alphabet.emplace(list.words.keys);
  std::optional<LoadedList> hidden_list = load_hidden(settings.game, list.folding);
  list = less_hidden(std::move(list), hidden_list);

  std::optional<LoadedList> others;
  if (settings.common || (is_published && list.is_built_in)) {
    const LoadedList common = settings.common
                                  ? load_word_list(settings.common, {.proper_names = true})
                                  : built_in_list(Tier::kCommon, options);
    const auto planted = settings.common ? std::span<const std::string>() : options.asked_for;
    if (settings.common) common_name = common.name;
    others = filter_list(list, common, false, planted);
    list = filter_list(list, common, true, planted);
    if (list.words.size() == 0)
      throw UsageError("common", fmt::format("no word of {} is in the list", common.name));
  }
  if (for_prompts && list.is_built_in) {
    others =
        filter_list(less_hidden(built_in_list(Tier::kAccepted, options), hidden_list), list, false);
  }
  if (for_prompts && !others) others = filter_list(list, list, false);

  // Another spelling of a word that is asked for is that word.
  if (others && list.folding.accents) others = without_matches(*others, list);
  if (others) extra = game_of(std::move(*others));
  game = game_of(std::move(list));
  if (for_prompts) {
    unlisted = std::make_shared<Game>(
        game->with_only(words_to_keep_unlisted(hidden_list, hides_offensive)));
  }
  if (hidden_list) hidden = game_of(std::move(*hidden_list));
}

void Lists::refuse_if_hidden(const std::string& planted) const {
  if (!hidden || !hidden->find(planted)) return;
  throw UsageError("plant", fmt::format("'{}' is in the {} list", planted, option_name("hide")));
}

}  // namespace gridwalk::boggle
