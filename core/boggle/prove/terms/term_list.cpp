#include "core/boggle/prove/terms/term_list.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

constexpr int kWidest = 11;
using Places = std::array<std::uint32_t, 1 << kWidest>;

// One pass of a radix sort. Leaves in `ends` where the terms with each value of those bits end.
void distribute(std::span<const Term> terms, int shift, int width, Term* out, Places& ends) {
  const std::uint32_t mask = (1U << width) - 1;
  std::fill_n(ends.begin(), mask + 1, 0);
#pragma GCC unroll 4
  for (const Term& term : terms) ++ends[term.key >> shift & mask];
  std::exclusive_scan(ends.begin(), ends.begin() + mask + 1, ends.begin(), 0U);
#pragma GCC unroll 4
  for (const Term& term : terms) out[ends[term.key >> shift & mask]++] = term;
}

}  // namespace

std::span<const Term> TermList::sorted(int first_bit, int end_bit) {
  Term* const spare = terms_ + capacity_;
  sort({terms_, size_}, spare, spare, first_bit, end_bit);
  return {spare, size_};
}

// Sorts `terms` into `out`, which is either they or `spare`. Their highest bits split them until
// they fit the cache, and there the passes go from the lowest bits up.
void TermList::sort(std::span<Term> terms, Term* spare, Term* out, int first_bit, int end_bit) {
  constexpr std::size_t kFew = 24;
  const int bits = end_bit - first_bit;
  Places ends;
  if (bits > 0 && terms.size() > kInCache) {
    check_for_stop();
    const int width = std::min(bits, kWidest);
    distribute(terms, end_bit - width, width, spare, ends);
    std::size_t first = 0;
    for (const std::size_t end : std::span(ends).first(1U << width)) {
      if (end == first) continue;
      sort({spare + first, spare + end}, &terms[first], out + first, first_bit, end_bit - width);
      first = end;
    }
    return;
  }
  if (bits > 0 && terms.size() <= kFew) {
    std::ranges::sort(terms, {}, &Term::key);
  } else if (bits > 0) {
    const int passes = (bits - 1) / std::min<int>(kWidest, std::bit_width(terms.size())) + 1;
    const int width = (bits - 1) / passes + 1;
    for (int pass = 0, shift = first_bit; shift < end_bit; ++pass, shift += width) {
      const bool is_last = shift + width >= end_bit && terms.data() != out;
      Term* const to = is_last ? out : &scratch_[pass % 2 * kInCache];
      distribute(terms, shift, width, to, ends);
      terms = {to, terms.size()};
    }
  }
  if (terms.data() != out) std::ranges::copy(terms, out);
}

std::span<const Term> TermList::narrowed(std::span<const Term> terms,
                                         std::span<const Prefix> parents, const KeyLayout& layout,
                                         int levels) {
  std::vector<std::uint8_t> fits(layout.below(levels) + 1);
  for (const Prefix parent : parents) {
    for (unsigned needed = 0; needed < 1U << levels; ++needed) {
      Prefix key = 0;
      for (int level = 0; level < levels; ++level) {
        if ((needed >> level & 1) != 0) key |= parent & layout.field(level);
      }
      fits[key] = 1;
    }
  }
  std::size_t kept = 0;
  const std::uint64_t mask = fits.size() - 1;
  for (const Term& term : terms) {
    terms_[kept] = term;
    kept += fits[term.key & mask];
  }
  return {terms_, kept};
}

}  // namespace gridwalk::prove
