#include "engine/puzzles/boggle/puzzle.h"

#include "core/boggle/solver.h"
#include "engine/base/errors.h"
#include "engine/base/threads.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/solving/canonical.h"
#include "engine/solving/prompts.h"

namespace gridwalk {
namespace {

constexpr std::size_t kGroup = boggle::Solver::kGroup;

// A group of boards and their answers under one word list.
struct Table {
  const Game& game;
  BoardReader reader;
  boggle::Solver solver;
  std::vector<boggle::Board> boards{kGroup};
  std::vector<boggle::Answer> answers{kGroup};

  Table(const Game& played, Kernel kernel, const boggle::ParallelFor& parallel_for)
      : game(played), reader(played), solver(played.lexicon(), kernel, parallel_for) {}

  void write_words(LineWriter& writer, std::size_t i) const {
    const boggle::WordId* const words = answers[i].words.data();
    for (const boggle::WordId word : answers[i].words) game.lexicon().prefetch_spelling(word);
    writer.words(answers[i].words.size(), [words, &lexicon = game.lexicon()](std::size_t n) {
      return lexicon.spelling(words[n]);
    });
  }
};

// Boards are solved a group at a time, since the kernels work on several at once.
class BoggleWorker final : public PuzzleWorker {
 public:
  BoggleWorker(const BoggleTask& task, const Game& game, const Game* extra)
      : PuzzleWorker(task),
        prompts_(task.prompts()),
        needs_text_(prompts_ || format().has(Field::kBoard) || format().has(Field::kCanonical)),
        detail_(format().has(Field::kPaths)               ? boggle::Detail::kPaths
                : format().has(Field::kWords) || prompts_ ? boggle::Detail::kWords
                                                          : boggle::Detail::kScore),
        main_(game, task.kernel(),
              [this](auto count, const auto& body) { share_bands(count, body); }) {
    if (extra != nullptr && format().has(Field::kExtraWords)) {
      extra_.emplace(*extra, task.kernel(), boggle::ParallelFor{});
    }
  }

  void fill(Batch& batch) override {
    batch_ = &batch;
    while (batch.wants_more()) {
      if (written_ == taken_) solve_next_group(batch);
      for (; written_ < taken_ && batch.has_room(); ++written_, ++batch.counts.records) {
        write(batch, written_);
        boggle::release_if_large(main_.boards[written_], main_.answers[written_]);
      }
    }
  }

  std::size_t records_in_hand() const override { return taken_ - written_; }

 private:
  // What a record's line needs once the parser has moved on: consecutive pieces of notes_.
  struct Note {
    std::size_t start, id_end, text_end, bonus_end, error_end;
  };

  void solve_next_group(Batch& batch) {
    notes_.release();
    std::size_t cells = 0;
    const std::size_t left = batch.size - batch.counts.records;
    try {
      for (taken_ = written_ = 0; taken_ < left && !boggle::Solver::is_full_group(taken_, cells);
           ++taken_) {
        take(record(batch, batch.counts.records + taken_), taken_);
        cells += main_.boards[taken_].tiles.size();
      }
    } catch (const UsageError&) {
      // The boards before one that cannot be generated still get their lines. It fails again next.
      if (taken_ == 0) throw;
    }
    // Boards with many wildcards take a second each, which is too long to keep a whole group.
    taken_ = main_.solver.solve(std::span(main_.boards).first(taken_), detail_, main_.answers,
                                [&] { return batch.deadline.has_passed() || batch.abandoned(); });
    if (extra_) {
      extra_->solver.solve(std::span(extra_->boards).first(taken_), boggle::Detail::kWords,
                           extra_->answers);
    }
  }

  void take(const Record& record, std::size_t i) {
    Note& note = noted_[i];
    note.start = notes_.size();
    if (!record.id.empty()) notes_.append(record.id);
    note.id_end = notes_.size();
    std::string_view error = record.error;
    if (error.empty())
      error = main_.reader.read(record, main_.boards[i], needs_text_ ? &notes_ : nullptr);
    if (error.empty() && extra_) error = extra_->reader.read(record, extra_->boards[i]);
    note.text_end = notes_.size();
    if (error.empty() && !main_.boards[i].bonuses.empty()) notes_.append(record.bonus);
    note.bonus_end = notes_.size();
    if (!error.empty()) {
      notes_.append(error);
      main_.boards[i].reset({});
      if (extra_) extra_->boards[i].reset({});
    }
    note.error_end = notes_.size();
  }

