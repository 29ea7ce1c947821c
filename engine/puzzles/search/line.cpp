#include "engine/puzzles/search/puzzle.h"

#include "engine/base/wording.h"
#include "engine/io/checksum.h"
#include "engine/puzzles/search/letters.h"
#include "engine/solving/canonical.h"
#include "engine/solving/prompts.h"

namespace gridwalk {
namespace {

using search::Verdict;

class SearchWorker final : public PuzzleWorker {
 public:
  SearchWorker(const SearchTask& task, const SearchOptions& options)
      : PuzzleWorker(task),
        options_(options),
        prompts_(task.prompts()),
        letters_(options.ignore_case),
        searcher_(options.searcher) {}

  // A record with many words can fill a batch by itself, so this pauses between words.
  void fill(Batch& batch) override {
    while (batch.wants_more()) {
      if (next_word_ == word_count_) begin_record(batch);
      if (next_word_ < word_count_) answer(batch, word_at(next_word_++));
      if (next_word_ == word_count_) ++batch.counts.records;
    }
  }

  std::size_t records_in_hand() const override { return next_word_ < word_count_ ? 1 : 0; }

 private:
  // Leaves no words to answer if the record is bad.
  void begin_record(Batch& batch) {
    record_ = &record(batch, batch.counts.records);
    next_word_ = word_count_ = 0;
    if (!record_->error.empty()) return write_error(batch, record_->id, record_->error);
    const std::size_t count = record_->has_words ? record_->words.size() : options_.words.size();
    if (count == 0) {
      return write_error(
          batch, record_->id,
          R"(no word to search for: give the record a "word", or use )" + option_name("word"));
    }
    const std::optional<GridView> board = letters_.board(*record_);
    if (!board) return write_error(batch, record_->id, too_many_letters_message());
    searcher_.prepare(*board);
    if (format().has(Field::kCanonical)) {
      canonical_ = canonical_board(record_->board, record_->size, Puzzle::kSearch);
    }
    word_count_ = count;
  }

  std::optional<std::string_view> word_at(std::size_t i) const {
    return record_->has_words ? record_->words[i] : options_.words[i];
  }

  void answer(Batch& batch, std::optional<std::string_view> word) {
    const Verdict verdict =
        word && !record_->null_board ? searcher_.find(letters_.word(*word)) : Verdict::kAbsent;
    const bool undecided = verdict == Verdict::kUndecided;
    batch.counts.undecided += undecided ? 1 : 0;
    const std::size_t start = batch.lines.size();
    LineWriter writer(format(), batch.lines);
    writer.line(label(batch, record_->id), [&](Field field) {
      switch (field) {
        case Field::kBoard:
          return record_->null_board ? writer.null() : writer.board(record_->board, record_->size);
        case Field::kCanonical:
          return writer.text(canonical_);
        case Field::kWord:
          return word ? writer.text(*word) : writer.null();
        case Field::kFound:
          if (!undecided) return writer.boolean(verdict == Verdict::kFound);
          writer.null();
          if (!format().has(Field::kReason)) writer.also(R"("reason":"budget")");
          return;
        case Field::kReason:
          if (undecided) writer.text("budget");
          return;
        case Field::kPath:
          if (verdict == Verdict::kFound) writer.path(searcher_.path());
          return;
        default:
          return;
      }
    });
    if (!prompts_) return;
    const std::string_view found = undecided                    ? "unknown"
                                   : verdict == Verdict::kFound ? "true"
                                                                : "false";
    wrap_in_prompt(
        batch.lines, start,
        search_prompt(record_->board, word.value_or(""), options_.searcher.neighbours, found));
  }

  const SearchOptions& options_;
  bool prompts_;
  SearchLetters letters_;
  search::Searcher searcher_;
  const Record* record_ = nullptr;
  std::string canonical_;
  std::size_t next_word_ = 0;
  std::size_t word_count_ = 0;
};

}  // namespace

SearchTask::SearchTask(TaskOptions options, SearchOptions search)
    : PuzzleTask(std::move(options), {Field::kWord, Field::kFound, Field::kReason, Field::kPath},
                 {}),
      search_(std::move(search)) {}

std::unique_ptr<Worker> SearchTask::make_worker() {
  return std::make_unique<SearchWorker>(*this, search_);
}

Settings SearchTask::own_settings() const { return settings_of(search_); }

Settings settings_of(const SearchOptions& search) {
  Checksum words;
  for (const std::string& word : search.words) words.add(std::to_string(word.size()) + ":" + word);
  return {{"words", words.digest().hash},
          {"neighbours", std::to_string(static_cast<int>(search.searcher.neighbours))},
          {"budget", std::to_string(search.searcher.budget)},
          {"case", search.ignore_case ? "ignored" : "matters"}};
}

}  // namespace gridwalk
