// Draws a picture as a puzzle, on a sheet that is to be printed.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/base/wording.h"
#include "engine/records/record/cells.h"
#include "engine/rows/drawing/board_drawing.h"
#include "engine/rows/drawing/sheet_layout.h"

namespace gridwalk {
namespace {

// It writes the text first, and keeps count of the height that this leaves.
class PuzzleDrawing {
 public:
  PuzzleDrawing(const Picture& picture, const DrawSettings& sheet, Buffer& out)
      : picture_(picture), is_large_(sheet.large_print), out_(out) {}

  void add_headings(const std::optional<std::string>& of_sheet, const std::string& name) {
    constexpr double kSheetHeadingPoints = 22;
    constexpr double kBoldness = 1.15;
    if (of_sheet)
      used_ += sheet::height_of_paragraph(kBoldness * columns_of(harmless(*of_sheet)),
                                          kSheetHeadingPoints);
    used_ += sheet::height_of_paragraph(kBoldness * columns_of(name), 1.4 * points_);
    out_.append("<h2>" + escaped(name) + "</h2>\n");
  }

  void add_paragraph(std::string_view kind, std::string_view text) {
    add_markup(kind, escaped(text), columns_of(text));
  }

  void add_board() {
    add_paragraph("clue", picture_.clue);
    add_paragraph("question", picture_.question + " " + picture_.rules);
    if (picture_.asks == Picture::Asks::kLines) add_board_with_lines();
    if (picture_.asks == Picture::Asks::kBlanks) add_board_with_blanks();
    if (picture_.asks == Picture::Asks::kBank) add_board_with_bank();
    if (picture_.asks == Picture::Asks::kNothing) add_board_with({}, "");
  }

 private:
  void add_markup(std::string_view kind, std::string_view html, std::size_t columns) {
    if (html.empty()) return;
    used_ += sheet::height_of_paragraph(columns, points_);
    out_.append(fmt::format("<p class=\"{}\">{}</p>\n", kind, html));
  }

  // A line for each word, as far as a page goes.
  std::size_t lines() const {
    constexpr std::size_t kIfUnknown = 30;
    return std::min<std::size_t>(picture_.word_count.value_or(kIfUnknown), is_large_ ? 40 : 120);
  }

  // A quarter, a half and three quarters of the words, but never more than there are lines.
  void add_targets() {
    const std::size_t most = std::min(picture_.word_count.value_or(0), lines() * 4 / 3);
    if (most == 0) return;
    const auto target = [most](std::size_t quarters) {
      return std::min(most, std::max(quarters, (most * quarters + 3) / 4));
    };
    add_paragraph("targets", fmt::format("Good: {} · Great: {} · Excellent: {}", target(1),
                                         target(2), counted(target(3), "word")));
  }

  void add_board_with_lines() {
    add_targets();
    std::string lengths;
    std::size_t columns = 0;
    for (const auto& [length, words] : picture_.words) {
      const auto count = std::ranges::count(words, false, &Picture::Word::extra);
      if (count == 0) continue;
      const std::string text = fmt::format("{} of {}", count, counted(length, "letter"));
      lengths += "<span>" + text + "</span> ";
      columns += text.size() + 3;
    }
    add_markup("lengths", lengths, columns);
    add_board_with({lines(), is_large_ ? 4 : 6, is_large_ ? 10.0 : 7.0}, repeated("<hr>", lines()));
  }

  void add_board_with_blanks() {
    std::string blanks;
    for (const auto& [length, words] : picture_.words)
      blanks += repeated(R"(<span class="blanks">)" + repeated("<i></i>", length) + "</span>",
                         words.size());
    const double widest = 3 + picture_.words.rbegin()->first * sheet::kWidthOfBlank;
    add_board_with(
        {picture_.word_count.value_or(0),
         std::clamp(static_cast<int>(sheet::kWidth / widest), 1, 6), is_large_ ? 11.0 : 8.0},
        blanks);
  }

  void add_board_with_bank() {
    const std::vector<std::string> words = bank_of(picture_);
    const std::string secret = blanks_of_secret();
    const sheet::Bank bank =
        sheet::bank_under(picture_.size, words, points_, sheet::kHeight - used_);
    append_sheet({}, bank.board, bank.board, "");
    out_.append(fmt::format(R"(<ul class="bank" style="columns:{};font-size:{}pt">)", bank.columns,
                            bank.points));
    for (const std::string& word : words) out_.append("<li><bdi>" + escaped(word) + "</bdi></li>");
    out_.append("</ul>" + secret);
  }

  // A word that does not fit on a line goes down whole.
  std::string blanks_of_secret() {
    if (picture_.secret.empty()) return {};
    const double width = columns_of(picture_.secret) * sheet::kWidthOfBlank;
    used_ += std::ceil(width / (0.8 * sheet::kWidth)) * 1.6 * sheet::height_of_line(points_);
    std::string html;
    for (std::string_view rest = picture_.secret; !rest.empty();)
      html += "<span>" + with_blanks(take_row(rest, ' '), "<i></i>", escaped) + "</span>";
    return R"(<p class="secret">)" + html + "</p>";
  }

  // Two puzzles share a page if their cells stay large, and a board with nothing beside it only if
  // they would be huge otherwise. The style gives a lone puzzle the page.
  void add_board_with(const sheet::Slots& slots, std::string_view html) {
    constexpr double kGap = 4;
    const double least_shared_cell = slots.count > 0 ? 15 : 30;
    const sheet::Area alone = sheet::area_of_board(picture_.size, slots, sheet::kHeight - used_);
    const sheet::Area half =
        sheet::area_of_board(picture_.size, slots, (sheet::kHeight - kGap) / 2 - used_);
    const bool shares = !is_large_ && half.fits && half.cell >= least_shared_cell;
    append_sheet(slots, shares ? half : alone, alone, html);
  }

  void append_sheet(const sheet::Slots& slots, const sheet::Area& shared, const sheet::Area& alone,
                    std::string_view html) {
    out_.append(fmt::format(
        R"(<div class="sheet" style="--columns:{};--pitch:{}mm;--shared:span {}/span {};--alone:span {}/span {}">)",
        slots.columns, slots.pitch, shared.rows, shared.columns, alone.rows, alone.columns));
    out_.append(unsolved_board(picture_).append(html).append("</div>\n"));
  }

  static std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
  }

  const Picture& picture_;
  bool is_large_;
  Buffer& out_;
  double points_ = is_large_ ? 16 : 11;
  double used_ = 2;  // of the page's height
};

}  // namespace

void draw_puzzle(const Picture& picture, std::uint64_t number, const DrawSettings& sheet,
                 Buffer& out) {
  out.append(picture.is_error ? R"(<section class="error">)" : R"(<section class="puzzle">)");
  PuzzleDrawing drawing(picture, sheet, out);
  drawing.add_headings(number == 0 ? sheet.title : std::nullopt, name_in_sheet(picture, number));
  // An error says why, and a board that is too large says so last.
  if (picture.tiles.empty() && !picture.facts.empty())
    drawing.add_paragraph("question", picture.facts.back());
  if (!picture.tiles.empty()) drawing.add_board();
  out.append("</section>\n");
}

}  // namespace gridwalk
