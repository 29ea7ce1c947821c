// Draws a Word Search line: its verdict, and its path.
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/search/puzzle.h"

namespace gridwalk::search {
namespace {

void add_verdict(const Record& /*record*/, const Row& line, Picture& picture) {
  const std::string word = harmless(shortened(line["word"].text()));
  const std::optional<bool> found = line["found"].boolean();
  std::string fact = line.has("word") ? '"' + word + '"' : "the word";
  picture.question = "Can you trace " + fact + "?";
  if (line.has("found")) {
    fact += !found ? " is undecided" : *found ? " is found" : " is not found";
  }
  picture.facts.push_back(fact);
  CellPath path = drawable(line["path"].path(), picture);
  if (!path.empty()) picture.chosen = {word, std::move(path)};
}

}  // namespace

Artist Puzzle::artist(const Options& /*options*/, const DrawSettings& /*show*/) {
  const auto tile_of = [](std::string_view cell) { return Picture::Tile{std::string(cell)}; };
  const auto owns = [](const Member& member) {
    return is_one_of(member.name, {"word", "found", "path"});
  };
  return {kCells, owns, tile_of, add_verdict};
}

}  // namespace gridwalk::search
