// Boggle's part in generate.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/base/errors.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/run/pipeline/revisions.h"

namespace gridwalk::boggle {
namespace {

void plant_listed(const std::string& entry, BoardGenerator& boards) {
  const std::string word = without_joiners(entry);
  const Lists& lists = boards.lists;
  lists.refuse_if_hidden(word);
  if (!lists.common_name.empty() && lists.extra->find(word)) {
    throw UsageError("plant", fmt::format("'{}' is not in {}, the {} list", word, lists.common_name,
                                          option_name("common")));
  }
  const auto id = lists.game->find(word);
  if (!id) throw UsageError("plant", "'" + word + "' is not a playable word of the list");
  boards.plant(*id, boards.request.words);
}

StoredSettings settings_for(const GenerateSettings& settings, const BoardGenerator& boards) {
  const auto [size, cells] = boards.shape;
  return {{"dice or letters", hash_of(boards.faces.description())},
          {"shape", hash_of(fmt::format("{}x{} {}", size.rows, size.cols, fmt::join(cells, ",")))},
          {"planted words", fmt::format("{}", fmt::join(settings.plant, " "))},
          {"blocked words", boards.lists.blocked ? boards.lists.blocked->list_hash() : ""},
          {"constraints",
           fmt::format("words {}-{}, score {}-{}, longest {}, cover {}", boards.request.count.least,
                       boards.request.count.most, settings.bounds.score().least,
                       settings.bounds.score().most, boards.request.min_longest, settings.cover)}};
}

}  // namespace

Dataset dataset_of(const GenerateSettings& settings, Kernel kernel) {
  const bool is_themed = settings.requests.has_value();
  const auto boards = std::make_shared<BoardGenerator>(settings, Lists(settings));
  const Lists& lists = boards->lists;
  boards->make_palettes();
  Dataset dataset{Puzzle::kCells, generator_of(boards, kernel), settings_for(settings, *boards),
                  rows_of_games({lists.game, lists.extra, lists.unlisted}, {}, is_themed)};
  StoredSettings& stored = dataset.settings;
  if (is_themed) {
    dataset.generator_for = [=](const Request& request) {
      return generator_of_day(request, settings, lists, kernel);
    };
    if (!settings.difficulty) dataset.rows.allow("difficulty", Use::kOnRequest);
    add_revision(stored, Revision::kGivenWords);
    add_settings_of_screens(stored, lists.hides_offensive, lists.blocked != nullptr);
    if (lists.game->is_built_in()) add_revision(stored, Revision::kBuiltInList, "fields");
    // A day treats a value that was given otherwise than one that follows from the rest.
    stored.emplace_back(
        "defaults given",
        fmt::format("{} {} {} {} {}", settings.dice.has_value(), settings.size || settings.shape,
                    settings.bounds.min_words.has_value(), settings.bounds.max_words.has_value(),
                    settings.min_longest.has_value()));
  } else {
    for (const std::string& word : settings.plant) plant_listed(word, *boards);
  }
  if (settings.block) add_revision(stored, Revision::kPhrases);
  if (settings.prompts) {
    dataset.prompt_form = prompt_form(*lists.game, settings);
    add_settings_of_screens(stored, lists.hides_offensive, false);
    add_revision(stored, Revision::kPrompts);
    stored.emplace_back("hidden words", lists.hidden ? lists.hidden->list_hash() : "");
  }
  return dataset;
}

}  // namespace gridwalk::boggle
