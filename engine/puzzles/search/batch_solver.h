// Solves Word Search records a word at a time, since one record can have very many. One a thread;
// its options must outlive it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/search/searcher.h"
#include "engine/puzzles/search/letters.h"
#include "engine/records/lists/list_lines.h"
#include "engine/run/record_source.h"

namespace gridwalk::search {

struct Options {
  SearcherOptions searcher;
  bool ignore_case = false;
  std::vector<std::string> words;            // in NFC, for records that have none of their own
  std::optional<ListSource> list{};          // of more such words, once they are loaded
  std::optional<std::string> word_column{};  // of that list, or else of the records
};

class BatchSolver : public RecordSolver {
 public:
  // With `must_decide`, a word that the budget does not decide is an error.
  explicit BatchSolver(const Options& options, bool must_decide = false)
      : options_(options),
        must_decide_(must_decide),
        letters_(options.ignore_case),
        searcher_(options.searcher) {}

  Outcome next(RecordSource& records);
  bool finish() { return ++current_ >= word_count_; }
  std::size_t records_in_hand() const { return current_ < word_count_ ? 1 : 0; }

  const Record& record() const { return *record_; }
  std::uint64_t records_begun() const { return records_begun_; }
  std::optional<std::string_view> word() const {
    return record_->has_words ? record_->words[current_] : options_.words[current_];
  }
  std::uint64_t backtracks();  // of a word that is not null
  Verdict verdict() const { return verdict_; }
  std::span<const Cell> path() const { return searcher_.path(); }  // of a word that is found

 private:
  std::string_view begin(const Record& record);

  const Options& options_;
  bool must_decide_;
  Letters letters_;
  Searcher searcher_;
  const Record* record_ = nullptr;
  GridView board_;
  std::uint64_t records_begun_ = 0;
  std::size_t word_count_ = 0;
  std::size_t current_ = 0;
  Verdict verdict_ = Verdict::kAbsent;
  std::string error_;
};

}  // namespace gridwalk::search
