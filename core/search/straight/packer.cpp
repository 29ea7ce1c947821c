#include "core/search/straight/packer.h"

#include <algorithm>
#include <numeric>

#include "core/search/straight/line_scan.h"

namespace gridwalk::straight {
namespace {

constexpr int kNoWord = Layout::kNoWord;

Directions two_way(Directions directions) {
  return directions & (directions << kAxes | directions >> kAxes);
}

}  // namespace

// "Stop" and "pots" share their cells where both ways are allowed, or each would be there twice.
Directions Packer::directions_for(int word) const {
  return mirrors_[word] == kNoWord ? request_->directions : two_way(request_->directions);
}

Line Packer::line_of(int word) const {
  const int mirror = mirrors_[word];
  return mirror != kNoWord && mirror < word ? layout_.line_of(mirror).reversed()
                                            : layout_.line_of(word);
}

// False if a word is too long.
bool Packer::start(const generate::Shape& shape) {
  const std::vector<std::string>& words = request_->words;
  size_ = shape.size;
  layout_.reset(shape, words);
  mirrors_.assign(words.size(), kNoWord);
  waiting_.clear();
  const bool has_two_ways = two_way(request_->directions).any();
  const int longest = layout_.longest_line(request_->directions);
  for (int word = 0; word < std::ssize(words); ++word) {
    if (mirrors_[word] != kNoWord) continue;
    const std::string& letters = words[word];
    for (int other = word + 1; has_two_ways && other < std::ssize(words); ++other) {
      if (std::equal(letters.rbegin(), letters.rend(), words[other].begin(), words[other].end()))
        mirrors_[mirrors_[word] = other] = word;
    }
    misfit_ = {word,
               mirrors_[word] == kNoWord ? longest : layout_.longest_line(directions_for(word))};
    if (std::ssize(letters) > misfit_.second) return false;
    waiting_.push_back(word);
  }
  random_->shuffle(waiting_);
  std::ranges::stable_sort(waiting_, {}, [&](int word) { return words[word].size(); });

  uses_ = {};
  evictions_ = fillings_ = most_placed_ = 0;
  for (std::uint32_t& fraction : target_) fraction = static_cast<std::uint32_t>(random_->next());
  filler_.assign(layout_.letters().size(), 0);
  for (int offset = 0; offset < std::ssize(filler_); ++offset) {
    if (layout_.is_cell(offset)) filler_[offset] = random_->pick(request_->filler);
  }
  text_.resize(filler_.size() + kPadding);
  return true;
}

// A cell has one word at most for each axis, and one letter.
std::size_t Packer::fewest_cells() const {
  const std::size_t axes =
      ((request_->directions | request_->directions >> kAxes) << kAxes).count();
  std::size_t letters = 0;
  std::bitset<256> distinct;
  for (const int word : waiting_) {
    letters += request_->words[word].size();
    for (const unsigned char letter : request_->words[word]) distinct[letter] = true;
  }
  const std::size_t longest = request_->words[waiting_.back()].size();
  return request_->secret.size() +
         std::max({longest, distinct.count(), (letters + axes - 1) / axes});
}

// Steps of the plastic ratio's powers leave no large gap, however few they are.
Cell Packer::next_target() {
  target_ = {target_[0] + 0xc13fa9a9, target_[1] + 0x91e10da5};
  return {static_cast<int>(std::uint64_t{target_[0]} * size_.rows >> 32),
          static_cast<int>(std::uint64_t{target_[1]} * size_.cols >> 32)};
}

// The least used direction that has room gets the word. Other words make way before a direction
// gets more than its share; the longer that goes on, the less shares and spreading matter.
void Packer::place(int word) {
  const int words = static_cast<int>(request_->words.size());
  const int allowed = static_cast<int>(request_->directions.count());
  const bool is_tight = evictions_ > 2 * words;
  const int quarters = 4 + std::min(evictions_ / (512 + 4 * words), 4 * allowed);
  const int share = (words * quarters - 1) / (4 * allowed) + 1;
  std::array<int, kLineSteps.size()> order{};
  std::iota(order.begin(), order.end(), 0);
  const std::uint64_t ties = random_->next();
  std::ranges::sort(order, {}, [&](int direction) {
    return uses_[direction] << 11 | static_cast<int>(ties >> 8 * direction & 0xff) << 3 | direction;
  });

  const Line before = layout_.line_of(word);
  const Layout::Wish wish{is_tight ? std::nullopt : std::optional(next_target()),
                          before.length > 0 ? std::optional(before) : std::nullopt};
  // Now and then the first direction will do, or a few words could chase each other for ever.
  const bool takes_first = is_tight && random_->below(64) == 0;
  Layout::Spot best{before};
  for (const int direction : order) {
    if (!directions_for(word)[direction]) continue;
    if (best.exists() && (takes_first || uses_[direction] >= share)) break;
    budget_->charge(16 + size_.cells() * (request_->words[word].size() + 8) / 160);
    const Layout::Spot spot = layout_.best_spot(word, direction, wish, *random_);
    if (spot.cost < best.cost) best = spot;
    if (best.is_free() && !is_tight) break;
  }
  for (int other = 0; !best.is_free() && (other = layout_.word_in_way(word, best.line)) != kNoWord;
       ++evictions_)
    lift(other);
  layout_.put(word, best.line);
  ++uses_[best.line.direction];
}

void Packer::lift(int word) {
  layout_.lift(word);
  layout_.add_weight(word);
  --uses_[layout_.line_of(word).direction];
  waiting_.push_back(word);
  std::swap(waiting_.back(), waiting_[random_->below(waiting_.size())]);
}

// False if the secret has too few cells.
bool Packer::fill() {
  const std::string_view letters = layout_.letters();
  std::ranges::transform(letters, filler_, text_.begin(),
                         [](char letter, char filler) { return letter != 0 ? letter : filler; });
  std::string_view secret = request_->secret;
  for (secret_end_ = 0; !secret.empty() && secret_end_ < std::ssize(letters); ++secret_end_) {
    if (letters[secret_end_] != 0 || !layout_.is_cell(secret_end_)) continue;
    text_[secret_end_] = secret.front();
    secret.remove_prefix(1);
  }
  return secret.empty();
}

bool Packer::lies_along_a_word(const Line& line) const {
  const auto& at_start = layout_.words_at(offset_of(line.start, size_));
  const auto& at_end = layout_.words_at(offset_of(line.last(), size_));
  for (int axis = 0; axis < kAxes; ++axis) {
    if (at_start[axis] != kNoWord && at_start[axis] == at_end[axis]) return true;
  }
  return false;
}

bool Packer::lies_along_the_secret(const Line& line) const {
  const auto [first, last] =
      std::minmax({offset_of(line.start, size_), offset_of(line.last(), size_)});
  return last < secret_end_ && last - first < line.length &&
         layout_.letters().find_first_not_of('\0', first) > static_cast<std::size_t>(last);
}

// The bytes between rows stand in for a column of holes, so a place is an offset.
void Packer::find_offensive() {
  for (const Places& places :
       request_->offensive->find<char>({size_.rows, size_.cols + 1}, text_)) {
    Line line{cell_at(places.front(), size_), 0, static_cast<int>(places.size())};
    while (line.last() != cell_at(places.back(), size_)) ++line.direction;
    if (!lies_along_a_word(line) && !lies_along_the_secret(line)) strays_.push_back(line);
  }
}

// False if the budget ran out first.
bool Packer::find_strays() {
  strays_.clear();
  if (request_->offensive != nullptr) find_offensive();
  const std::function<void(const Line&)> note = [this](const Line& line) {
    if (!lies_along_a_word(line)) strays_.push_back(line);
  };
  for (const generate::BlockedWords* const words : {request_->look_alikes, request_->blocked}) {
    if (words != nullptr) budget_->charge(words->visit_lines(board(), note));
  }
  budget_->charge(size_.cells() * 3 + request_->unique.size() * (16 + size_.cells() / 64));
  return std::ranges::all_of(request_->unique, [&](const std::string& word) {
    return scan_lines(board(), word, kAllDirections, kernel_, *budget_, note);
  });
}

int Packer::any_placed_word() {
  const int word = static_cast<int>(random_->below(mirrors_.size()));
  return mirrors_[word] == kNoWord ? word : std::min(word, mirrors_[word]);
}

// A new filler letter is the least change. Where that keeps failing, a word may be the cause.
void Packer::break_up(const Line& stray) {
  constexpr int kUsualFillings = 4;
  const bool is_stuck = fillings_ > 4 * kUsualFillings && random_->below(8) == 0;
  int word = kNoWord;
  const int first = static_cast<int>(random_->below(stray.length));
  for (int i = 0; i < stray.length; ++i) {
    const int offset = offset_of(stray.at((first + i) % stray.length), size_);
    if (word == kNoWord) word = std::ranges::max(layout_.words_at(offset));
    if (layout_.letters()[offset] != 0 || offset < secret_end_) continue;
    filler_[offset] = fillings_ <= kUsualFillings
                          ? random_->pick(request_->filler)
                          : static_cast<char>(random_->between(1, request_->alphabet_size));
    if (!is_stuck || word == kNoWord) return;
  }
  // Only the words can shift the secret.
  if (word != kNoWord || waiting_.empty()) lift(word != kNoWord ? word : any_placed_word());
}

Status Packer::pack(const Request& request, const generate::Shape& shape, search::Budget& budget,
                    Random& random) {
  request_ = &request;
  budget_ = &budget;
  random_ = &random;
  if (!start(shape)) return Status::kWordTooLong;
  if (fewest_cells() > shape.cells.size()) return Status::kTooManyLetters;
  Status furthest = Status::kNoRoom;
  while (!budget.spent()) {
    if (!waiting_.empty()) {
      const int word = waiting_.back();
      waiting_.pop_back();
      place(word);
      most_placed_ = std::max<int>(most_placed_, request.words.size() - waiting_.size());
    } else if (!fill()) {
      furthest = std::max(furthest, Status::kNoRoomForSecret);
      ++evictions_;
      lift(any_placed_word());
    } else {
      furthest = Status::kStrayWords;
      ++fillings_;
      if (find_strays() && strays_.empty()) return Status::kFound;
      for (const Line& stray : strays_) break_up(stray);
    }
  }
  return furthest;
}

Status Packer::pack(const Request& request, search::Budget& budget, Random& random) {
  constexpr std::uint64_t kStepsPerWordAndCell = 40;
  std::size_t letters = 0;
  int side = 1;
  for (const std::string& word : request.words) {
    letters += word.size();
    side = std::max(side, static_cast<int>(word.size()) + 1);
  }
  while (Size{side, side}.cells() < letters * 3 / 2 + request.secret.size()) ++side;
  for (side = std::min(side, kMostSide);; ++side) {
    const auto square = generate::Shape::of_size({side, side});
    const std::uint64_t steps = kStepsPerWordAndCell * (request.words.size() + 8) * side * side;
    const Status status = budget.lend(side < kMostSide ? steps : budget.left(), [&](auto& part) {
      return pack(request, square, part, random);
    });
    if (status == Status::kFound || budget.spent() || side == kMostSide) return status;
  }
}

}  // namespace gridwalk::straight
