// Writes rows as drawings: text for a terminal, a page, or a picture.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "core/plain/steps.h"
#include "engine/base/errors.h"
#include "engine/base/wording.h"
#include "engine/records/record/cells.h"
#include "engine/rows/drawing/picture.h"

namespace gridwalk {
namespace {

constexpr int kMostDrawnSide = 100;
constexpr int kMostSideOfSvg = 255;  // which may be printed as a poster

void add_tiles(const Record& record, const Artist& artist, Picture& picture) {
  std::string bonuses(record.bonus);
  std::erase(bonuses, '/');
  for (std::string_view rest = record.board; !rest.empty();) {
    for (std::string_view row = take_row(rest); !row.empty();) {
      const std::size_t place = picture.tiles.size();
      Picture::Tile& tile =
          picture.tiles.emplace_back(artist.tile_of(take_cell(row, artist.cells)));
      tile.text = harmless(tile.text);
      if (place < bonuses.size() && std::string_view("dtDT").find(bonuses[place]) < 4) {
        tile.bonus = bonuses[place];
      }
    }
  }
}

void add_board(const Row& row, const Artist& artist, bool is_svg, Picture& picture) {
  const Value& board = row["board"];
  const std::string text = board.rows().value_or("");
  const std::string bonus = row["bonus"].text();
  Record record;
  record.size = board.size();
  record.board = std::string_view(text).substr(0, text.size() - (record.size.rows == 1 ? 1 : 0));
  record.bonus = bonus;
  const auto [rows, cols] = picture.size = record.size;
  const bool is_too_large = std::max(rows, cols) > (is_svg ? kMostSideOfSvg : kMostDrawnSide);
  if (is_too_large && is_svg)
    throw UsageError("svg", fmt::format("{}x{} is past the limit of {} cells a side", rows, cols,
                                        kMostSideOfSvg));
  if (!is_too_large) add_tiles(record, artist, picture);
  artist.add_answer(record, row, picture);
  if (is_too_large) picture.facts.push_back(fmt::format("{}x{} is too large to draw", rows, cols));
}

// The sheets of one record are handed out apart, so each has a title, and its number.
void add_captions(const Row& row, const DrawSettings& settings, Picture& picture) {
  const auto text_of = [&](std::string_view field) {
    std::string text = row[field].is_filled() ? row[field].text() : "";
    std::ranges::replace_if(
        text, [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; }, ' ');
    return harmless(text);
  };
  if (row.has("id")) picture.title += " " + harmless(row["id"].text());
  picture.name = row["title"].is_filled() ? text_of("title") : text_of("id");
  if (row.has("directions") && row["sheet"].is_filled()) {
    if (picture.name.empty()) picture.name = harmless(settings.title.value_or(""));
    if (!picture.name.empty()) picture.name += " " + text_of("sheet");
  }
  picture.clue = text_of("clue");
}

std::uint64_t position_of(const Row& row) { return row["position"].number().value_or(0); }

Picture picture_of(const Row& row, std::span<const Artist> artists, const DrawSettings& settings) {
  Picture picture;
  picture.title = fmt::format("#{}", row["index"].number().value_or(position_of(row)));
  add_captions(row, settings, picture);
  picture.is_error = row["error"].is_filled();
  if (picture.is_error) picture.facts = {harmless(row["error"].text())};
  if (!picture.is_error) add_board(row, artists[artist_of(row, artists)], settings.svg, picture);
  return picture;
}

class DrawingWriter final : public RowWriter {
 public:
  DrawingWriter(std::vector<Artist> artists, DrawSettings settings)
      : artists_(std::move(artists)), settings_(std::move(settings)) {}

  std::string header() const override { return settings_.html ? page_head(settings_) : ""; }

  std::string footer() const override {
    std::string html = key_.empty() ? "" : "<h1 class=\"key\">Answers</h1>\n";
    for (const auto& [position, answers] : key_) html += answers;
    return html;
  }

  void write(const Row& row, Buffer& out) const override {
    const Picture picture = picture_of(row, artists_, settings_);
    if (!settings_.html) return draw_as_text(picture, settings_.colour, out);
    if (!settings_.puzzles) return draw_as_html(picture, out);
    const std::uint64_t position = position_of(row);
    draw_puzzle(picture, position, settings_, out);
    Buffer answers;
    draw_answers(picture, position, answers);
    const std::scoped_lock lock(mutex_);
    if (!answers.empty()) key_.emplace(position, answers.view());
  }

 private:
  std::vector<Artist> artists_;
  DrawSettings settings_;
  // The answers of a sheet wait for its end.
  mutable std::mutex mutex_;
  mutable std::map<std::uint64_t, std::string> key_;
};

class SvgWriter final : public RowWriter {
 public:
  SvgWriter(std::vector<Artist> artists, DrawSettings settings)
      : artists_(std::move(artists)), settings_(std::move(settings)) {}

  std::string footer() const override {
    if (file_.empty()) throw UsageError("svg", "there is no result to draw");
    return std::string(file_.view());
  }

  void write(const Row& row, Buffer& /*out*/) const override {
    const Picture picture = picture_of(row, artists_, settings_);
    if (position_of(row) > 0)
      throw UsageError("svg", "it draws one puzzle, and the input has more; give it one result");
    draw_as_svg(picture, settings_, file_);
  }

 private:
  std::vector<Artist> artists_;
  DrawSettings settings_;
  // Of the first row, so one thread writes it. It waits until no other row has come.
  mutable Buffer file_;
};

}  // namespace

std::size_t artist_of(const Row& row, std::span<const Artist> artists) {
  const auto claimant =
      std::ranges::find_if(artists, [&](auto& one) { return one.claims && one.claims(row); });
  if (claimant != artists.end()) return claimant - artists.begin();
  std::vector<int> results(artists.size());
  std::size_t most = 0;
  for (bool follows_board = false; const Member& member : row.members()) {
    follows_board = follows_board || (results[most] == 0 && member.name == "board");
    const auto owner = std::ranges::find_if(artists, [&](auto& one) { return one.owns(member); });
    const std::size_t place = owner - artists.begin();
    if (owner == artists.end()) continue;
    if (follows_board) return place;
    if (++results[place]; results[place] > results[most]) most = place;
  }
  return most;
}

std::unique_ptr<RowWriter> drawing_writer(std::vector<Artist> artists, DrawSettings settings) {
  if (settings.svg) return std::make_unique<SvgWriter>(std::move(artists), std::move(settings));
  return std::make_unique<DrawingWriter>(std::move(artists), std::move(settings));
}

void add_fact(const Row& row, std::string_view field, Picture& picture) {
  if (!row[field].is_filled()) return;
  picture.facts.push_back(fmt::format("{} {}", field, harmless(shortened(row[field].text()))));
}

CellPath drawable(const std::optional<CellPath>& path, const Picture& picture) {
  const auto inside = [&](Cell cell) { return plain::is_inside(cell, picture.size); };
  return path && !picture.tiles.empty() && std::ranges::all_of(*path, inside) ? *path : CellPath{};
}

}  // namespace gridwalk
