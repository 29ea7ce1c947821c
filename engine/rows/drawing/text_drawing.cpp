// Draws a picture in a terminal: the board, beside it a path or what is captured, then the words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/plain/steps.h"
#include "engine/base/wording.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk {
namespace {

constexpr std::size_t kTextColumns = 80;

// Parameters of the terminal's Select Graphic Rendition.
constexpr std::string_view kPlainInk;
constexpr std::string_view kBoldInk = "1";
constexpr std::string_view kFaintInk = "2";
constexpr std::string_view kRedInk = "1;31";
constexpr std::string_view kGreenInk = "1;32";
constexpr std::string_view kCyanInk = "36";

struct Glyph {
  std::string text;
  std::string_view ink;
};

// A glyph for each cell, row by row.
using Panel = std::vector<Glyph>;

std::string_view ink_of(Picture::Look look) {
  if (look == Picture::Look::kLetter) return kPlainInk;
  if (look == Picture::Look::kOpen) return kCyanInk;
  return look == Picture::Look::kCaptured ? kRedInk : kFaintInk;
}

std::vector<Panel> panels_of(const Picture& picture) {
  const Panel blank(picture.tiles.size(), {".", kFaintInk});
  Panel board;
  Panel bonuses = blank;
  Panel marks = blank;
  for (const Picture::Tile& tile : picture.tiles) {
    if (tile.bonus != '.') bonuses[board.size()] = {{tile.bonus}, kCyanInk};
    if (tile.look == Picture::Look::kCaptured) marks[board.size()] = {"*", kRedInk};
    board.push_back({tile.text, ink_of(tile.look)});
  }
  for (std::size_t i = 0; picture.is_straight && !picture.chosen && i < picture.strands.size();
       ++i) {
    for (const Cell cell : picture.strands[i]) {
      const std::size_t place = plain::place_of(cell, picture.size);
      marks[place] = {board[place].text, kGreenInk};
    }
  }
  for (std::size_t step = 0; picture.chosen && step < picture.chosen->path.size(); ++step) {
    const std::size_t place = plain::place_of(picture.chosen->path[step], picture.size);
    marks[place] = {std::to_string(step + 1), kGreenInk};
    board[place].ink = kGreenInk;
  }
  std::vector<Panel> panels{board};
  for (const Panel& panel : {bonuses, marks}) {
    if (std::ranges::any_of(panel, [](const Glyph& glyph) { return glyph.text != "."; })) {
      panels.push_back(panel);
    }
  }
  return panels;
}

class TextDrawing {
 public:
  TextDrawing(bool colour, Buffer& out) : colour_(colour), out_(out) {}

  void heading(const Picture& picture) {
    std::vector<std::string> facts = picture.facts;
    if (picture.chosen && picture.chosen->path.empty()) {
      facts.push_back("no path for " + picture.chosen->text);
    }
    put(picture.title, kBoldInk);
    if (picture.is_error) put("  error:", kRedInk);
    if (!facts.empty()) {
      put(fmt::format("{}{}", picture.is_error ? " " : "  ", fmt::join(facts, ", ")));
    }
    end_line();
  }

  void grid(const Picture& picture) {
    const std::vector<Panel> panels = panels_of(picture);
    std::vector<std::size_t> widths;
    for (const Panel& panel : panels) {
      std::size_t& width = widths.emplace_back(1);
      for (const Glyph& glyph : panel) width = std::max(width, columns_of(glyph.text));
    }
    for (int row = 0; row < picture.size.rows; ++row) {
      for (std::size_t i = 0; i < panels.size(); ++i) {
        put(i == 0 ? "  " : "   ");
        for (int col = 0; col < picture.size.cols; ++col) {
          const Glyph& glyph = panels[i][plain::place_of({row, col}, picture.size)];
          put(glyph.text, glyph.ink);
          put(std::string(widths[i] + 1 - columns_of(glyph.text), ' '));
        }
      }
      end_line();
    }
  }

  void words(std::size_t length, const std::vector<Picture::Word>& words) {
    constexpr std::size_t kIndent = 4;
    put(fmt::format("{:>3} ", length), kFaintInk);
    std::size_t column = kIndent;
    for (const Picture::Word& word : words) {
      const std::string text = word.extra ? "(" + word.text + ")" : word.text;
      if (column > kIndent && column + 1 + columns_of(text) > kTextColumns) {
        end_line();
        put(std::string(column = kIndent, ' '));
      }
      put(" ");
      put(text, word.extra ? kFaintInk : kPlainInk);
      column += 1 + columns_of(text);
    }
    end_line();
  }

  void end_line() {
    while (out_.view().ends_with(' ')) out_.truncate(out_.size() - 1);
    out_.append('\n');
  }

 private:
  void put(std::string_view text, std::string_view ink = kPlainInk) {
    if (!colour_ || ink.empty()) return out_.append(text);
    out_.append(fmt::format("\x1b[{}m{}\x1b[0m", ink, text));
  }

  bool colour_;
  Buffer& out_;
};

}  // namespace

void draw_as_text(const Picture& picture, bool colour, Buffer& out) {
  TextDrawing drawing(colour, out);
  drawing.heading(picture);
  if (!picture.tiles.empty()) drawing.grid(picture);
  if (!picture.tiles.empty() && !picture.words.empty()) drawing.end_line();
  for (const auto& [length, words] : picture.words) drawing.words(length, words);
  drawing.end_line();
}

}  // namespace gridwalk
