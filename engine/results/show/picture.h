// What is drawn for one result line, whether in a terminal or on a page. A plain value, whose text
// is all harmless.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/grid.h"
#include "engine/results/result_line.h"

namespace gridwalk {

struct Picture {
  enum class Look { kLetter, kHole, kWall, kOpen, kCaptured };

  struct Tile {
    std::string text;
    Look look = Look::kLetter;
    char bonus = '.';  // or one of d t D T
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
};

// Appends lines of text. Without colour they say just as much.
void draw_as_text(const Picture& picture, bool colour, Buffer& out);

// A page is its head and then any number of pictures. HTML lets the closing tags be left out, so
// a page can be written as its lines come.
std::string_view page_head();
void draw_as_html(const Picture& picture, Buffer& out);

}  // namespace gridwalk
