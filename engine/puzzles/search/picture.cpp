// Draws a Word Search line: its verdict, and its path.
#include "engine/base/terminal_text.h"
#include "engine/base/wording.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {
namespace {

void add_verdict(const Record& /*record*/, ResultLine& line, Picture& picture) {
  const std::string word = harmless(shortened(line.text(Field::kWord)));
  const std::optional<bool> found = line.boolean(Field::kFound);
  std::string fact = line.has(Field::kWord) ? '"' + word + '"' : "the word";
  picture.question = "Can you trace " + fact + "?";
  if (line.has(Field::kFound)) {
    fact += !found ? " is undecided" : *found ? " is found" : " is not found";
  }
  picture.facts.push_back(fact);
  CellPath path = drawable(line.path(Field::kPath), picture);
  if (!path.empty()) picture.chosen = {word, std::move(path)};
}

}  // namespace

Artist Puzzle::artist(const Options& /*options*/, const ShowOptions& /*show*/) {
  const auto tile_of = [](std::string_view cell) { return Picture::Tile{std::string(cell)}; };
  return {kCells, {Field::kWord, Field::kFound, Field::kPath}, tile_of, add_verdict};
}

}  // namespace gridwalk::search
