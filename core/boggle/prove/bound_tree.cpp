#include "core/boggle/prove/bound_tree.h"

#include <algorithm>
#include <bit>

#include "core/boggle/prove/tree_builder.h"

namespace gridwalk::prove {
namespace {

// One of those with the highest bound: a settled one, if there is any.
Edge& best_letter(Node& node) {
  constexpr std::uint64_t kRank = ~std::uint64_t{0} << 48 | Edge::kLoose;
  Edge* const edges = node.edges();
  std::uint64_t best = 0;
  for (std::uint32_t i = 1; i < node.edge_count; ++i) {
    best = std::max(best, ((edges[i].bits ^ Edge::kLoose) & kRank) | i);
  }
  return edges[best & UINT8_MAX];
}

}  // namespace

// Room for a node that the store does not hold: that of a single term, or one with only a rest.
struct BoundTree::Unstored {
  Node node;
  std::array<Edge, 3> edges;  // the last is read, and not used
};

Edge BoundTree::build(const BoardClass& boards) {
  const KeyLayout layout(boards);
  for (int level = 0; level < layout.levels; ++level) {
    const std::size_t first = layout.offset[layout.levels] - layout.offset[level + 1];
    const std::size_t end = std::min(digit_at_.size(), first + layout.width(level));
    for (std::size_t bit = first; bit < end; ++bit) digit_at_[bit] = {level, first};
  }
  places_ = layout.digits;
  store_.reset();
  for (std::uint8_t name = 0; Store::Pile & pile : piles_) pile = {0, name++};
  terms_.list(boards, layout);
  return build_tree(terms_, layout, store_, piles_[0]);
}

[[gnu::always_inline]] inline void BoundTree::prefetch_below(Edge edge) const {
  constexpr int kWordsInLine = 8;
  const Store::Place place = edge.is(Edge::kSingle) ? 0 : edge.below() & Edge::kValue;
  __builtin_prefetch(store_.at(place));
  __builtin_prefetch(store_.at(place) + kWordsInLine);
}

// A sum is worked out once for all the edges that share it: it becomes its node plus nothing.
[[gnu::always_inline]] inline Store::Place BoundTree::node_of_sum(Edge edge) {
  const Store::Place sum = edge.below() & Edge::kValue;
  const Edge* const parts = store_.at<Edge>(sum);
  return parts[1].bits == 0 ? parts[0].below() : work_out(sum);
}

[[gnu::always_inline]] inline Node& BoundTree::node_below(Edge edge, Unstored& room) {
  if (edge.is(Edge::kSum)) return *store_.at<Node>(node_of_sum(edge));
  const std::uint32_t value = edge.below() & Edge::kValue;
  if (!edge.is(Edge::kSingle)) return *store_.at<Node>(value);
  const auto [level, shift] = digit_at_[std::bit_width(value) - 1];
  const std::uint32_t later = value & ((1U << shift) - 1);
  const int weight = edge.bound() - edge.points();
  room.node = {1U << (value >> shift) | 1, 2, level};
  room.edges = {Edge{},
                Edge::of(later != 0 ? later | Edge::kSingle : 0, later != 0 ? 0 : weight, weight)};
  return room.node;
}

Edge BoundTree::fix(Edge tree, int level, int place) {
  Store::Pile& pile = piles_[level + 1];
  store_.clear(pile);
  if (tree.below() == 0) return tree;
  Unstored room;
  Node& node = node_below(tree, room);
  if (node.level > level) return tree;

  const Edge rest{node.edges()[0].bits + Edge::of(0, tree.points(), tree.points()).bits};
  const std::uint32_t digit = 2U << std::min(place, places_[level] - 1);
  if ((node.digits & digit) == 0) return rest;
  Store::Place sum = store_.add(pile, 2);
  return add_edges(rest, node.edges()[std::popcount(node.digits & (digit - 1))], store_.at<Edge>(0),
                   sum);
}

// The node goes on the sum's own pile, so that it lasts as long as what points to it.
Store::Place BoundTree::work_out(Store::Place sum) {
  Edge* const parts = store_.at<Edge>(sum);
  prefetch_below(parts[1]);
  std::array<Unstored, 2> rooms;
  Node* a = &node_below(parts[0], rooms[0]);
  Node* b = &node_below(parts[1], rooms[1]);
  if (a->level != b->level) {
    const int later = a->level < b->level ? 1 : 0;
    if (later == 0) a = b;
    rooms[later] = {{1, 1, a->level}, {parts[later].without_points()}};
    b = &rooms[later].node;
  }
  Store::Pile& pile = piles_[store_.name_of_pile(sum)];
  const std::uint32_t node_words = std::min(a->edge_count + b->edge_count, kMostDigits + 2);
  const std::uint32_t sum_words = 2 * std::min(a->edge_count, b->edge_count) + 2;
  const Store::Place place = store_.add(pile, node_words + sum_words);
  pile.end = add_nodes_(*a, *b, *store_.at<Node>(place), store_.at<Edge>(0), place + node_words);
  parts[0] = {place};
  parts[1] = {};
  return place;
}

// Only the letter with the highest bound matters, so most are never looked into.
void BoundTree::tighten_loose(Edge& tree, int floor) {
  const Store::Place place = tree.is(Edge::kSum) ? node_of_sum(tree) : tree.below() & Edge::kValue;
  Node& node = *store_.at<Node>(place);
  Edge& rest = node.edges()[0];
  Edge* best = &best_letter(node);
  if (best->is(Edge::kSum)) {
    const Edge* const parts = store_.at<Edge>(best->below() & Edge::kValue);
    prefetch_below(parts[0]);
    prefetch_below(parts[1]);
  }
  tighten(rest, floor - tree.points() - best->bound());
  int enough = floor - tree.points() - rest.bound();
  while (best->is(Edge::kLoose) && best->bound() > enough) {
    tighten_loose(*best, enough);
    enough = std::max(enough, best->bound());
    best = &best_letter(node);
  }
  const int bound = tree.points() + rest.bound() + best->bound();
  tree = Edge::of(bound > floor ? place : place | Edge::kLoose, tree.points(), bound);
}

}  // namespace gridwalk::prove
