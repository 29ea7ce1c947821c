#include "engine/rows/drawing/board_drawing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/plain/steps.h"
#include "core/utf8.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

std::string_view class_of(const Picture::Tile& tile) {
  constexpr std::array<std::string_view, 5> kLooks{"letter", "hole", "wall", "open", "captured"};
  return kLooks[static_cast<std::size_t>(tile.look)];
}

std::string_view bonus_label(char bonus) {
  return bonus == 'd' ? "2L" : bonus == 't' ? "3L" : bonus == 'D' ? "2W" : "3W";
}

// Two half circles, joined. A word of one letter gets a whole circle.
std::string drawn_ring(const CellPath& path) {
  if (path.empty()) return {};
  const int right = 10 * (path.back().col - path.front().col);
  const int down = 10 * (path.back().row - path.front().row);
  const double radius = right != 0 && down != 0 ? 3.5 : 4;  // diagonals lie closer together
  const double length = std::sqrt(right * right + down * down);
  const double x = length > 0 ? -radius * down / length : 0;
  const double y = length > 0 ? radius * right / length : radius;
  return fmt::format(
      R"(<path class="ring" fill="#5aaee8" fill-opacity=".16" stroke="#1c5f94" stroke-width=".4" )"
      R"(d="M{0:.2f} {1:.2f}l{2} {3}a{4} {4} 0 0 0 {5:.2f} {6:.2f}l{7} {8}a{4} {4} 0 0 0 {9:.2f} {10:.2f}z"/>)",
      10 * path.front().col + 5 + x, 10 * path.front().row + 5 + y, right, down, radius, -2 * x,
      -2 * y, -right, -down, 2 * x, 2 * y);
}

// On paper, a word search has no lines between its letters, only round them all.
std::string drawn_tiles_or_frame(const Picture& picture) {
  if (!picture.is_straight) return drawn_tiles(picture);
  const auto is_letter = [&](Cell cell) {
    return plain::is_inside(cell, picture.size) &&
           picture.tiles[plain::place_of(cell, picture.size)].look != Picture::Look::kHole;
  };
  std::string edges;
  for (int row = 0; row <= picture.size.rows; ++row) {
    for (int col = 0; col <= picture.size.cols; ++col) {
      const bool is_inside = is_letter({row, col});
      if (is_inside != is_letter({row - 1, col}))
        edges += fmt::format("M{} {}h10", 10 * col, 10 * row);
      if (is_inside != is_letter({row, col - 1}))
        edges += fmt::format("M{} {}v10", 10 * col, 10 * row);
    }
  }
  return fmt::format(R"(<path class="frame" d="{}"/>)", edges);
}

// In the lower corners of each cell.
std::string drawn_hints(const Picture& picture) {
  std::string svg;
  for (std::size_t place = 0; place < picture.tiles.size(); ++place) {
    const Picture::Tile& tile = picture.tiles[place];
    for (const auto& [count, x] : {std::pair{tile.starts, 2}, {tile.uses, 7}}) {
      if (!count || tile.look == Picture::Look::kHole) continue;
      svg += fmt::format(R"(<text x="{}.5" y="{}">{}</text>)", place % picture.size.cols * 10 + x,
                         place / picture.size.cols * 10 + 9, *count);
    }
  }
  return svg.empty() ? svg : R"(<g class="hints">)" + svg + "</g>";
}

}  // namespace

// XML has no place for U+FFFE and U+FFFF.
std::string escaped(std::string_view text) {
  std::string html;
  for (const char& byte : text) {
    html += byte == '<'   ? "&lt;"
            : byte == '>' ? "&gt;"
            : byte == '&' ? "&amp;"
                          : std::string_view(&byte, 1);
  }
  for (const std::string_view banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
    for (std::size_t at = 0; (at = html.find(banned, at)) != std::string::npos;)
      html.replace(at, 3, "\ufffd");
  }
  return html;
}

std::string places_of(const CellPath& path, Size size) {
  std::vector<std::size_t> places;
  for (const Cell cell : path) places.push_back(plain::place_of(cell, size));
  return fmt::to_string(fmt::join(places, " "));
}

std::string drawn_path(const CellPath& path, std::size_t number, bool is_span) {
  constexpr std::array<std::string_view, 6> kColours{"#5aaee8", "#6cc47c", "#e98ab4",
                                                     "#a58ff0", "#4cc4bc", "#f0916a"};
  if (path.empty()) return {};
  std::string points;
  for (const Cell cell : path)
    points += fmt::format(" {} {}", 10 * cell.col + 5, 10 * cell.row + 5);
  // A line of no length with round ends is the dot on the first letter.
  return fmt::format(
      R"(<g fill="none" stroke="{}" stroke-linecap="round" stroke-linejoin="round" opacity=".65">)"
      R"(<path stroke-width="{}" d="M{}"/><path stroke-width="7.6" d="M{} {}h0"/></g>)",
      is_span ? "#ffb02e" : kColours[number % kColours.size()], is_span ? 3.6 : 2.6,
      points.substr(1), 10 * path.front().col + 5, 10 * path.front().row + 5);
}

