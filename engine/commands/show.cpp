#include "engine/commands/show.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/terminal_text.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/cells.h"
#include "engine/records/record_parser.h"

namespace gridwalk {
namespace {

constexpr int kMostDrawnSide = 100;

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

class ShowWorker final : public Worker {
 public:
  ShowWorker(const std::vector<Artist>& artists, const ShowOptions& options, InputOptions input,
             Key* key = nullptr)
      : artists_(artists), options_(options), key_(key) {
    for (const Artist& artist : artists) {
      input.cells = artist.cells;
      parsers_.emplace_back(input);
    }
  }

  void fill(Batch& batch) override {
    for (; batch.wants_more(); ++batch.counts.records) {
      const std::size_t i = batch.counts.records;
      const Picture picture = compose(batch.raw, i, batch.first_index + i);
      if (picture.is_error) batch.note_error(picture.facts.front());
      draw(picture, batch.lines);
      if (options_.puzzles) key_->add(batch.first_index + i, picture);
    }
  }

  void draw(const Picture& picture, Buffer& out) const {
    if (options_.puzzles) return draw_puzzle(picture, out);
    options_.html ? draw_as_html(picture, out) : draw_as_text(picture, options_.colour, out);
  }

  Picture compose(RawBatch& batch, std::size_t i, std::uint64_t index) {
    line_.read(batch, i);
    const auto is_there = [this](Field field) { return line_.has(field); };
    std::size_t puzzle = artists_.size() - 1;
    while (puzzle > 0 && std::ranges::none_of(artists_[puzzle].marks, is_there)) --puzzle;
    const Record& record = parsers_[puzzle].parse(batch, i);
    Picture picture;
    picture.title = fmt::format("#{}", line_.number(Field::kIndex).value_or(index));
    picture.name = record.id.empty() ? fmt::format("Puzzle {}", index + 1)
                                     : harmless(json_scalar_text(record.id));
    if (!record.id.empty()) picture.title += " " + picture.name;

    const std::string_view error = line_.error().empty() ? record.error : line_.error();
    if (!error.empty()) {
      picture.is_error = true;
      picture.facts = {harmless(error)};
      return picture;
    }
    picture.size = record.size;
    const bool too_large = std::max(record.size.rows, record.size.cols) > kMostDrawnSide;
    if (!too_large) add_tiles(record, artists_[puzzle], picture);
    artists_[puzzle].add_answer(record, line_, picture);
    if (too_large) {
      picture.facts.push_back(
          fmt::format("{}x{} is too large to draw", record.size.rows, record.size.cols));
    }
    return picture;
  }

 private:
  const std::vector<Artist>& artists_;
  const ShowOptions& options_;
  Key* key_;  // of a sheet
  ResultLine line_;
  std::vector<RecordParser> parsers_;  // for each artist
};

class Redrawer {
 public:
  Redrawer(const Artist& artist, ShowOptions options, const InputOptions& input)
      : artists_{artist}, options_(std::move(options)), show_(artists_, options_, input) {
    const auto layout = std::make_shared<FileLayout>();
    layout->form = InputForm::kJson;
    layout->doubts_warned = ~0U;
    result_.layout = layout;
  }

  void redraw(Buffer& lines, std::size_t start) {
    result_.spans.clear();
    result_.bytes.release();
    result_.bytes.append(lines.view().substr(start, lines.size() - start - 1));
    result_.add_span(0, result_.bytes.size(), 0);
    lines.truncate(start);
    show_.draw(show_.compose(result_, 0, 0), lines);
  }

 private:
  std::vector<Artist> artists_;
  ShowOptions options_;
  ShowWorker show_;
  RawBatch result_;
};

}  // namespace

std::function<Redraw()> drawings_by(Artist artist, ShowOptions options, InputOptions input) {
  return [artist = std::move(artist), options = std::move(options), input = std::move(input)] {
    return std::bind_front(&Redrawer::redraw, std::make_shared<Redrawer>(artist, options, input));
  };
}

FormatOptions format_to_draw(std::optional<std::string> fields) {
  for (const std::string needed : {"index", "board"}) {
    if (fields && fields->find(needed) == std::string::npos) *fields += "," + needed;
  }
  return {Syntax::kJsonl, std::move(fields)};
}

std::unique_ptr<Worker> ShowTask::make_worker() {
  return std::make_unique<ShowWorker>(artists_, options_, input_, &key_);
}

std::string ShowTask::header() const {
  if (!options_.html) return {};
  return options_.puzzles ? sheet_head(options_.title) : page_head(options_.title);
}

void Key::add(std::uint64_t index, const Picture& picture) {
  Buffer html;
  draw_answers(picture, html);
  const std::scoped_lock lock(mutex_);
  if (!html.empty()) answers_.emplace(index, html.view());
}

std::string Key::html() const {
  const std::scoped_lock lock(mutex_);
  std::string html(answers_.empty() ? "" : key_heading());
  for (const auto& [index, answers] : answers_) html += answers;
  return html;
}

}  // namespace gridwalk
