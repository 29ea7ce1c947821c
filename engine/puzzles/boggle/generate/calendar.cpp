// The days of a calendar: each has its own constraints, and may plant words that no list has.
#include <fmt/format.h>

#include <algorithm>

#include "core/boggle/pack/packer.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/puzzles/boggle/generate/board_generator.h"
#include "engine/puzzles/boggle/generate/given_words.h"

namespace gridwalk::boggle {
namespace {

// A checkpoint could not tell if a file that only a record names had changed.
void check_dice(const GenerateSettings& day, const std::optional<ListSource>& usual,
                const Game& game) {
  if (!day.dice || (usual && day.dice->name == usual->name)) return;
  if (!FaceSet::is_built_in(day.dice->name)) {
    throw UsageError(
        "dice", excerpt(day.dice->name) + " is no built-in set, and a record cannot name a file");
  }
  if (day.dice->name == "french" && game.rules().q != QTile::kPlain) {
    throw UsageError("dice", "French dice need " + option_name("q") + " plain");
  }
}

// As one of the lists spells it, if it has it.
std::string spelling_for(const std::string& word, const Lists& lists, std::string_view id) {
  lists.refuse_if_hidden(word);
  for (const SharedGame& game : {lists.game, lists.extra}) {
    const auto listed = game ? game->find(word) : std::nullopt;
    if (listed) return std::string(game->lexicon().spelling(*listed));
  }
  const int shortest = lists.game->rules().min_length;
  if (std::cmp_less(count_code_points(lists.game->folding().key(word)), shortest)) {
    throw UsageError("plant", fmt::format("'{}' is shorter than the game's {} letters; lower {}",
                                          word, shortest, option_name("min_length")));
  }
  if (is_offensive(word)) return word;
  log_warning("{}{}'{}' is not in the word list, and counts as a theme word; check its spelling",
              id, id.empty() ? "" : ": ", word);
  return word;
}

void take_off(std::uint64_t amount, Bounds& bounds, std::string_view option_of_most) {
  if (amount > bounds.most) throw UsageError(option_of_most, "the planted words alone are more");
  bounds.least -= std::min(bounds.least, amount);
  if (bounds.most != UINT64_MAX) bounds.most -= amount;
}

// The judge counts only the list's words. Any other is planted, and so adds the same to each board.
void allow_for(WordId word, const Lexicon& theme, generate::BoggleRequest& request) {
  take_off(1, request.count, "max_words");
  take_off(theme.points(word), request.score, "max_score");
  if (theme.letters(word).size() >= request.min_longest) request.min_longest = 0;
}

// No set of dice can spell every theme: the usual one has its only F and its only K on one die.
void place_by_hand(std::span<const std::string> words, BoardGenerator& boards, Kernel kernel) {
  const Game& game = *boards.lists.game;
  pack::Request packing{spellings_of(words, game.rules().q, game.folding(), boards.faces),
                        game.rules().neighbours};
  StepLimit budget(kUsualPackingSteps);
  Random trial(0);
  const pack::Status status = pack_into(packing, boards.shape, budget, trial).status;
  if (status != pack::Status::kFound) {
    throw UsageError("plant", why_no_board(packing, &boards.shape, status));
  }
  if (boards.lists.blocked) {
    packing.is_spoiled = [screen = std::make_shared<BlockScreen>(*boards.lists.blocked, words,
                                                                 boards.faces, kernel)](
                             Size size, auto faces) { return screen->has_any(size, faces); };
  }
  if (boards.lists.hides_offensive) {
    packing.offensive =
        &boards.request.offensive.emplace(boards.faces.offensive_lines(game.rules().q));
  }
  boards.request.place_by_hand = [&boards, packing = std::move(packing)](
                                     Random& random,
                                     StepLimit& left) -> std::optional<generate::Placement> {
    pack::Packed packed = pack_into(packing, boards.shape, left, random);
    if (packed.status != pack::Status::kFound) return std::nullopt;
    auto placement = generate::Placement::of_nothing(boards.request.tray);
    placement.faces = std::move(packed.layout.faces);
    placement.paths = std::move(packed.layout.paths);
    std::erase_if(placement.free_cells,
                  [&](auto cell) { return placement.faces[cell] != generate::kBlankFace; });
    return placement;
  };
}

// Returns the phrases as they were written, and then the words.
std::vector<std::string> plant_theme(const GenerateSettings& day, std::string_view id,
                                     BoardGenerator& boards, Kernel kernel) {
  if (day.plant.size() > kMostGivenWords) {
    throw UsageError("plant", fmt::format("past the limit of {} words", kMostGivenWords));
  }
  std::vector<std::string> words;
  std::vector<std::string> phrases;
  const Folding folding = folding_for(day.plant, boards.lists.game->folding());
  for (const std::string& entry : day.plant) {
    const std::string word = spelling_for(cleaned_word(entry, folding), boards.lists, id);
    const auto is_same = [&](const auto& other) { return folding.key(other) == folding.key(word); };
    if (std::ranges::any_of(words, is_same)) continue;
    words.push_back(word);
    if (without_joiners(entry) != entry) phrases.push_back(entry);
  }
  std::ranges::sort(words);
  if (!words.empty()) {
    boards.theme.emplace(boards.lists.game->with_only(words));
    if (!day.dice && boards.shape.size.cells() <= pack::kMostCells)
      place_by_hand(words, boards, kernel);
  }
  boards.make_palettes();
  if (boards.lists.hides_offensive && !boards.request.offensive)
    boards.request.offensive = boards.faces.offensive_lines(boards.lists.game->rules().q);
  std::vector<std::string> own_words = std::move(phrases);
  for (const std::string& word : words) {
    const std::optional<WordId> planted = boards.theme->find(word);
    if (!planted)
      throw UsageError("plant", fmt::format("the rules give a letter of '{}' no value", word));
    boards.plant(*planted, *boards.request.theme);
    if (!boards.lists.game->find(word))
      allow_for(*planted, boards.theme->lexicon(), boards.request);
    own_words.push_back(word);
  }
  return own_words;
}

}  // namespace

Generator generator_of_day(const Request& request, const GenerateSettings& usual,
                           const Lists& lists, Kernel kernel) {
  GenerateSettings day = usual;
  usual.apply(request, day);
  check_dice(day, usual.dice, *lists.game);
  const auto boards = std::make_shared<BoardGenerator>(day, lists);
  Generator generator = generator_of(boards, kernel);
  generator.seed = day.seed;
  generator.difficulty = day.difficulty;
  generator.words = plant_theme(day, request.id, *boards, kernel);
  return generator;
}

}  // namespace gridwalk::boggle
