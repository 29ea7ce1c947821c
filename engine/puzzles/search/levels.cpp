// What a difficulty means for Word Search. It is part of what a seed generates.
#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/puzzles/search/sheet_maker.h"

namespace gridwalk::search {
namespace {

using generate::Likeness;

struct SearchLevel {
  int side;
  int word_length;
  int listed_word_length;
  std::size_t most_eighths;  // of the board, that the word covers
};

constexpr ByLevel<SearchLevel> kSearchLevels{{{{4, 6, 6, 4}, {5, 17, 8, 6}, {6, 20, 10, 7}}}};
constexpr int kMostLettersOfLevel = 6;

struct LineLevel {
  int side;
  int word_length;
  int more_decoys;
};

constexpr ByLevel<LineLevel> kLineLevels{{{{6, 4, 0}, {10, 6, 3}, {15, 8, 8}}}};

// The fewer the letters, the more ways there are to go wrong. But of two, loose twins' words would
// often have only one.
bool choose_letters_for(Likeness likeness, generate::SearchRequest& request) {
  generate::SearchRequest trial = request;
  for (trial.alphabet_size = likeness == Likeness::kClose ? 2 : 4;
       trial.alphabet_size <= kMostLettersOfLevel; ++trial.alphabet_size) {
    if (!generate::twins_abound(trial, likeness)) continue;
    request = trial;
    return true;
  }
  return false;
}

}  // namespace

void fit_to_level(Difficulty level, const GenerateSettings& settings,
                  generate::SearchRequest& request) {
  const SearchLevel& usual = kSearchLevels[level];
  const auto longest_on = [&](Size size) {
    return static_cast<int>(std::max<std::size_t>(1, size.cells() * usual.most_eighths / 8));
  };
  Size square{usual.side, usual.side};
  while (longest_on(square) < settings.word_length.value_or(0))
    square = {square.rows + 1, square.cols + 1};
  request.size = settings.size.value_or(square);
  request.word_length = settings.word_length.value_or(std::min(
      settings.words ? usual.listed_word_length : usual.word_length, longest_on(request.size)));
}

straight::NearMissRequest fit_to_lines(const GenerateSettings& settings,
                                       generate::SearchRequest& request) {
  const std::optional<Difficulty> level = settings.difficulty;
  const LineLevel& usual = kLineLevels[level.value_or(Difficulty::kMedium)];
  const int side = std::max(usual.side, settings.word_length.value_or(0) + 2);
  const int usual_side = std::min(side, straight::kMostSide);
  request.size = settings.size.value_or(Size{usual_side, usual_side});
  check_side_of_sheet(request.size, "size");
  straight::NearMissRequest lines{
      Shape::of_size(request.size),
      settings.lines.directions.value_or(kDirectionsOfLevel[level.value_or(Difficulty::kHard)])};
  lines.more_decoys = usual.more_decoys;
  lines.fills_with_word = level > Difficulty::kEasy;

  const int longest = straight::longest_line_on(lines.shape, lines.directions);
  request.word_length = settings.word_length.value_or(std::min(usual.word_length, longest));
  if (request.word_length <= longest) return lines;
  throw UsageError(fmt::format("{} {} is more than the {} of the board's longest line",
                               option_name("word_length"), request.word_length,
                               counted(longest, "cell")));
}

std::optional<Likeness> choose_process(Difficulty level, bool may_choose_letters,
                                       generate::SearchRequest& request) {
  if (level == Difficulty::kEasy) {
    if (may_choose_letters) request.alphabet_size = kMostLettersOfLevel;
    return std::nullopt;
  }
  const auto can_be = [&](Likeness likeness) {
    return may_choose_letters ? choose_letters_for(likeness, request)
                              : generate::twins_abound(request, likeness);
  };
  if (can_be(Likeness::kClose)) return Likeness::kClose;
  const bool is_loose = can_be(Likeness::kLoose);
  log_warning(
      "with these options, {} may tell true puzzles from false. To prevent that, {} {} needs long "
      "random words, few letters and a board of at most 128 cells",
      is_loose ? "a count of walks" : "a walk that reuses cells", option_name("difficulty"),
      kLevelNames[level]);
  return is_loose ? std::optional(Likeness::kLoose) : std::nullopt;
}

}  // namespace gridwalk::search
