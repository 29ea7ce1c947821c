#include "core/boggle/prove/terms/patterns.h"

#include <algorithm>

namespace gridwalk::prove {

Patterns::Patterns(std::vector<Spelling> spellings, std::vector<std::uint8_t> cuts)
    : spellings_(std::move(spellings)), cuts_(std::move(cuts)), nodes_(1) {
  branch(0, spellings_.size(), 0);
}

// The spellings from the node's first up to `end` begin with its pattern.
void Patterns::branch(std::size_t node, std::uint32_t end, int depth) {
  const auto to_front = [&](std::uint32_t from, auto wanted) -> std::uint32_t {
    return std::partition(spellings_.begin() + from, spellings_.begin() + end, wanted) -
           spellings_.begin();
  };
  const std::uint32_t first = nodes_[node].first_spelling;
  std::uint32_t next = to_front(first, [&](const Spelling& s) { return s.length == depth; });
  nodes_[node].spellings = next - first;

  const std::size_t first_child = nodes_.size();
  for (auto cut = cuts_.rbegin(); next < end; ++cut) {
    const std::uint32_t after =
        to_front(next, [&](const Spelling& s) { return s.letters[depth] >= *cut; });
    if (after > next) nodes_.push_back({*cut, std::exchange(next, after)});
  }
  const std::size_t end_child = nodes_.size();
  nodes_[node].first_child = first_child;
  nodes_[node].children = end_child - first_child;
  for (std::size_t child = first_child; child < end_child; ++child) {
    branch(child, child + 1 < end_child ? nodes_[child + 1].first_spelling : end, depth + 1);
  }
}

}  // namespace gridwalk::prove
