// Makes a word search: places words in straight lines, and fills the other cells. Keep one a
// thread. A sheet depends only on the request, the budget and the random numbers, and that is a
// promise to users.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/kernel.h"
#include "core/search/budget.h"
#include "core/search/generate/blocked_words.h"
#include "core/search/straight/layout.h"
#include "core/straight_words.h"

namespace gridwalk::straight {

// Letters are the bytes from 1 to `alphabet_size`.
struct Request {
  std::vector<std::string> words{};  // all different, and none is empty
  Directions directions = kAllDirections;
  int alphabet_size = 0;
  std::string filler{};  // spare cells draw from these letters, or from all if that keeps failing
  std::string secret{};  // it takes the first spare cells, in reading order

  // None of these can be read in any direction, unless it lies along one of the words.
  std::span<const std::string> unique{};
  const generate::BlockedWords* look_alikes = nullptr;  // where letters print the same
  const generate::BlockedWords* blocked = nullptr;
  const StraightWords* offensive = nullptr;  // which may lie along the secret too
};

enum class Status {
  kFound,
  kWordTooLong,     // for any line
  kTooManyLetters,  // for the cells, however the words cross
  kNoRoom,          // these last three mean that the budget ran out
  kNoRoomForSecret,
  kStrayWords,
};

class Packer {
 public:
  explicit Packer(Kernel kernel) : kernel_(kernel) {}

  Status pack(const Request& request, const generate::Shape& shape, search::Budget& budget,
              Random& random);
  // Into a square that the words fill about two thirds of, or a larger one if need be.
  Status pack(const Request& request, search::Budget& budget, Random& random);

  // After kFound, until the next call. A hole is a zero byte.
  GridView board() const { return {text_.data(), size_}; }
  Line line_of(int word) const;

  // After kNoRoom: the most words that were on the board at once.
  int most_placed() const { return most_placed_; }
  // After kWordTooLong: that word, and the cells of the longest line that it may take.
  std::pair<int, int> misfit() const { return misfit_; }

 private:
  bool start(const generate::Shape& shape);
  Directions directions_for(int word) const;
  std::size_t fewest_cells() const;
  Cell next_target();
  void place(int word);
  void lift(int word);
  bool fill();
  void find_offensive();
  bool find_strays();
  bool lies_along_a_word(const Line& line) const;
  bool lies_along_the_secret(const Line& line) const;
  void break_up(const Line& stray);
  int any_placed_word();

  Kernel kernel_;
  const Request* request_ = nullptr;
  search::Budget* budget_ = nullptr;
  Random* random_ = nullptr;

  Size size_;
  Layout layout_;
  std::vector<int> waiting_;  // the next word to place is the last
  std::vector<int> mirrors_;  // of each word: the one that is the same backwards, or kNoWord
  std::array<int, kLineSteps.size()> uses_{};  // of each direction
  std::array<std::uint32_t, 2> target_{};      // as fractions of the board's sides
  int evictions_ = 0;                          // of words, to make room
  int fillings_ = 0;

  std::string filler_;  // a letter for each cell, in case no word takes it
  std::string text_;
  int secret_end_ = 0;  // the offset after its last letter
  std::vector<Line> strays_;

  int most_placed_ = 0;
  std::pair<int, int> misfit_;
};

}  // namespace gridwalk::straight
