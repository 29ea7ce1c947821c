// Turns an order for Boggle boards into the dice, lists and constraints that they are rolled from.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/boggle/generate/boggle_puzzles.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/input/record/row_syntax.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/boggle/generate/blocked_within.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/generate/levels.h"
#include "engine/puzzles/boggle/generate/shape.h"
#include "engine/puzzles/boggle/prompt.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {
namespace {

// Keeps alive everything that the request points to.
struct Workshop {
  FaceSet faces;
  Shape shape;
  SharedGame game;
  SharedGame extra;
  SharedGame blocked;
  generate::BoggleRequest request;
};

// The smallest of the standard sets that fills the board.
std::string usual_dice(std::size_t cells) {
  return cells <= 16 ? "new" : cells <= 25 ? "big" : "super-big";
}

Shape square_of_dice(std::size_t dice) {
  if (const auto side = square_side(dice)) return Shape::of_size({*side, *side});
  throw UsageError("dice", fmt::format("{} dice make no square, so give {} or {}", dice,
                                       option_name("size"), option_name("shape")));
}

// The words of `list` that are, or are not, in `other`.
LoadedList filter_list(const LoadedList& list, const LoadedList& other, bool in_other) {
  LoadedList kept{
      {}, list.name, hash_of(list.hash + (in_other ? "&" : "-") + other.hash), {}, list.is_turkish};
  const PackedStrings& others = other.words.spellings;
  for (std::size_t i = 0, j = 0; i < list.words.size(); ++i) {
    const std::string_view word = list.words.spellings[i];
    while (j < others.size() && others[j] < word) ++j;
    if ((j < others.size() && others[j] == word) != in_other) continue;
    kept.words.spellings.push_back(word);
    kept.words.keys.push_back(list.words.keys[i]);
  }
  return kept;
}

// Leaves only the common words in `list`, and returns the game of the others.
SharedGame split_off_rare(const Order& order, const Rules& rules, LoadedList& list) {
  const LoadedList common = load_word_list(order.common, {true, false});
  auto rare =
      std::make_shared<Game>(filter_list(list, common, false), rules, order.game.list.fold_accents);
  for (const std::string& word : order.plant) {
    if (!rare->find(word)) continue;
    throw UsageError("plant", fmt::format("'{}' is not in {}, the {} list", word, common.name,
                                          option_name("common")));
  }
  list = filter_list(list, common, true);
  if (list.words.size() > 0) return rare;
  throw UsageError("common", fmt::format("no word of {} is in the list", common.name));
}

void stock(const Order& order, std::optional<Difficulty> level, Workshop& shop) {
  if (level && !order.dice) shop.shape = Shape::of_size(size_of_level(*level));
  if (order.size) shop.shape = Shape::of_size(*order.size);
  if (order.shape) shop.shape = Shape::parse(*order.shape);
  const std::string dice = order.dice.value_or(usual_dice(shop.shape.cells.size()));
  Rules rules = rules_of(order.game);
  if (dice == "french" && !order.game.q) {
    rules.q = QTile::kPlain;
    log_info("French dice have a plain q: solve these boards with {} plain", option_name("q"));
  }

  const bool fold_accents = order.game.list.fold_accents;
  LoadedList list = load_word_list(order.game.dict, order.game.list);
  shop.faces = order.letters ? FaceSet::of_letters(Alphabet(list.words.keys),
                                                   order.letters == LetterDraw::kUniform)
                             : FaceSet::of_dice(dice, rules.q, list.is_turkish);
  if (order.common) shop.extra = split_off_rare(order, rules, list);
  shop.game = std::make_shared<Game>(std::move(list), rules, fold_accents);
  if (shop.shape.cells.empty())
    shop.shape = square_of_dice(order.letters ? 16 : shop.faces.dice().size());

  // A blocked word is blocked however short it is, and whatever its case in the file.
  if (!order.block) return;
  rules.min_length = 1;
  shop.blocked = std::make_shared<Game>(load_word_list(order.block, {true, fold_accents}), rules,
                                        fold_accents);
}

generate::BoggleRequest request_for(const Order& order, std::optional<Difficulty> level,
                                    const Workshop& shop) {
  const WordTargets targets = targets_for(order, level, shop.shape.cells.size());
  generate::BoggleRequest request;
  request.count = targets.count;
  request.score = order.score;
  const std::size_t dice = shop.faces.dice().size();
  if (!order.letters && shop.shape.cells.size() > dice) {
    throw UsageError("dice", fmt::format("{} dice cannot fill {} cells; use other dice, or {}",
                                         dice, shop.shape.cells.size(), option_name("letters")));
  }
  request.tray = {shop.shape.size, shop.shape.cells, shop.faces.dice(), order.letters.has_value()};
  request.words = shop.faces.palette(*shop.game);
  if (shop.blocked) request.blocked = shop.faces.palette(*shop.blocked);
  for (const std::string& word : order.plant) {
    const auto id = shop.game->find(word);
    if (!id) throw UsageError("plant", "'" + word + "' is not a playable word of the list");
    const std::string& letters = request.planted.emplace_back(shop.game->lexicon().letters(*id));
    if (!shop.blocked) continue;
    if (const auto within = blocked_within(letters, request.words, *shop.blocked)) {
      throw UsageError(fmt::format("{} and {} conflict: the path of '{}' spells '{}'",
                                   option_name("plant"), option_name("block"), word,
                                   shop.blocked->lexicon().spelling(*within)));
    }
  }
  request.min_longest = targets.min_longest;
  request.cover = order.cover;
  return request;
}

Settings settings_for(const Order& order, const Workshop& shop) {
  const auto [size, cells] = shop.shape;
  return {{"dice or letters", hash_of(shop.faces.description())},
          {"shape", hash_of(fmt::format("{}x{} {}", size.rows, size.cols, fmt::join(cells, ",")))},
          {"planted words", fmt::format("{}", fmt::join(order.plant, " "))},
          {"blocked words", shop.blocked ? shop.blocked->list_hash() : ""},
          {"constraints",
           fmt::format("words {}-{}, score {}-{}, longest {}, cover {}", shop.request.count.least,
                       shop.request.count.most, order.score.least, order.score.most,
                       shop.request.min_longest, order.cover)}};
}

}  // namespace

