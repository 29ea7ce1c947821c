#include "engine/puzzles/boggle/generate/board_generator.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/boggle/generate/boggle_puzzles.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/puzzles/boggle/generate/given_words.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk::boggle {
namespace {

// What a difficulty means. It is part of what a seed generates.
struct BoggleLevel {
  Size size;
  WordTargets targets;
};

constexpr ByLevel<BoggleLevel> kBoggleLevels{
    {{{{3, 3}, {{5, 15}, 4}}, {{4, 4}, {{40, 80}, 6}}, {{5, 5}, {{150, 300}, 8}}}}};

WordTargets targets_of_level(Difficulty level, std::size_t cells) {
  const auto& [size, usual] = kBoggleLevels[level];
  const auto scaled = [cells, usual_cells = size.cells()](std::uint64_t words) {
    return std::max<std::uint64_t>(1, words * cells / usual_cells);
  };
  return {{scaled(usual.count.least), scaled(usual.count.most)},
          std::min(usual.min_longest, cells * 2 / 3)};
}

Size size_of_level(Difficulty level) { return kBoggleLevels[level].size; }

// A bound of the level's gives way to an explicit one that may contradict it.
// The targets are the settings' own, and where they have none, those of the level on a board of so
// many cells.
WordTargets targets_for(const GenerateSettings& settings, std::optional<Difficulty> level,
                        std::size_t cells) {
  const Bounds count = settings.bounds.count();
  const Bounds score = settings.bounds.score();
  WordTargets usual = level ? targets_of_level(*level, cells) : WordTargets{};
  if (settings.bounds.min_words >= usual.count.most || score.least > usual.count.most)
    usual.count.most = UINT64_MAX;
  if (count.most <= usual.count.least || score.most < 3 * usual.count.least) {
    usual = {};
  }
  return {{settings.bounds.min_words.value_or(usual.count.least),
           settings.bounds.max_words.value_or(usual.count.most)},
          settings.min_longest.value_or(usual.min_longest)};
}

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

BoardGenerator::BoardGenerator(const GenerateSettings& settings, Lists loaded)
    : lists(std::move(loaded)), level(settings.difficulty) {
  refuse_together(settings.dice && settings.letters, "dice", "letters");
  if (level && !settings.dice) shape = Shape::of_size(size_of_level(*level));
  shape = shape_of(settings.size, settings.shape).value_or(shape);
  faces =
      settings.letters
          ? FaceSet::of_letters(*lists.alphabet, settings.letters == LetterDraw::kUniform)
          : FaceSet::of_dice(settings.dice ? settings.dice->name : usual_dice(shape.cells.size()),
                             lists.dice, *lists.game);
  const std::size_t dice = faces.dice().size();
  if (shape.cells.empty()) shape = square_of_dice(settings.letters ? 16 : dice);
  if (!settings.letters && shape.cells.size() > dice) {
    throw UsageError("dice", fmt::format("{} dice cannot fill {} cells; use other dice, or {}",
                                         dice, shape.cells.size(), option_name("letters")));
  }
  targets = targets_for(settings, level, shape.cells.size());
  request.tray = {shape.size, shape.cells, faces.dice(), settings.letters.has_value()};
  request.count = targets.count;
  request.score = settings.bounds.score();
  request.min_longest = targets.min_longest;
  request.cover = settings.cover;
}

void BoardGenerator::make_palettes() {
  request.words = faces.palette(*lists.game);
  if (lists.blocked) request.blocked = faces.palette(*lists.blocked);
  if (theme) request.theme = faces.palette(*theme);
}

void BoardGenerator::plant(WordId word, const generate::Palette& palette) {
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

Generator generator_of(const std::shared_ptr<const BoardGenerator>& boards, Kernel kernel) {
  const auto start = [boards, kernel](const OnSetback& on_setback) -> MakeBoard {
    return [boards, puzzles = std::make_shared<generate::BogglePuzzles>(
                        boards->request, kernel, on_setback)](Random& random,
                                                              GeneratedBoard& made) -> Unmet {
      if (!puzzles->make(random)) return puzzles->failed_constraint();
      made.size = boards->shape.size;
      made.plain = boards->faces.write_board(made.size, puzzles->faces(), made.board);
      return {};
    };
  };
  const auto explain = [boards](std::string_view constraint) {
    std::string unmet = "no board that was tried meets " + option_name(constraint);
    if (constraint == "plant" && boards->theme) {
      unmet += boards->request.place_by_hand
                   ? "; give its words more room"
                   : "; the dice must be able to spell all its words at once";
    }
    if (!boards->level) return unmet;
    const auto [least, most] = boards->targets.count;
    return fmt::format("{}; with {} {}, a board needs {}{} words, one of {} letters or more", unmet,
                       option_name("difficulty"), kLevelNames[*boards->level], least,
                       most == UINT64_MAX ? " or more" : fmt::format(" to {}", most),
                       boards->targets.min_longest);
  };
  return {start, explain};
}

}  // namespace gridwalk::boggle
