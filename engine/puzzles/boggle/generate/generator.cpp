// The generator of an order for Boggle boards.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/puzzles/boggle/generate/calendar.h"
#include "engine/puzzles/boggle/prompt.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk::boggle {
namespace {

void plant_listed(const std::string& entry, Workshop& shop) {
  const std::string word = without_joiners(entry);
  const Lists& lists = shop.lists;
  lists.refuse_if_hidden(word);
  if (!lists.common_name.empty() && lists.extra->find(word)) {
    throw UsageError("plant", fmt::format("'{}' is not in {}, the {} list", word, lists.common_name,
                                          option_name("common")));
  }
  const auto id = lists.game->find(word);
  if (!id) throw UsageError("plant", "'" + word + "' is not a playable word of the list");
  shop.plant(*id, shop.request.words);
}

Settings settings_for(const Order& order, const Workshop& shop) {
  const auto [size, cells] = shop.shape;
  return {{"dice or letters", hash_of(shop.faces.description())},
          {"shape", hash_of(fmt::format("{}x{} {}", size.rows, size.cols, fmt::join(cells, ",")))},
          {"planted words", fmt::format("{}", fmt::join(order.plant, " "))},
          {"blocked words", shop.lists.blocked ? shop.lists.blocked->list_hash() : ""},
          {"constraints",
           fmt::format("words {}-{}, score {}-{}, longest {}, cover {}", shop.request.count.least,
                       shop.request.count.most, order.score.least, order.score.most,
                       shop.request.min_longest, order.cover)}};
}

}  // namespace

Generator Puzzle::generator(const Order& order, const TaskOptions& task) {
  refuse_together(task.prompts && order.amend, "prompts", "requests");
  const auto shop = std::make_shared<Workshop>(order, task.difficulty, Lists(order, task.prompts));
  const Lists& lists = shop->lists;
  shop->mix_palettes();
  Generator generator{kCells, making_in(shop, task.kernel), settings_for(order, *shop),
                      order.amend    ? themed_lines_of(lists.game, lists.extra)
                      : task.prompts ? prompt_lines_of(lists.game, lists.extra, lists.unlisted)
                                     : lines_of(lists.game, lists.extra)};
  if (order.amend) {
    generator.commission = commissions_of_days(order, lists, task.kernel);
    add_revision(generator.settings, Revision::kGivenWords);
    (task.format.syntax == Syntax::kJsonl ? generator.lines.usual : generator.lines.on_request)
        .push_back(Field::kSpellings);
    add_settings_of_screens(generator.settings, lists.hides_offensive, lists.blocked != nullptr);
    if (lists.game->is_built_in())
      add_revision(generator.settings, Revision::kBuiltInList, "fields");
    // A day treats a value that was given otherwise than one that follows from the rest.
    generator.settings.emplace_back(
        "defaults given", fmt::format("{} {} {} {} {}", order.dice.has_value(),
                                      order.size || order.shape, order.min_words.has_value(),
                                      order.max_words.has_value(), order.min_longest.has_value()));
  } else {
    for (const std::string& word : order.plant) plant_listed(word, *shop);
  }
  if (order.block) add_revision(generator.settings, Revision::kPhrases);
  LineRecipe& lines = generator.lines;
  if (task.prompts) {
    lines.prompt_form = prompt_form(*lists.game, order);
    add_settings_of_screens(generator.settings, lists.hides_offensive, false);
    add_revision(generator.settings, Revision::kPrompts);
    generator.settings.emplace_back("hidden words", lists.hidden ? lists.hidden->list_hash() : "");
  }
  if (task.difficulty || order.amend) {
    std::vector<Field>& fields = task.difficulty ? lines.usual : lines.on_request;
    fields.insert(fields.end(), {Field::kDifficulty, Field::kLongest});
  }
  return generator;
}

}  // namespace gridwalk::boggle
