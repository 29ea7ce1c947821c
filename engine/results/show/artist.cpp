#include "engine/results/show/artist.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/plain/steps.h"
#include "core/utf8.h"
#include "engine/base/terminal_text.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/input/record/cells.h"
#include "engine/output/json_text.h"
#include "engine/puzzles/boggle/word_paths.h"
#include "engine/puzzles/regions/symbols.h"

namespace gridwalk {
namespace {

constexpr int kMostDrawnSide = 100;

// A path that is illegal is still drawn, if it can be.
Path drawable(const std::optional<Path>& path, const Picture& picture) {
  const auto inside = [&](Cell cell) { return plain::is_inside(cell, picture.size); };
  return path && !picture.tiles.empty() && std::ranges::all_of(*path, inside) ? *path : Path{};
}

// As on a die: Qu.
std::string face_of(std::string_view cell, boggle::QTile q) {
  std::string face = to_lower(cell);
  if (face == "q" && q == boggle::QTile::kQu) face = "qu";
  return capitalised(face);
}

}  // namespace

Composer::Composer(const ShowOptions& options, const InputOptions& input) : options_(options) {
  for (const Puzzle puzzle : {Puzzle::kBoggle, Puzzle::kSearch, Puzzle::kRegions}) {
    InputOptions own = input;
    own.puzzle = puzzle;
    parsers_.emplace_back(own);
  }
}

Picture Composer::compose(RawBatch& batch, std::size_t i, std::uint64_t index) {
  line_.read(batch, i);
  const Puzzle puzzle = puzzle_of_line();
  const Record& record = parsers_[static_cast<std::size_t>(puzzle)].parse(batch, i);
  Picture picture;
  picture.title = fmt::format("#{}", line_.number(Field::kIndex).value_or(index));
  if (!record.id.empty()) picture.title += " " + harmless(json_scalar_text(record.id));

  const std::string_view error = line_.error().empty() ? record.error : line_.error();
  if (!error.empty()) {
    picture.is_error = true;
    picture.facts = {harmless(error)};
    return picture;
  }
  picture.size = record.size;
  const bool too_large = std::max(record.size.rows, record.size.cols) > kMostDrawnSide;
  if (!too_large) add_tiles(record, puzzle, picture);
  if (puzzle == Puzzle::kBoggle) add_boggle(record, picture);
  if (puzzle == Puzzle::kSearch) add_search(picture);
  if (puzzle == Puzzle::kRegions) add_regions(picture);
  if (too_large) {
    picture.facts.push_back(
        fmt::format("{}x{} is too large to draw", record.size.rows, record.size.cols));
  }
  return picture;
}

Puzzle Composer::puzzle_of_line() const {
  if (line_.has(Field::kResult) || line_.has(Field::kCaptured)) return Puzzle::kRegions;
  const bool search =
      line_.has(Field::kWord) || line_.has(Field::kFound) || line_.has(Field::kPath);
  return search ? Puzzle::kSearch : Puzzle::kBoggle;
}

void Composer::add_tiles(const Record& record, Puzzle puzzle, Picture& picture) const {
  std::string bonuses(record.bonus);
  std::erase(bonuses, '/');
  for_each_cell(record.board, puzzle, [&](std::string_view cell) {
    const std::size_t place = picture.tiles.size();
    Picture::Tile& tile = picture.tiles.emplace_back();
    tile.text = harmless(puzzle == Puzzle::kBoggle ? face_of(cell, options_.rules.q) : cell);
    if (puzzle == Puzzle::kBoggle && (cell == "." || cell == "_")) tile.look = Picture::Look::kHole;
    if (puzzle == Puzzle::kRegions) {
      const bool open =
          cell == options_.symbols.open || (options_.symbols.either_case && cell == "o");
      tile.look = open ? Picture::Look::kOpen : Picture::Look::kWall;
    }
    if (place < bonuses.size() && std::string_view("dtDT").find(bonuses[place]) < 4) {
      tile.bonus = bonuses[place];
    }
  });
}

void Composer::add_fact(Field field, Picture& picture) const {
  if (!line_.has_value(field)) return;
  picture.facts.push_back(
      fmt::format("{} {}", field_name(field), harmless(shortened(line_.text(field)))));
}

void Composer::add_boggle(const Record& record, Picture& picture) {
  add_fact(Field::kScore, picture);
  add_fact(Field::kCount, picture);

  std::vector<std::string> words;
  Listed<Path> given;
  const auto take_words = [&](Field field, const Listed<Path>& paths) {
    const Listed<std::string> listed = line_.words(field).value_or(Listed<std::string>{});
    for (std::size_t i = 0; i < listed.size(); ++i) {
      std::string word = listed[i].value_or("");
      if (word.empty()) continue;
      words.push_back(std::move(word));
      given.push_back(paths.size() == listed.size() ? paths[i] : std::nullopt);
    }
    return words.size();
  };
  const std::size_t main_end =
      take_words(Field::kWords, line_.paths(Field::kPaths).value_or(Listed<Path>{}));
  const std::size_t listed_end = take_words(Field::kExtraWords, {});

  // A word that the line does not list can still be looked for.
  std::size_t chosen = SIZE_MAX;
  if (options_.word) {
    const std::string wanted = to_lower(*options_.word);
    const auto is_wanted = [&](const std::string& word) { return to_lower(word) == wanted; };
    chosen = std::ranges::find_if(words, is_wanted) - words.begin();
    if (chosen == listed_end) words.push_back(wanted);
    given.resize(words.size());
  }

  const bool wants_paths = !picture.tiles.empty() && (options_.html || options_.word);
  const std::vector<Path> traced =
      wants_paths && std::ranges::count(given, std::optional<Path>()) > 0
          ? trace_words(record, words, options_.rules, options_.fold_accents)
          : std::vector<Path>(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Picture::Word word{harmless(words[i]), drawable(given[i].value_or(traced[i]), picture),
                             i >= main_end};
    if (i < listed_end) picture.words[count_code_points(words[i])].push_back(word);
    if (i == chosen) picture.chosen = word;
  }
}

void Composer::add_search(Picture& picture) {
  const std::string word = harmless(shortened(line_.text(Field::kWord)));
  const std::optional<bool> found = line_.boolean(Field::kFound);
  std::string fact = line_.has(Field::kWord) ? '"' + word + '"' : "the word";
  if (line_.has(Field::kFound)) {
    fact += !found ? " is undecided" : *found ? " is found" : " is not found";
  }
  picture.facts.push_back(fact);
  Path path = drawable(line_.path(Field::kPath), picture);
  if (!path.empty()) picture.chosen = {word, std::move(path)};
}

void Composer::add_regions(Picture& picture) {
  add_fact(Field::kCaptured, picture);
  const std::optional<std::string> rows = line_.rows(Field::kResult);
  if (!rows || picture.tiles.empty()) return;
  std::vector<bool> open;
  const std::string fault = read_open_cells(*rows, picture.size, options_.symbols, open);
  if (!fault.empty()) return picture.facts.push_back(harmless("the result " + fault));
  for (std::size_t i = 0; i < open.size(); ++i) {
    Picture::Look& look = picture.tiles[i].look;
    if (look == Picture::Look::kOpen && !open[i]) look = Picture::Look::kCaptured;
  }
}

}  // namespace gridwalk
