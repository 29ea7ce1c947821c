// A Python caller's boards as questions for a solver, and their answers.
#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engine/run/worker_pool.h"
#include "tools/python/native/long_call.h"
#include "tools/python/native/objects.h"

namespace gridwalk::python {

// A dict, with its other keys, in place of a board.
struct JsonRecord {
  std::string text;
};

// It keeps the lists and borrows their text, so nobody may change them. Needs the GIL.
class Questions {
 public:
  // `first` is where these boards start in the caller's batch, or nothing if there is no batch.
  // All throw UsageError.
  Questions(const py::list& boards, std::optional<std::size_t> first, const py::dict& keywords);
  void add_words(const py::list& words);
  void add_bonuses(const py::list& bonuses);

  std::size_t size() const { return boards_.size(); }

  // Needs no GIL.
  Question question(std::size_t i) const {
    return {boards_[i].text, words_.empty() ? std::nullopt : std::optional(words_[i]),
            bonuses_.empty() ? std::string_view() : bonuses_[i], boards_[i].form, size_};
  }

  // What `copy` makes of each answer, without the GIL. Throws UsageError for the first bad board.
  template <typename Solver, typename Result>
  std::vector<Result> answers_from(SolverPool<Solver>& solvers, Result (*copy)(Solver&)) const {
    std::vector<Result> results(size());
    std::pair<std::size_t, std::string> first_bad{size(), ""};
    std::mutex mutex;
    const auto take = [&](std::size_t i, std::string_view error, Solver& solver) {
      if (error.empty()) {
        results[i] = copy(solver);
      } else if (const std::scoped_lock lock(mutex); i < first_bad.first) {
        first_bad = {i, std::string(error)};
      }
    };
    run_long_call([&] {
      solvers.answer(
          size(), threads_, [this](std::size_t i) { return question(i); }, take);
    });
    if (first_bad.first < size()) refuse(first_bad.first, first_bad.second);
    return results;
  }

 private:
  struct BoardText {
    std::string_view text;
    BoardForm form;
  };

  [[noreturn]] void refuse(std::size_t i, const std::string& error) const;

  // As "boards[7]".
  std::string place(std::string_view argument, std::size_t i) const;

  std::optional<std::size_t> first_;
  std::optional<Size> size_;
  int threads_ = kEveryCpu;
  std::vector<BoardText> boards_;
  std::vector<std::string_view> words_;
  std::vector<std::string_view> bonuses_;

  // These own the text.
  std::vector<py::list> lists_;
  std::deque<std::string> rewritten_;
};

}  // namespace gridwalk::python