Generator Puzzle::generator(const Order& order, const TaskOptions& task) {
  refuse_together(order.dice && order.letters, "dice", "letters");
  // A question could not say which words count.
  refuse_together(task.prompts && order.common, "prompts", "common");
  refuse_together(order.size && order.shape, "size", "shape");
  const auto shop = std::make_shared<Workshop>();
  stock(order, task.difficulty, *shop);
  shop->request = request_for(order, task.difficulty, *shop);
  const auto new_maker = [shop, kernel = task.kernel](const OnSetback& on_setback) -> Maker {
    return [shop,
            puzzles = std::make_shared<generate::BogglePuzzles>(shop->request, kernel, on_setback)](
               Random& random, MadePuzzle& made) -> Unmet {
      if (!puzzles->make(random)) return puzzles->failed_constraint();
      made.size = shop->shape.size;
      made.plain = shop->faces.write_board(made.size, puzzles->faces(), made.board);
      return {};
    };
  };
  const auto explain = [shop, level = task.difficulty](std::string_view constraint) {
    const std::string unmet = "no board that was tried meets " + option_name(constraint);
    const auto [least, most] = shop->request.count;
    return !level
               ? unmet
               : fmt::format("{}; with {} {}, a board needs {}{} words, one of {} letters or more",
                             unmet, option_name("difficulty"), kLevelNames[*level], least,
                             most == UINT64_MAX ? " or more" : fmt::format(" to {}", most),
                             shop->request.min_longest);
  };
  LineRecipe lines = lines_of(shop->game, shop->extra);
  lines.prompt_form = prompt_form(*shop->game, order.game);
  if (task.difficulty) lines.usual.insert(lines.usual.end(), {Field::kDifficulty, Field::kLongest});
  return {kCells, new_maker, explain, settings_for(order, *shop), std::move(lines)};
}

}  // namespace gridwalk::boggle
