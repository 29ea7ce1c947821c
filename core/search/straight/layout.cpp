#include "core/search/straight/layout.h"

#include <algorithm>
#include <cstring>

namespace gridwalk::straight {
namespace {

// Each lane is one start of a word.
constexpr int kLanes = 8;
using Starts [[gnu::vector_size(2 * kLanes)]] = std::int16_t;
using Hashes [[gnu::vector_size(2 * kLanes)]] = std::uint16_t;
constexpr Starts kLaneNumbers{0, 1, 2, 3, 4, 5, 6, 7};

constexpr int kMostWeight = 4;

Starts starts_at(const std::int16_t* numbers) {
  Starts starts;
  std::memcpy(&starts, numbers, sizeof starts);
  return starts;
}

Starts all_of(int number) { return Starts() + static_cast<std::int16_t>(number); }
Starts at_most(Starts numbers, int most) { return numbers < all_of(most) ? numbers : all_of(most); }
Starts magnitude(Starts numbers) { return numbers > -numbers ? numbers : -numbers; }

}  // namespace

void Layout::measure(const generate::Shape& shape) {
  shape_ = shape;
  const auto [rows, cols] = shape.size;
  const int offsets = offset_of({rows, 0}, shape.size);
  for (Plane* const plane : {&rows_, &cols_}) plane->assign(offsets + kLanes, 0);
  for (Plane& reach : reach_) reach.assign(offsets + kLanes, 0);
  for (auto place = shape.cells.rbegin(); place != shape.cells.rend(); ++place) {
    const Cell cell{static_cast<int>(*place) / cols, static_cast<int>(*place) % cols};
    const int offset = offset_of(cell, shape.size);
    rows_[offset] = cell.row;
    cols_[offset] = cell.col;
    for (int axis = 0; axis < kAxes; ++axis) {
      const int next = std::min(offset + offset_of(kLineSteps[axis], shape.size), offsets);
      reach_[axis][offset] = reach_[axis][next] + 1;
    }
  }
}

void Layout::reset(const generate::Shape& shape, std::span<const std::string> words) {
  if (shape.size != shape_.size || shape.cells != shape_.cells) measure(shape);
  words_ = words;
  lines_.assign(words.size(), {});
  weights_.assign(words.size(), 1);
  letters_.assign(rows_.size() - kLanes, 0);
  words_at_.assign(letters_.size(), {kNoWord, kNoWord, kNoWord, kNoWord});
  for (Plane& crossable : crossable_) crossable.assign(rows_.size(), 0);
  weight_.assign(rows_.size(), 0);
}

int Layout::longest_line(Directions directions) const {
  std::int16_t longest = 0;
  for (int axis = 0; axis < kAxes; ++axis) {
    if (!directions[axis] && !directions[opposite(axis)]) continue;
    for (const std::int16_t reach : reach_[axis]) longest = std::max(longest, reach);
  }
  return longest;
}

// A line is tried from its end that comes first in the text. Its cost is kCostOfClash for each unit
// of weight in its way, and less than that for all else: distance, few crossings and chance.
Layout::Spot Layout::best_spot(int word, int direction, const Wish& wish, Random& random) const {
  constexpr int kMostDistance = 120;
  constexpr int kCostOfMissedCrossing = 24;
  constexpr int kEnoughCrossings = 4;
  constexpr int kChanceBits = 4;
  const int axis = axis_of(direction);
  const int length = static_cast<int>(words_[word].size());
  const int apart = offset_of(kLineSteps[axis], shape_.size);
  std::array<Starts, kMostSide> letters;
  for (int i = 0; i < length; ++i) {
    const unsigned char letter = words_[word][direction == axis ? i : length - 1 - i];
    letters[i] = all_of(length == 1 ? -1 : letter);
  }
  const Cell near = Line{wish.near.value_or(Cell()), axis}.at(-length / 2);
  // In sixteenths, so that the far corner is kMostDistance away.
  const int pull = wish.near ? 16 * kMostDistance / (shape_.size.rows + shape_.size.cols) : 0;
  const bool avoids = wish.avoid && wish.avoid->direction == direction;
  const int avoided =
      avoids ? offset_of(std::min(wish.avoid->start, wish.avoid->last()), shape_.size) : -kLanes;
  const std::uint64_t chance = random.next();

  Starts least = all_of(INT16_MAX);
  Starts chunk_of_least{};
  const int end = static_cast<int>(letters_.size()) - (length - 1) * apart;
  for (int start = 0; start < end; start += kLanes) {
    Starts in_way{};
    Starts crossings{};
    for (int i = 0, offset = start; i < length; ++i, offset += apart) {
      const Starts crosses = starts_at(&crossable_[axis][offset]) == letters[i];
      in_way += starts_at(&weight_[offset]) & ~crosses;
      crossings -= crosses;
    }
    const Starts distance = magnitude(starts_at(&rows_[start]) - all_of(near.row)) +
                            magnitude(starts_at(&cols_[start]) - all_of(near.col));
    Hashes hash = Hashes(kLaneNumbers + all_of(start)) * static_cast<std::uint16_t>(chance | 1);
    hash = (hash ^ hash >> 7) * static_cast<std::uint16_t>(chance >> 16 | 1) +
           static_cast<std::uint16_t>(chance >> 32);
    const Starts cost =
        at_most(in_way, INT16_MAX / kCostOfClash - 1) * kCostOfClash +
        at_most(distance * all_of(pull) >> 4, kMostDistance) +
        (kEnoughCrossings - at_most(crossings, kEnoughCrossings)) * kCostOfMissedCrossing +
        Starts(hash >> (16 - kChanceBits));
    const Starts is_better = (starts_at(&reach_[axis][start]) >= all_of(length)) & (cost < least) &
                             (kLaneNumbers != all_of(std::clamp(avoided - start, -1, kLanes)));
    least = is_better ? cost : least;
    chunk_of_least = is_better ? all_of(start / kLanes) : chunk_of_least;
  }

  int lane = 0;
  for (int other = 1; other < kLanes; ++other) lane = least[other] < least[lane] ? other : lane;
  const int best = chunk_of_least[lane] * kLanes + lane;
  if (least[lane] == INT16_MAX) return {};
  const Line line{{rows_[best], cols_[best]}, axis, length};
  return {direction == axis ? line : line.reversed(), least[lane]};
}

int Layout::word_in_way(int word, const Line& line) const {
  for (int i = 0; i < line.length; ++i) {
    const int offset = offset_of(line.at(i), shape_.size);
    const std::array<std::int16_t, kAxes>& others = words_at_[offset];
    const bool needs_own_cell = line.length == 1 || letters_[offset] != words_[word][i];
    const int other = needs_own_cell ? std::ranges::max(others) : others[axis_of(line.direction)];
    if (other != kNoWord) return other;
  }
  return kNoWord;
}

// A word of one letter would be hidden in any word that crossed it, so it takes every axis.
void Layout::mark(int word, std::int16_t owner) {
  const Line& line = lines_[word];
  for (int i = 0; i < line.length; ++i) {
    const int offset = offset_of(line.at(i), shape_.size);
    std::array<std::int16_t, kAxes>& owners = words_at_[offset];
    line.length == 1 ? owners.fill(owner) : void(owners[axis_of(line.direction)] = owner);
    weight_[offset] += owner == kNoWord ? -weights_[word] : weights_[word];
    const unsigned char letter = letters_[offset] = weight_[offset] > 0 ? words_[word][i] : '\0';
    for (int axis = 0; axis < kAxes; ++axis)
      crossable_[axis][offset] = owners[axis] == kNoWord ? letter : 0;
  }
}

void Layout::put(int word, const Line& line) {
  lines_[word] = line;
  mark(word, static_cast<std::int16_t>(word));
}

void Layout::lift(int word) { mark(word, kNoWord); }

// The word is not on the board. One that has grown too heavy starts again.
void Layout::add_weight(int word) { weights_[word] = weights_[word] % kMostWeight + 1; }

int longest_line_on(const generate::Shape& shape, Directions directions) {
  Layout layout;
  layout.reset(shape, {});
  return layout.longest_line(directions);
}

}  // namespace gridwalk::straight
