// Draws a Word Search line: the verdict and the path of its word, or a whole sheet with its bank.
#include <fmt/format.h>

#include "core/search/straight/line_searcher.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/search/puzzle.h"
#include "engine/puzzles/search/sheet_lines.h"

namespace gridwalk::search {
namespace {

// No rule is stated that the line's own answer breaks.
std::string rules_of_turning(const Row& line, const CellPath& path, Neighbours neighbours) {
  const bool has_diagonal = std::ranges::adjacent_find(path, [](Cell one, Cell next) {
                              return one.row != next.row && one.col != next.col;
                            }) != path.end();
  if (has_diagonal || RecordView(line["options"])["neighbours"].number() == 8)
    neighbours = Neighbours::kEight;
  return fmt::format("Join letters that touch {}; the path may turn, but may not use a cell twice.",
                     directions(neighbours));
}

void add_verdict(const Row& line, const Options& options, Picture& picture) {
  const std::string word = harmless(shortened(line["word"].text()));
  const std::optional<bool> found = line["found"].boolean();
  std::string fact = line.has("word") ? '"' + word + '"' : "the word";
  std::optional<Directions> straight = options.lines.for_line(line);
  if (!straight && line.has("occurrences")) straight = kAllDirections;
  CellPath path = drawable(line["path"].path(), picture);
  picture.is_straight = straight && (path.empty() || line_along(path));
  picture.question = (straight ? "Can you find " : "Can you trace ") + fact + "?";
  picture.rules = straight ? fmt::format("It must run in a straight line, {}.", in_words(*straight))
                           : rules_of_turning(line, path, options.searcher.neighbours);
  if (line.has("found")) {
    fact += !found ? " is undecided" : *found ? " is found" : " is not found";
  }
  picture.facts.push_back(fact);
  if (straight) add_fact(line, "direction", picture);
  if (straight) add_fact(line, "occurrences", picture);
  if (!path.empty()) picture.chosen = {word, std::move(path)};
}

// Those that the line gives, or else the first that the solver finds, in any case.
std::vector<CellPath> paths_of_bank(const Record& record, const Row& line,
                                    std::span<const std::string> words, Directions allowed) {
  std::vector<CellPath> paths;
  for (const auto& path : line["paths"].paths().value_or(Listed<CellPath>()))
    paths.push_back(path.value_or(CellPath()));
  if (paths.size() == words.size()) return paths;
  paths.assign(words.size(), {});
  const std::string padded = std::string(record.board) + std::string(kPadding, '\0');
  Record whole = record;
  whole.board = std::string_view(padded).substr(0, record.board.size());
  Letters letters(/*ignore_case=*/true);
  const std::optional<GridView> board = letters.board(whole);
  straight::LineSearcher searcher(allowed, Kernel::kPortable);
  for (std::size_t i = 0; board && i < words.size(); ++i) {
    const std::string_view word = letters.phrase(words[i]);
    searcher.find(*board, {&word, 1}).front().first.list_cells(paths[i]);
  }
  return paths;
}

void write_in_capitals(bool is_turkish, Picture& picture) {
  for (Picture::Tile& tile : picture.tiles) {
    if (tile.text == "." || tile.text == "_") tile.look = Picture::Look::kHole;
    tile.text = is_turkish && tile.text == "i" ? "İ" : capitalised(without_greek_stress(tile.text));
  }
}

void add_bank(const Record& record, const Row& line, Directions allowed, const DrawSettings& show,
              Picture& picture) {
  const std::vector<std::string> words = phrases_in(line["words"]);
  const Value& typed = line["spellings"];
  // In the cell of a table, one phrase has no comma to tell it from several words.
  const bool is_one_phrase = words.size() == 1 && typed.is_filled() && typed.opener() == 0;
  std::vector<std::string> spellings =
      is_one_phrase ? std::vector{typed.text()} : phrases_in(typed);
  if (spellings.size() != words.size()) spellings = words;
  write_in_capitals(has_turkish_i(record.board) || std::ranges::any_of(spellings, has_turkish_i),
                    picture);

  const std::vector<CellPath> paths = picture.tiles.empty()
                                          ? std::vector<CellPath>(words.size())
                                          : paths_of_bank(record, line, words, allowed);
  const auto key_of = [](std::string_view text) { return match_key(without_joiners(text), true); };
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Picture::Word word{harmless(spellings[i]), drawable(paths[i], picture)};
    picture.words[count_cells(without_joiners(words[i]))].push_back(word);
    picture.strands.push_back(word.path);
    if (word.path.empty() && !picture.tiles.empty())
      picture.facts.push_back("no path for " + word.text);
    if (show.word && key_of(*show.word) == key_of(words[i])) picture.chosen = word;
  }
  picture.is_straight = true;
  picture.asks = Picture::Asks::kBank;
  picture.question =
      words.size() == 1 ? "Find this word." : fmt::format("Find these {} words.", words.size());
  picture.rules = fmt::format("Words run in a straight line, {}.", in_words(allowed));
  if (!line["secret"].is_filled()) return;
  picture.secret = harmless(line["secret"].text());
  picture.facts.push_back("secret: " + picture.secret);
  picture.rules += " Then the first unused letters, from the top left, spell a message.";
}

}  // namespace

Artist Puzzle::artist(const Options& options, const DrawSettings& show) {
  const auto tile_of = [](std::string_view cell) { return Picture::Tile{std::string(cell)}; };
  const auto owns = [](const Member& member) {
    return is_one_of(member.name, {"word", "found", "path"});
  };
  const Options game{.searcher = options.searcher, .words = {}, .lines = options.lines};
  const auto has_bank = [game](const Row& line) {
    return is_sheet(line) && !line.has("score") && game.lines.for_line(line);
  };
  const auto add_answer = [=](const Record& record, const Row& line, Picture& picture) {
    has_bank(line) ? add_bank(record, line, *game.lines.for_line(line), show, picture)
                   : add_verdict(line, game, picture);
  };
  return {kCells, owns, tile_of, add_answer, has_bank};
}

}  // namespace gridwalk::search
