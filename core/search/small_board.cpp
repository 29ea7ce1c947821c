#include "core/search/small_board.h"

#include <bit>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace gridwalk::search {
namespace {

constexpr std::uint64_t lowest_bit(std::uint64_t mask) { return mask & (0 - mask); }

// Bit i says whether text[i] is the letter, for 16 bytes.
std::uint64_t match_16_bytes(const char* text, char letter) {
#if defined(__SSE2__)
  const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text));
  return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(letter))));
#else
  std::uint64_t matches = 0;
  for (int i = 0; i < 16; ++i) matches |= std::uint64_t{text[i] == letter} << i;
  return matches;
#endif
}

}  // namespace

void SmallBoard::prepare(GridView board) {
  text_ = board.text;
  if (board.size != size_) measure(board.size);
}

Verdict SmallBoard::find(std::string_view word, Budget& budget, std::vector<Cell>& path) {
  if (!pass_forward(word)) return Verdict::kAbsent;
  pass_backward(word.size());
  const Verdict verdict = walk(word.size(), budget);
  if (verdict != Verdict::kFound) return verdict;
  path.resize(word.size());
  for (std::size_t i = 0; i < word.size(); ++i) {
    path[i] = cell_of_bit_[std::countr_zero(untried_[i])];
  }
  return verdict;
}

void SmallBoard::measure(Size size) {
  size_ = size;
  const int stride = size.cols + 1;
  row_shift_ = size.rows == 1 ? 0 : stride;  // A lone row may be too long to shift by.
  all_cells_ = 0;
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      const int bit = row * stride + col;
      all_cells_ |= Mask{1} << bit;
      cell_of_bit_[bit] = {row, col};
      neighbours_of_bit_[bit] = around(Mask{1} << bit);
    }
  }
}

SmallBoard::Mask SmallBoard::cells_with(char letter) const {
  static_assert(kPadding >= kBits);
  const Mask matches = match_16_bytes(text_, letter) | match_16_bytes(text_ + 16, letter) << 16 |
                       match_16_bytes(text_ + 32, letter) << 32 |
                       match_16_bytes(text_ + 48, letter) << 48;
  return matches & all_cells_;
}

// Includes bits that are no cell; a letter's mask removes them.
SmallBoard::Mask SmallBoard::around(Mask cells) const {
  const Mask beside = cells << 1 | cells >> 1;
  if (row_shift_ == 0) return beside;
  const Mask middle = diagonals_ ? cells | beside : cells;
  return beside | middle << row_shift_ | middle >> row_shift_;
}

// Keeps for each position the cells that the word's start can lead to. Each position also claims
// some cell of its letter, which counts the letters without a table.
bool SmallBoard::pass_forward(std::string_view word) {
  Mask reached = all_cells_;
  Mask unclaimed = all_cells_;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const Mask letter = cells_with(word[i]);
    candidates_[i] = letter & reached;
    if (candidates_[i] == 0 || (letter & unclaimed) == 0) return false;
    unclaimed ^= lowest_bit(letter & unclaimed);
    reached = around(candidates_[i]);
  }
  return true;
}

// Keeps the candidates that lead on to the word's end.
void SmallBoard::pass_backward(std::size_t length) {
  for (std::size_t i = length - 1; i > 0; --i) candidates_[i - 1] &= around(candidates_[i]);
}

Verdict SmallBoard::walk(std::size_t length, Budget& budget) {
  std::size_t depth = 0;
  Mask used = 0;
  Mask options = candidates_[0];
  for (; !budget.spent(); budget.charge(1)) {
    while (options == 0) {
      if (depth == 0) return Verdict::kAbsent;
      const Mask left = lowest_bit(untried_[--depth]);
      used ^= left;
      options = untried_[depth] ^ left;
    }
    untried_[depth] = options;
    if (++depth == length) return Verdict::kFound;
    used |= lowest_bit(options);
    options = neighbours_of_bit_[std::countr_zero(options)] & candidates_[depth] & ~used;
  }
  return Verdict::kUndecided;
}

}  // namespace gridwalk::search
