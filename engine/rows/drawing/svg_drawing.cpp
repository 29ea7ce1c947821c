// Draws one puzzle, or its answer, as a picture of its own. Lengths are in pixels.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/base/wording.h"
#include "engine/records/record/cells.h"
#include "engine/rows/drawing/board_drawing.h"

namespace gridwalk {
namespace {

constexpr int kTextSize = 16;

// Removes as much as fits in so many columns, up to a blank if there is one, and returns it.
std::string_view take_line(std::string_view& text, std::size_t most) {
  std::string_view rest = text;
  for (std::size_t columns = 0; !rest.empty() && columns < most;)
    columns += columns_of(take_cell(rest));
  std::string_view line = text.substr(0, text.size() - rest.size());
  if (const std::size_t blank = line.rfind(' '); !rest.empty() && blank != std::string_view::npos)
    line = line.substr(0, blank + 1);
  text.remove_prefix(line.size());
  return line;
}

// Stacks its parts from the top down. SVG does not wrap text, so this allows for a wide typeface.
class SvgDrawing {
 public:
  explicit SvgDrawing(Size board) : width_(std::max(600, 24 * board.cols)) {}

  void add_text(std::string_view text, int size = kTextSize, std::string_view attributes = {}) {
    if (text.empty()) return;
    const auto most = static_cast<std::size_t>(width_ / (kLetterWidth * size));
    for (; !text.empty(); y_ += size * 4 / 3) put_line(take_line(text, most), 0, size, attributes);
    y_ += kGap / 2;
  }

  void add_board(const Picture& picture, bool is_solved) {
    const auto [rows, cols] = picture.size;
    const int cell = std::min(width_ / cols, std::max(24, width_ / rows));
    const std::string place =
        fmt::format(R"( x="{}" y="{}" width="{}" height="{}")",
                    kMargin + (width_ - cell * cols) / 2, y_ += kGap / 2, cell * cols, cell * rows);
    parts_ += (is_solved ? solved_board(picture, place) : unsolved_board(picture, place)) + "\n";
    y_ += cell * rows + kGap;
  }

  void add_columns(const std::vector<std::string>& words) {
    std::size_t longest = 0;
    for (const std::string& word : words) longest = std::max(longest, columns_of(word));
    const int columns =
        std::min(4, static_cast<int>(width_ / (kLetterWidth * kTextSize * (longest + 2))));
    if (columns < 2) {
      for (const std::string& word : words) add_text(word);
      return;
    }
    const std::size_t rows = (words.size() + columns - 1) / columns;
    for (std::size_t row = 0; row < rows; ++row, y_ += kTextSize * 3 / 2) {
      for (std::size_t i = row; i < words.size(); i += rows)
        put_line(words[i], static_cast<int>(i / rows) * width_ / columns, kTextSize, {});
    }
  }

  std::string file() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" )"
        R"(font-family="sans-serif">{4}<style>{4}{2}</style>{4}<path fill="#fff" d="M0 0H{0}V{1}H0z"/>{4}{3}</svg>{4})",
        width_ + 2 * kMargin, y_ + kMargin - kGap, board_style(), parts_, '\n');
  }

 private:
  static constexpr int kMargin = 20;
  static constexpr int kGap = 12;
  static constexpr double kLetterWidth = 0.6;

  void put_line(std::string_view text, int x, int size, std::string_view attributes) {
    parts_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}>{}</text>{})", kMargin + x,
                          y_ + size, size, attributes, escaped(text), '\n');
  }

  int width_;  // within the margins
  int y_ = kMargin;
  std::string parts_;
};

void add_answers(const Picture& picture, SvgDrawing& drawing) {
  drawing.add_text(fmt::to_string(fmt::join(picture.facts, ", ")));
  if (picture.asks == Picture::Asks::kBank) return;
  std::vector<std::string> theme;
  for (const auto& [length, words] : picture.words) {
    std::string list = fmt::format("{}:", length);
    for (const Picture::Word& word : words) {
      list += word.extra ? " (" + word.text + ")" : " " + word.text;
      if (word.is_of_theme) theme.push_back(word.text);
    }
    drawing.add_text(list);
  }
  if (!theme.empty()) drawing.add_text(fmt::format("Theme: {}", fmt::join(theme, ", ")));
}

}  // namespace

void draw_as_svg(const Picture& picture, const DrawSettings& settings, Buffer& out) {
  constexpr int kTitleSize = 26;
  const bool has_board = !picture.tiles.empty();
  SvgDrawing drawing(has_board ? picture.size : Size());
  drawing.add_text(settings.title ? harmless(*settings.title) : picture.name, kTitleSize,
                   R"( font-weight="bold")");
  if (has_board && !settings.answer) {
    drawing.add_text(picture.clue, kTextSize, R"( font-style="italic")");
    drawing.add_text(picture.question + " " + picture.rules);
  }
  if (has_board) drawing.add_board(picture, settings.answer);
  if (has_board && picture.asks == Picture::Asks::kBank) drawing.add_columns(bank_of(picture));
  if (settings.answer || !has_board) {
    add_answers(picture, drawing);  // or the error
  } else {
    const auto shown = [](std::string_view other) {
      return std::string(other == " " ? "\u2003 " : other);
    };
    drawing.add_text(with_blanks(picture.secret, "_\u00a0", shown));
  }
  out.append(drawing.file());
}

}  // namespace gridwalk