  void write(Batch& batch, std::size_t i) {
    const Note& note = noted_[i];
    const std::string_view id = noted(note.start, note.id_end);
    const std::string_view text = noted(note.id_end, note.text_end);
    const boggle::Answer& answer = main_.answers[i];
    const Size size = main_.boards[i].size;
    if (const std::string_view error = error_of(i); !error.empty()) {
      return write_error(batch, id, error);
    }
    const std::size_t start = batch.lines.size();
    LineWriter writer(format(), batch.lines);
    writer.line(label(batch, id), [&](Field field) {
      switch (field) {
        case Field::kBoard:
          return writer.plain_board(text.size(), size,
                                    [&](char* out) { text.copy(out, text.size()); });
        case Field::kBonus:
          if (note.bonus_end > note.text_end) writer.text(noted(note.text_end, note.bonus_end));
          return;
        case Field::kCanonical:
          return writer.text(canonical_board(text, size, Puzzle::kBoggle));
        case Field::kScore:
          return writer.number(answer.score);
        case Field::kCount:
          return writer.number(answer.count);
        case Field::kWords:
          return main_.write_words(writer, i);
        case Field::kExtraWords:
          return extra_->write_words(writer, i);
        case Field::kPaths:
          return writer.paths(answer.paths, size, answer.traced_paths);
        default:
          return;
      }
    });
    if (prompts_)
      wrap_in_prompt(batch.lines, start,
                     boggle_prompt(text, main_.game.rules(), joined_words(answer)));
  }

  std::string_view error_of(std::size_t i) const {
    for (const Table* table : {&main_, extra_ ? &*extra_ : &main_}) {
      const boggle::Failure failure = table->answers[i].failure;
      if (failure != boggle::Failure::kNone) return failure_message(failure);
    }
    return noted(noted_[i].bonus_end, noted_[i].error_end);
  }

  std::string joined_words(const boggle::Answer& answer) const {
    std::string words;
    for (const boggle::WordId word : answer.words) {
      words.append(words.empty() ? "" : " ").append(main_.game.lexicon().spelling(word));
    }
    return words;
  }

  void share_bands(std::size_t count, const std::function<void(std::size_t)>& body) const {
    if (batch_->abandoned()) throw Interrupted();
    share_out(count, body);
  }

  std::string_view noted(std::size_t start, std::size_t end) const {
    return {notes_.data() + start, end - start};
  }

  bool prompts_;
  bool needs_text_;
  boggle::Detail detail_;
  Table main_;
  std::optional<Table> extra_;
  const Batch* batch_ = nullptr;
  Buffer notes_;
  std::array<Note, kGroup> noted_{};
  std::size_t taken_ = 0;
  std::size_t written_ = 0;
};

std::vector<Field> usual_boggle_fields(const Game& game, bool has_extra) {
  std::vector<Field> fields{Field::kScore, Field::kCount, Field::kWords};
  if (game.has_bonuses()) fields.insert(fields.begin(), Field::kBonus);
  if (has_extra) fields.push_back(Field::kExtraWords);
  return fields;
}

}  // namespace

BoggleTask::BoggleTask(TaskOptions options, SharedGame game, SharedGame extra)
    : PuzzleTask(std::move(options), usual_boggle_fields(*game, extra != nullptr), {Field::kPaths}),
      game_(std::move(game)),
      extra_(std::move(extra)) {}

std::unique_ptr<Worker> BoggleTask::make_worker() {
  return std::make_unique<BoggleWorker>(*this, *game_, extra_.get());
}

Settings BoggleTask::own_settings() const {
  Settings settings = game_->settings();
  if (extra_) settings.emplace_back("extra words", extra_->list_hash());
  return settings;
}

}  // namespace gridwalk
