#include "core/boggle/prove/bounds.h"

#include <algorithm>
#include <bit>

#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

std::unique_ptr<BlockKernel> make_blocks([[maybe_unused]] Kernel kernel) {
#if defined(__x86_64__)
  if (kernel == Kernel::kAvx512) return make_avx512_blocks();
  if (kernel == Kernel::kAvx2) return make_avx2_blocks();
#endif
  return make_portable_blocks();
}

}  // namespace

Bounds::Bounds(Kernel kernel, std::size_t block_terms)
    : kernel_(make_blocks(kernel)), block_terms_(block_terms) {}

std::vector<Prefix> Bounds::survivors(std::span<const Term> terms, const Frontier& frontier,
                                      int least) {
  if (terms.empty()) return {};
  Bound* bounds = new_vertex(frontier, 0);
  relax(terms, frontier, new_vertex(frontier, 1), bounds, 2);
  std::vector<Prefix> survivors;
  for (const Prefix parent : frontier.parents) {
    for (std::size_t lane = 0; lane < frontier.lanes.digits.size(); ++lane) {
      if (bounds[lane] >= least) survivors.push_back(parent | frontier.lanes.digits[lane]);
    }
    bounds += stride(frontier);
  }
  return survivors;
}

Bound* Bounds::new_vertex(const Frontier& frontier, std::size_t depth) {
  if (depth == vertices_.size()) vertices_.emplace_back();
  vertices_[depth].assign(frontier.parents.size() * stride(frontier), 0);
  return vertices_[depth].data();
}

// Splits at the last level on which the terms differ. Those that need nothing there add to the
// others, and of those that need different letters only one set counts.
void Bounds::relax(std::span<const Term> terms, const Frontier& frontier, const Bound* from,
                   Bound* to, std::size_t depth) {
  check_for_stop();
  if (terms.size() <= block_terms_) return kernel_->relax(terms, frontier, from, to);
  const KeyLayout& layout = frontier.layout;
  const int level =
      layout.level_of_bit[std::bit_width((terms.front().key ^ terms.back().key) >> 1)];
  const auto digit_of = [&](const Term& term) { return layout.digit(term.key, level); };
  bool is_sum = true;
  std::size_t split = terms.size() / 2;
  if (level >= frontier.lanes.end_level) {
    is_sum = digit_of(terms.front()) == 0;
    const int last = is_sum ? 0 : std::min(digit_of(terms[split]), digit_of(terms.back()) - 1);
    split = std::ranges::upper_bound(terms, last, {}, digit_of) - terms.begin();
  }
  Bound* const between = is_sum ? new_vertex(frontier, depth++) : nullptr;
  relax(terms.first(split), frontier, from, is_sum ? between : to, depth);
  relax(terms.subspan(split), frontier, is_sum ? between : from, to, depth);
}

}  // namespace gridwalk::prove
