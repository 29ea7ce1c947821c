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
};

struct Picture {
  enum class Look { kLetter, kHole, kWall, kOpen, kCaptured };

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
  };

  std::string title;
  std::vector<std::string> facts;  // such as "score 2"
  bool is_error = false;           // its one fact says what

  Size size;
  std::vector<Tile> tiles;  // row by row; none for a board too large to draw

  std::map<std::size_t, std::vector<Word>> words;  // by their length
  std::optional<Word> chosen;                      // the word whose path is drawn at first
  std::vector<CellPath> strands;                   // of words that tile the board: all are drawn
  std::optional<std::size_t> span;                 // among those

  // For a sheet of puzzles.
  std::string name;        // in place of the title
  std::string question;    // which gives nothing away
  bool is_themed = false;  // its few words were chosen, and the board was made for them
};

// Appends lines of text. Without colour they say just as much.
void draw_as_text(const Picture& picture, bool colour, Buffer& out);

// A page is its head and then any number of pictures. HTML lets the closing tags be left out, so
// a page can be written as its lines come. With a title, it is also fit to be printed.
std::string page_head(const DrawSettings& page);
void draw_as_html(const Picture& picture, Buffer& out);

// A sheet is its head, the puzzles, the heading of its key, and the same puzzles with their
// answers.
void draw_puzzle(const Picture& picture, Buffer& out);
void draw_answers(const Picture& picture, Buffer& out);

std::string escaped(std::string_view text);

// The script knows a cell by its place among the tiles.
std::string places_of(const CellPath& path, Size size);

// As SVG that needs neither a script nor a style. Paths of one board differ in `number`, and so in
// their colour.
std::string drawn_path(const CellPath& path, std::size_t number = 0, bool is_span = false);
std::string drawn_strands(const Picture& picture);

// `paths` lie over the tiles and under their letters. `notes` lie over both.
void append_board(const Picture& picture, std::string_view paths, std::string_view notes,
                  Buffer& out);

// How one puzzle's rows are drawn, whether they are right or wrong. Shared by all threads.
struct Artist {
  CellSyntax cells;
  bool (*owns)(const Member&);  // whether this is one of the puzzle's results
  std::function<Picture::Tile(std::string_view cell)> tile_of;
  std::function<void(const Record&, const Row&, Picture&)> add_answer;  // once the tiles are in
};

// The place of the artist that owns a row's first result, since kept columns come after its own.
// If a result precedes the board, that of the one who owns most. Zero if it has none.
std::size_t artist_of(const Row& row, std::span<const Artist> artists);

// A row's `board` must be typed as one. A sheet numbers its rows by their `position`.
std::unique_ptr<RowWriter> drawing_writer(std::vector<Artist> artists, DrawSettings settings);

// Such as "score 2", if the row has the field.
void add_fact(const Row& row, std::string_view field, Picture& picture);

// A path that is illegal is still drawn, if it can be. Otherwise this is empty.
CellPath drawable(const std::optional<CellPath>& path, const Picture& picture);

}  // namespace gridwalk
