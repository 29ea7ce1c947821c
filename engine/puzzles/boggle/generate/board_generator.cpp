#include "engine/puzzles/boggle/generate/board_generator.h"

#include <fmt/format.h>

#include "core/boggle/generate/boggle_puzzles.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/generate/block_screen.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk::boggle {
namespace {

// The smallest of the standard sets that fills the board.
std::string usual_dice(std::size_t cells) {
  return cells <= 16 ? "new" : cells <= 25 ? "big" : "super-big";
}

Shape square_of_dice(std::size_t dice) {
  if (const auto side = square_side(dice)) return Shape::of_size({*side, *side});
  throw UsageError("dice", fmt::format("{} dice make no square, so give {} or {}", dice,
                                       option_name("size"), option_name("shape")));
}

}  // namespace

Workshop::Workshop(const Order& order, std::optional<Difficulty> difficulty, Lists loaded)
    : lists(std::move(loaded)), level(difficulty) {
  refuse_together(order.dice && order.letters, "dice", "letters");
  if (level && !order.dice) shape = Shape::of_size(size_of_level(*level));
  shape = shape_of(order.size, order.shape).value_or(shape);
  faces = order.letters
              ? FaceSet::of_letters(*lists.alphabet, order.letters == LetterDraw::kUniform)
              : FaceSet::of_dice(order.dice.value_or(usual_dice(shape.cells.size())), lists.dice,
                                 *lists.game);
  const std::size_t dice = faces.dice().size();
  if (shape.cells.empty()) shape = square_of_dice(order.letters ? 16 : dice);
  if (!order.letters && shape.cells.size() > dice) {
    throw UsageError("dice", fmt::format("{} dice cannot fill {} cells; use other dice, or {}",
                                         dice, shape.cells.size(), option_name("letters")));
  }
  targets = targets_for(order, level, shape.cells.size());
  request.tray = {shape.size, shape.cells, faces.dice(), order.letters.has_value()};
  request.count = targets.count;
  request.score = order.score;
  request.min_longest = targets.min_longest;
  request.cover = order.cover;
}

void Workshop::mix_palettes() {
  request.words = faces.palette(*lists.game);
  if (lists.blocked) request.blocked = faces.palette(*lists.blocked);
  if (theme) request.theme = faces.palette(*theme);
}

void Workshop::plant(WordId word, const generate::Palette& palette) {
  request.planted.emplace_back(palette.lexicon->letters(word));
  const std::string spelling(palette.lexicon->spelling(word));
  if (!lists.blocked) return;
  for (const WordId within : blocked_within({&spelling, 1}, *lists.blocked)) {
    request.exempt.insert(std::ranges::upper_bound(request.exempt, within), within);
    const std::string_view text = lists.blocked->lexicon().spelling(within);
    if (text == spelling || !(lists.game->find(text) || (lists.extra && lists.extra->find(text))))
      continue;
    log_warning("'{}' holds the blocked word '{}'; {} would keep that out of the answers", spelling,
                text, option_name("hide"));
  }
}

Making making_in(const std::shared_ptr<const Workshop>& shop, Kernel kernel) {
  const auto new_maker = [shop, kernel](const OnSetback& on_setback) -> Maker {
    return [shop,
            puzzles = std::make_shared<generate::BogglePuzzles>(shop->request, kernel, on_setback)](
               Random& random, MadePuzzle& made) -> Unmet {
      if (!puzzles->make(random)) return puzzles->failed_constraint();
      made.size = shop->shape.size;
      made.plain = shop->faces.write_board(made.size, puzzles->faces(), made.board);
      return {};
    };
  };
  const auto explain = [shop](std::string_view constraint) {
    std::string unmet = "no board that was tried meets " + option_name(constraint);
    if (constraint == "plant" && shop->theme) {
      unmet += shop->request.place_by_hand
                   ? "; give its words more room"
                   : "; the dice must be able to spell all its words at once";
    }
    if (!shop->level) return unmet;
    const auto [least, most] = shop->targets.count;
    return fmt::format("{}; with {} {}, a board needs {}{} words, one of {} letters or more", unmet,
                       option_name("difficulty"), kLevelNames[*shop->level], least,
                       most == UINT64_MAX ? " or more" : fmt::format(" to {}", most),
                       shop->targets.min_longest);
  };
  return {new_maker, explain};
}

}  // namespace gridwalk::boggle