std::string drawn_strands(const Picture& picture) {
  std::string svg;
  for (std::size_t n = 0; n < picture.strands.size(); ++n) {
    svg += picture.is_straight ? drawn_ring(picture.strands[n])
                               : drawn_path(picture.strands[n], n, n == picture.span);
  }
  return svg;
}

std::string drawn_tiles(const Picture& picture) {
  std::string svg;
  for (std::size_t place = 0; const Picture::Tile& tile : picture.tiles) {
    svg +=
        fmt::format(R"(<rect class="{}" x="{}.4" y="{}.4" width="9.2" height="9.2" rx="1.6"/>)",
                    class_of(tile), place % picture.size.cols * 10, place / picture.size.cols * 10);
    ++place;
  }
  return svg;
}

std::string drawn_board(const Picture& picture, std::string_view attributes, std::string_view under,
                        std::string_view over) {
  const auto [rows, cols] = picture.size;
  std::string letters;
  for (std::size_t place = 0; place < picture.tiles.size(); ++place) {
    const Picture::Tile& tile = picture.tiles[place];
    const std::size_t x = place % cols * 10;
    const std::size_t y = place / cols * 10;
    if (tile.look == Picture::Look::kHole) continue;
    const std::size_t width = columns_of(tile.text);
    const std::string font = width > 2 ? fmt::format(R"( font-size="{:.1f}")", 12.0 / width) : "";
    letters += fmt::format(R"(<text class="{}" x="{}" y="{}" dy=".36em"{}>{}</text>)",
                           class_of(tile), x + 5, y + 5, font, escaped(tile.text));
    if (tile.bonus == '.') continue;
    letters += fmt::format(R"(<text class="bonus" x="{}.5" y="{}.5">{}</text>)", x + 2, y + 2,
                           bonus_label(tile.bonus));
  }
  return fmt::format(R"(<svg class="{}" viewBox="0 0 {} {}"{}>{}<g class="letters">{}</g>{}</svg>)",
                     picture.is_straight ? "straight" : "board", 10 * cols, 10 * rows, attributes,
                     under, letters, over);
}

std::string unsolved_board(const Picture& picture, std::string_view attributes) {
  Picture unsolved;
  unsolved.size = picture.size;
  unsolved.tiles = picture.tiles;
  unsolved.is_straight = picture.is_straight;
  for (Picture::Tile& tile : unsolved.tiles) {
    if (tile.look == Picture::Look::kCaptured) tile.look = Picture::Look::kOpen;
  }
  return drawn_board(unsolved, attributes, drawn_tiles_or_frame(unsolved), drawn_hints(picture));
}

// The paths of more theme words than a few would hide each other.
std::string solved_board(const Picture& picture, std::string_view attributes) {
  constexpr std::size_t kMostThemePaths = 3;
  std::string paths = drawn_tiles_or_frame(picture) + drawn_strands(picture);
  if (picture.chosen)
    paths +=
        picture.is_straight ? drawn_ring(picture.chosen->path) : drawn_path(picture.chosen->path);
  std::vector<std::string> theme;
  for (const auto& [length, words] : picture.words) {
    for (const Picture::Word& word : words) {
      if (word.is_of_theme) theme.push_back(drawn_path(word.path, theme.size()));
    }
  }
  if (theme.size() <= kMostThemePaths) paths += fmt::to_string(fmt::join(theme, ""));
  return drawn_board(picture, attributes, paths);
}

std::string with_blanks(std::string_view secret, std::string_view blank,
                        std::string (*shown)(std::string_view)) {
  std::string text;
  while (!secret.empty()) {
    const std::string_view cell = take_cell(secret);
    std::string_view rest = cell;
    const char32_t point = take_code_point(rest);
    text += is_letter(point) && !is_apostrophe(point) ? std::string(blank) : shown(cell);
  }
  return text;
}

std::vector<std::string> bank_of(const Picture& picture) {
  std::multimap<std::string, std::string> by_key;
  for (const auto& [length, words] : picture.words) {
    for (const Picture::Word& word : words)
      by_key.emplace(match_key(without_joiners(word.text), /*fold_accents=*/true), word.text);
  }
  std::vector<std::string> bank;
  for (const auto& [key, text] : by_key) bank.push_back(text);
  return bank;
}

}  // namespace gridwalk
