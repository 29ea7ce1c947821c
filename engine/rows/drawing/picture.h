// What is drawn for one row, whether in a terminal or on a page. A plain value, whose text
// is all harmless.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"
#include "engine/base/buffer.h"
#include "engine/records/record/record.h"
#include "engine/records/value.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {

struct DrawSettings {
  bool html = false;
  bool colour = false;
  std::optional<std::string> word{};   // whose path to draw, where a row has many
  std::optional<std::string> title{};  // of the page
  bool puzzles = false;                // the page is a sheet, with no answers until its key
  bool large_print = false;            // of that sheet
  bool svg = false;                    // a picture of one puzzle
  bool answer = false;                 // or of its answer
};

struct Picture {
  enum class Look { kLetter, kHole, kWall, kOpen, kCaptured };
  // What a player is given beside the board: lines to write on, a blank for each letter of each
  // word, or the words themselves.
  enum class Asks { kNothing, kLines, kBlanks, kBank };

  struct Tile {
    std::string text;
    Look look = Look::kLetter;
    char bonus = '.';  // or one of d t D T
    std::optional<std::uint32_t> starts{};
    std::optional<std::uint32_t> uses{};
  };

  struct Word {
    std::string text;
    CellPath path;       // on the board; empty if none is known
    bool extra = false;  // from extra_words
    bool is_of_theme = false;
  };

  std::string title;
  std::vector<std::string> facts;  // such as "score 2"
  bool is_error = false;           // its one fact says what

  Size size;
  std::vector<Tile> tiles;  // row by row; none for a board too large to draw

  std::map<std::size_t, std::vector<Word>> words;  // by their length
  std::optional<Word> chosen;                      // the word whose path is drawn at first
  std::vector<CellPath> strands;                   // of words that are all drawn at once
  std::optional<std::size_t> span;                 // among those
  bool is_straight = false;                        // so its words are ringed

  // For print.
  std::string name;  // in place of the title; empty if the record has none
  std::string clue;
  std::string question;  // which gives nothing away
  std::string rules;
  Asks asks = Asks::kNothing;
  std::optional<std::size_t> word_count;  // that are asked for
  std::string secret;
};

// Appends lines of text. Without colour they say just as much.
void draw_as_text(const Picture& picture, bool colour, Buffer& out);

// A page is its head and then any number of pictures. HTML lets the closing tags be left out, so
// a page can be written as its lines come. With a title, it is also fit to be printed.
std::string page_head(const DrawSettings& page);
void draw_as_html(const Picture& picture, Buffer& out);

// A sheet is its head, the puzzles, the heading of its key, and the same puzzles with their
// answers. Puzzles count from 0.
void draw_puzzle(const Picture& picture, std::uint64_t number, const DrawSettings& sheet,
                 Buffer& out);
void draw_answers(const Picture& picture, std::uint64_t number, Buffer& out);

inline std::string name_in_sheet(const Picture& picture, std::uint64_t number) {
  return picture.name.empty() ? "Puzzle " + std::to_string(number + 1) : picture.name;
}

// A whole file, with the puzzle or its answer.
void draw_as_svg(const Picture& picture, const DrawSettings& settings, Buffer& out);

// How one puzzle's rows are drawn, whether they are right or wrong. Shared by all threads.
struct Artist {
  CellSyntax cells;
  bool (*owns)(const Member&);  // whether this is one of the puzzle's results
  std::function<Picture::Tile(std::string_view cell)> tile_of;
  std::function<void(const Record&, const Row&, Picture&)> add_answer;  // once the tiles are in
  std::function<bool(const Row&)> claims{};  // a row whose results look like another puzzle's
};

// The place of the artist that claims a row, or else that owns its first result, since kept columns
// come after its own. If a result precedes the board, that of the one who owns most. Zero if it has
// none.
std::size_t artist_of(const Row& row, std::span<const Artist> artists);

// A row's `board` must be typed as one. A sheet numbers its rows by their `position`.
std::unique_ptr<RowWriter> drawing_writer(std::vector<Artist> artists, DrawSettings settings);

// Such as "score 2", if the row has the field.
void add_fact(const Row& row, std::string_view field, Picture& picture);

// A path that is illegal is still drawn, if it can be. Otherwise this is empty.
CellPath drawable(const std::optional<CellPath>& path, const Picture& picture);

}  // namespace gridwalk
