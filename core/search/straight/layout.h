// Words that lie in straight lines on a board, and the best place for one more. Words may cross,
// but two that run along one axis share no cell. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/line.h"
#include "core/random.h"
#include "core/shape.h"

namespace gridwalk::straight {

// It is the longest that a word can be too.
constexpr int kMostSide = 255;

class Layout {
 public:
  static constexpr int kNoWord = -1;

  // Where a word would rather go.
  struct Wish {
    std::optional<Cell> near;  // without it, only crossings count
    std::optional<Line> avoid;
  };

  struct Spot {
    Line line;
    int cost = INT16_MAX;  // the less the better

    bool exists() const { return cost < INT16_MAX; }
    bool is_free() const { return cost < kCostOfClash; }
  };

  // Starts with no word on the board. It borrows the words, which have no zero byte.
  void reset(const generate::Shape& shape, std::span<const std::string> words);

  int longest_line(Directions directions) const;

  // A spot that is not free has the lightest words in its way.
  Spot best_spot(int word, int direction, const Wish& wish, Random& random) const;

  // A word that keeps this one from lying there, or kNoWord.
  int word_in_way(int word, const Line& line) const;
  void put(int word, const Line& line);
  void lift(int word);
  // Makes a word less likely to be in the way of a best spot.
  void add_weight(int word);

  // Where it lies, or last lay.
  const Line& line_of(int word) const { return lines_[word]; }

  // Offsets are those of a GridView. Each of these is by offset.
  std::string_view letters() const { return letters_; }  // zero where there is no word
  bool is_cell(int offset) const { return reach_[0][offset] > 0; }
  const std::array<std::int16_t, kAxes>& words_at(int offset) const { return words_at_[offset]; }

 private:
  static constexpr int kCostOfClash = 256;

  // A number for each offset, and then a vector's worth of zeros.
  using Plane = std::vector<std::int16_t>;

  void measure(const generate::Shape& shape);
  void mark(int word, std::int16_t owner);

  generate::Shape shape_;
  std::span<const std::string> words_;
  std::vector<Line> lines_;
  std::vector<int> weights_;
  std::string letters_;
  std::vector<std::array<std::int16_t, kAxes>> words_at_;

  Plane rows_;
  Plane cols_;
  std::array<Plane, kAxes> reach_;      // the cells from there on, up to a hole or the edge
  std::array<Plane, kAxes> crossable_;  // its letter, if a word along this axis may share it
  Plane weight_;                        // of its words together
};

// Its cells, on an empty board of this shape.
int longest_line_on(const generate::Shape& shape, Directions directions);

}  // namespace gridwalk::straight
