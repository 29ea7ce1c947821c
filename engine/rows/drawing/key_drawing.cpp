// Draws a picture with its answers, for the key at the end of a sheet.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/rows/drawing/board_drawing.h"

namespace gridwalk {
namespace {

std::string word_lists(const Picture& picture) {
  std::string html;
  bool has_theme = false;
  for (const auto& [length, words] : picture.words) {
    html += fmt::format("\n<p><b>{}</b>", length);
    for (const Picture::Word& word : words) {
      const std::string text = escaped(word.text);
      html += word.is_of_theme ? " <strong>" + text + "</strong>"
              : word.extra     ? R"( <span class="extra">)" + text + "</span>"
                               : " " + text;
      has_theme = has_theme || word.is_of_theme;
    }
    html += "</p>";
  }
  return has_theme ? html + "<p>Theme words are <strong>underlined</strong>.</p>" : html;
}

// Paths that turn and share cells would hide each other on one board.
std::string board_of_each_word(const Picture& picture) {
  std::string html;
  for (const auto& [length, words] : picture.words) {
    for (const Picture::Word& word : words) {
      html += fmt::format("\n<figure>{}<figcaption>{}</figcaption></figure>",
                          drawn_board(picture, "", drawn_tiles(picture) + drawn_path(word.path)),
                          escaped(word.text));
    }
  }
  return html;
}

}  // namespace

void draw_answers(const Picture& picture, std::uint64_t number, Buffer& out) {
  constexpr int kMostColumnsInHalfAPage = 22;
  if (picture.is_error) return;
  const bool has_board = !picture.tiles.empty();
  const bool is_list = picture.asks == Picture::Asks::kLines ||
                       (picture.asks == Picture::Asks::kBlanks && picture.strands.empty());
  const bool is_wide = std::max(picture.size.rows, picture.size.cols) > kMostColumnsInHalfAPage;
  out.append(fmt::format(R"(<section class="answers{}"><h2>{}</h2>)",
                         is_list   ? ""
                         : is_wide ? " grid wide"
                                   : " grid",
                         escaped(name_in_sheet(picture, number))));
  if (is_list && has_board && picture.asks == Picture::Asks::kBlanks) {
    out.append(board_of_each_word(picture));
  } else {
    out.append(fmt::format("{}\n<div><p>{}</p>{}</div>", has_board ? solved_board(picture) : "",
                           escaped(fmt::to_string(fmt::join(picture.facts, ", "))),
                           picture.asks == Picture::Asks::kBank ? "" : word_lists(picture)));
  }
  // A blank after it would keep two keys from standing side by side.
  out.append("</section>");
}

}  // namespace gridwalk
