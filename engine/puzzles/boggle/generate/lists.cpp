#include "engine/puzzles/boggle/generate/lists.h"

#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/records/lists/entry_list.h"
#include "engine/records/lists/list_filters.h"

namespace gridwalk::boggle {
namespace {

// Puzzles that others will read hide the offensive words of any list. A day of a calendar brings
// back its own planted words.
ListOptions list_options_of(const Order& order, bool is_published) {
  ListOptions options = order.game.list;
  if (is_published || !order.game.dict)
    options.offensive = options.offensive.value_or(Offensive::kHide);
  for (const std::string& word : order.plant) {
    if (!order.amend) options.asked_for.push_back(to_lower(without_joiners(word)));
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

Lists::Lists(const Order& order, bool for_prompts) {
  Rules rules = rules_of(order.game);
  if (order.dice == "french" && !order.game.q) {
    rules.q = QTile::kPlain;
    log_info("French dice have a plain q: solve these boards with {} plain", option_name("q"));
  }
  const bool is_published = for_prompts || order.amend;
  const ListOptions options = list_options_of(order, is_published);
  const auto game_of = [&](LoadedList list) {
    return std::make_shared<Game>(std::move(list), rules);
  };
  hides_offensive = options.offensive == Offensive::kHide;
  LoadedList list = load_word_list(order.game.dict, options);
  if (order.letters || order.amend) alphabet.emplace(list.words.keys);
  std::optional<LoadedList> hidden_list = load_hidden(order.game, list.folding);
  list = less_hidden(std::move(list), hidden_list);

  std::optional<LoadedList> others;
  if (order.common || (is_published && list.is_built_in)) {
    const LoadedList common = order.common ? load_word_list(order.common, {.proper_names = true})
                                           : built_in_list(Tier::kCommon, options);
    const auto planted = order.common ? std::span<const std::string>() : options.asked_for;
    if (order.common) common_name = common.name;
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
  if (order.block)
    blocked =
        game_of_blocked(list_of_words(read_unwanted_entries(*order.block), game->folding()), rules);
  for (const SharedGame& other : {extra, hidden}) {
    if (other) other->give_no_notices();
  }
  if (order.dice_file) dice = FaceSet::read_dice(*order.dice_file);
}

void Lists::refuse_if_hidden(const std::string& planted) const {
  if (!hidden || !hidden->find(planted)) return;
  throw UsageError("plant", fmt::format("'{}' is in the {} list", planted, option_name("hide")));
}

}  // namespace gridwalk::boggle
