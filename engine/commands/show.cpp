// show: a drawing of each result line, whatever its puzzle.
#include <deque>
#include "engine/base/errors.h"
#include "engine/commands/commands.h"

namespace gridwalk {
namespace {

// Makes a row of a line, by adding what the parser of its puzzle reads in it.
class LineToDraw {
 public:
  LineToDraw(const std::vector<Artist>& artists, InputOptions input) : artists_(artists) {
    for (const Artist& artist : artists) {
      input.cells = artist.cells;
      parsers_.emplace_back(input);
    }
  }

  void operator()(Batch& batch) {
    const std::size_t i = batch.counts.records;
    line_.read(batch.raw, i);
    line_.open_prompt(batch.raw, i);
    const Record& record = parsers_[artist_of(line_, artists_)].parse(batch.raw, i);
    std::string error = line_.error();
    if (error.empty()) error = record.error;
    if (!error.empty()) batch.count_error(error);
    line_.add("position", batch.index());
    line_.add("id", record.id.empty() ? Value() : value::Json{record.id});
    line_.add("error", error);
    line_.add("board", value::Board{record.board, record.size});
    line_.add("bonus", record.bonus);
    batch.sink->take(line_, 0, batch);
  }

 private:
  const std::vector<Artist>& artists_;
  RecordView line_;
  std::deque<RecordParser> parsers_;  // for each artist
};

}  // namespace

Task make_task(ShowSettings settings, Source source, const Sink& sink, Machine machine) {
  DrawSettings& draw = settings.draw;
  refuse_together(draw.svg && (draw.html || draw.large_print), draw.html ? "html" : "large_print",
                  "svg");
  if (draw.large_print) draw.html = draw.puzzles = true;
  refuse_without(!draw.html && !draw.svg && (draw.title || draw.puzzles),
                 draw.title ? "title" : "puzzles", "html");
  refuse_without(draw.answer && !draw.svg, "answer", "svg");
  refuse_together(draw.answer && draw.puzzles, "answer", "puzzles");
  settings.search.searcher.neighbours = settings.boggle.neighbours.value_or(Neighbours::kFour);
  settings.regions.neighbours = settings.boggle.neighbours;
  draw.colour = sink.has_colour;
  source.input.cells = UsualPuzzle::kCells;
  source.input.keeps_text = true;
  regions::Puzzle::describe_input(settings.regions, source.input);
  const std::vector artists{boggle::Puzzle::artist(settings.boggle, draw),
                            search::Puzzle::artist(settings.search, draw),
                            regions::Puzzle::artist(settings.regions, draw)};
  Task task{source, machine};
  task.make_worker = [artists, input = source.input] {
    return worker_of(LineToDraw(artists, input));
  };
  task.writer = drawing_writer(artists, draw);
  task.footer = [writer = task.writer](bool /*is_stopped*/) { return writer->footer(); };
  return task;
}

}  // namespace gridwalk
