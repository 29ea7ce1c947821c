#include "core/boggle/prove/tree_builder.h"

#include <algorithm>

namespace gridwalk::prove {
namespace {

class TreeBuilder {
 public:
  TreeBuilder(Terms& terms, const KeyLayout& layout, Store& store, Store::Pile& pile)
      : terms_(terms), layout_(layout), store_(store), pile_(pile) {
    for (int level = layout.bucket_levels; level <= layout.levels; ++level) {
      const int before = layout.offset[level] - layout.bucket_bits();
      from_level_[level] = ~Key{0} >> before & ~kWeight;
      if (level == layout.levels) break;
      shift_[level] = 64 - before - layout.width(level);
    }
  }

  Edge from_buckets(int level, std::uint32_t bucket) {
    if (level == layout_.bucket_levels) {
      const std::span<const Key> keys = terms_.take(bucket);
      if (keys.empty()) return {};
      next_ = keys.data();
      last_ = &keys.back();
      return from_keys(level);
    }
    Draft draft;
    for (std::uint32_t digit = 0; digit >> layout_.width(level) == 0; ++digit) {
      const Edge edge = from_buckets(level + 1, bucket << layout_.width(level) | digit);
      if (edge.bound() > 0) draft.add(digit, edge);
    }
    return finish(draft, level);
  }

 private:
  using Key = Terms::Key;

  static constexpr Key kWeight = (1 << KeyLayout::kTagBits) - 1;

  struct Draft {
    std::array<Edge, kMostDigits + 1> edges;
    std::uint32_t digits = 1;
    int count = 1;
    int best = 0;

    Draft() { edges[0] = {}; }

    void add(std::uint32_t digit, Edge edge) {
      const int is_letter = digit != 0;
      edges[count * is_letter] = edge;
      count += is_letter;
      digits |= 1U << digit;
      best = std::max(best, edge.bound() * is_letter);
    }
  };

  // Takes the next keys that agree on the levels before this one.
  [[gnu::always_inline]] Edge from_keys(int level) {
    const Key key = *next_;
    const Key apart = next_ == last_ ? ~Key{0} : key ^ next_[1];
    const Key digits = (key & from_level_[level]) >> 1 >> (63 - layout_.key_bits());
    if (apart <= (from_level_[level] | kWeight) && next_ != last_) return branch(level);
    if (digits > Edge::kValue) return branch(level);
    ++next_;
    const Key weight = key & kWeight;
    const Key has_more = -Key{digits != 0};
    return Edge::of(digits | (has_more & Edge::kSingle), weight & ~has_more, weight);
  }

  Edge branch(int level) {
    const Key first = *next_;
    const Key own = from_level_[level];
    Draft draft;
    do {
      const std::uint32_t digit = (*next_ & own) >> shift_[level];
      draft.add(digit, from_keys(level + 1));
    } while (next_ <= last_ && ((*next_ ^ first) & ~(own | kWeight)) == 0);
    return finish(draft, level);
  }

  Edge finish(Draft& draft, int level) {
    const Edge rest = draft.edges[0];
    if (draft.count == 1) return rest;
    const int bound = rest.bound() + draft.best;
    if (bound > UINT16_MAX) throw TooLarge();
    draft.edges[0] = rest.without_points();

    const Store::Place place = store_.add(pile_, 1 + draft.count);
    Node& node = *store_.at<Node>(place);
    node = {draft.digits, static_cast<std::uint16_t>(draft.count),
            static_cast<std::uint16_t>(level)};
    std::copy_n(draft.edges.begin(), draft.count, node.edges());
    return Edge::of(place, rest.points(), bound);
  }

  Terms& terms_;
  const KeyLayout& layout_;
  Store& store_;
  Store::Pile& pile_;
  std::array<Key, kMostCells + 1> from_level_{};  // the bits of that level's digit and later ones
  std::array<int, kMostCells> shift_{};
  const Key* next_ = nullptr;
  const Key* last_ = nullptr;
};

}  // namespace

Edge build_tree(Terms& terms, const KeyLayout& layout, Store& store, Store::Pile& pile) {
  return TreeBuilder(terms, layout, store, pile).from_buckets(0, 0);
}

}  // namespace gridwalk::prove
