#include "core/boggle/prove/prover.h"

#include <algorithm>
#include <bit>

#include "core/stop_token.h"

namespace gridwalk::prove {

// A class, or a part of one, whose terms are listed.
struct Prover::Part {
  Letters letters_of(Prefix prefix) const {
    Letters letters{};
    for (int level = 0; level < layout.levels; ++level) {
      letters[level] = ordered.boards.spans[level].first + layout.digit(prefix, level) - 1;
    }
    return letters;
  }

  bool is_shared(Prefix prefix, int level) const {
    return layout.digit(prefix, level) == layout.digits[level] &&
           layout.digits[level] < ordered.boards.spans[level].size();
  }

  bool is_out_of_order(Prefix prefix, const Lanes& lanes) const {
    for (int level = lanes.first_level; level < lanes.end_level; ++level) {
      unsigned earlier = ordered.boards.no_less_than[level];
      if (earlier == 0 || is_shared(prefix, level)) continue;
      for (const Letters letters = letters_of(prefix); earlier != 0; earlier &= earlier - 1) {
        if (letters[level] < letters[std::countr_zero(earlier)]) return true;
      }
    }
    return false;
  }

  const OrderedClass& ordered;
  KeyLayout layout{ordered.boards};
  std::span<const Term> terms{};
  bool is_narrowed = false;
};

Prover::Prover(const Claim& claim, Kernel kernel, std::size_t most_terms)
    : claim_(claim),
      list_(most_terms),
      terms_(claim.vocabulary, list_),
      bounds_(kernel),
      candidates_(claim, kernel) {}

FoundBoards Prover::prove(const BoardClass& boards) {
  bytes_used_ = 0;
  prove_part({claim_.levels, boards, claim_.vocabulary.vowels()});
  FoundBoards found = candidates_.take();
  found.bytes_used = bytes_used_;
  return found;
}

// What a class had found before it was split is found again, and kept once.
void Prover::prove_part(const OrderedClass& ordered) {
  check_for_stop();
  const std::vector<Span>& spans = ordered.boards.spans;
  const auto first_open = std::ranges::find_if(spans, [](Span span) { return span.size() > 1; });
  if (first_open == spans.end()) {
    Letters letters{};
    std::ranges::transform(spans, letters.begin(), &Span::first);
    return candidates_.add(letters, ordered.cells);
  }
  std::optional<int> to_split;
  try {
    Part part{ordered};
    const Lanes lanes = bounds_.lanes_from(part.layout, 0);
    list_.clear();
    terms_.list(ordered.boards, ordered.adjacent, part.layout);
    part.terms =
        list_.sorted(part.layout.offset[lanes.end_level], part.layout.offset[spans.size()]);
    branch(part, std::array{Prefix{0}}, lanes);
  } catch (const TooLarge& failure) {
    // Most terms need that level, and the search would have branched there first.
    to_split = failure.level.value_or(first_open - spans.begin());
  }
  bytes_used_ = std::max(bytes_used_, list_.bytes_used());
  if (!to_split) return;

  // The first letters of a span are the commonest, so fewer of them make half of the terms.
  const Span span = spans[*to_split];
  const std::uint8_t middle = span.first + (span.size() + 2) / 3;
  for (const Span half : {Span{span.first, middle}, Span{middle, span.end}}) {
    OrderedClass part = ordered;
    part.boards.spans[*to_split] = half;
    if (!candidates_.is_cut_short()) prove_part(part);
  }
}

// Many parents share each pass over the terms, and each block is read from memory once for them.
void Prover::branch(const Part& part, std::span<const Prefix> parents, const Lanes& lanes) {
  constexpr std::size_t kParentsAtOnce = 1024;
  constexpr std::size_t kFew = 64;
  while (!parents.empty() && !candidates_.is_cut_short()) {
    const Frontier frontier{part.layout, lanes,
                            parents.first(std::min(parents.size(), kParentsAtOnce))};
    parents = parents.subspan(frontier.parents.size());
    std::vector<Prefix> survivors =
        bounds_.survivors(part.terms, frontier, claim_.vocabulary.target());
    std::erase_if(survivors, [&](Prefix prefix) { return part.is_out_of_order(prefix, lanes); });
    if (survivors.empty()) continue;
    if (lanes.end_level < part.layout.levels) {
      Part rest = part;
      // Each later pass would read the terms that so few survivors have no use for.
      if (survivors.size() <= kFew && lanes.first_level > 0 && !part.is_narrowed) {
        rest.terms = list_.narrowed(part.terms, survivors, part.layout,
                                    std::min(lanes.end_level, Lanes::kMostLevels));
        rest.is_narrowed = true;
      }
      branch(rest, survivors, bounds_.lanes_from(part.layout, lanes.end_level));
      continue;
    }
    for (const Prefix board : survivors) {
      // Rare letters that share a digit are told apart only once a board with them comes close.
      for (int level = 0; level < part.layout.levels; ++level) {
        if (part.is_shared(board, level)) throw TooLarge(level);
      }
      candidates_.add(part.letters_of(board), part.ordered.cells);
    }
  }
}

}  // namespace gridwalk::prove
