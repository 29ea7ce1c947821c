#include "core/boggle/word_sets/tile_graph.h"

#include <algorithm>
#include <bit>

namespace gridwalk::boggle {

void TileGraph::lay(const Board& board, Neighbours neighbours, bool wildcards_first) {
  vertices_.clear();
  spellings_.assign(1, {});
  std::vector<std::uint16_t> first_vertex;
  for (std::size_t place = 0; place < board.tiles.size(); ++place) {
    first_vertex.push_back(vertices_.size());
    const Tile tile = board.tiles[place];
    if (tile == kHole) continue;
    add_vertex(place, tile == kWildcard ? "" : board.letters(tile));
    if (!board.first_alone(tile)) continue;
    add_vertex(place, board.letters(tile).substr(0, 1));
    std::swap(vertices_.end()[-2].twin, vertices_.back().twin);
  }
  first_vertex.push_back(vertices_.size());

  const auto [rows, cols] = board.size;
  for (Vertex& vertex : vertices_) {
    vertex.neighbours.fill(size());
    for (const Cell move : kMoves) {
      const Cell cell{vertex.place / cols + move.row, vertex.place % cols + move.col};
      if (!is_inside({rows, cols}, cell)) continue;
      if (move.row != 0 && move.col != 0 && neighbours == Neighbours::kFour) continue;
      const int place = cell.row * cols + cell.col;
      for (auto next = first_vertex[place]; next < first_vertex[place + 1]; ++next)
        vertex.neighbours[vertex.degree++] = next;
    }
    if (!wildcards_first) continue;
    std::stable_partition(vertex.neighbours.begin(), vertex.neighbours.begin() + vertex.degree,
                          [&](std::uint16_t next) { return vertices_[next].spelling == 0; });
  }
}

void TileGraph::add_vertex(std::size_t place, std::string_view letters) {
  const auto spelling = std::ranges::find(spellings_, letters) - spellings_.begin();
  if (spelling == std::ssize(spellings_)) spellings_.push_back(letters);
  vertices_.push_back({static_cast<std::uint16_t>(place),
                       static_cast<std::uint16_t>(std::max<std::size_t>(letters.size(), 1)),
                       static_cast<std::uint16_t>(spelling),
                       static_cast<std::uint16_t>(size()),
                       0,
                       {}});
}

// Dynamic programming from the words' end.
std::uint64_t TileGraph::fit(std::span<const std::string_view> words, Side side) {
  const std::size_t length = words.front().size();

  viable_[side].resize(length * (size() + 1));
  for (std::size_t spelled = length; spelled-- > 0;) {
    match_spellings(words, side, spelled);
    WordSet* const out = viable(side, spelled);
    for (std::size_t vertex = 0; vertex < size(); ++vertex) {
      const std::size_t after = spelled + vertices_[vertex].length;
      out[vertex] = matches_[vertices_[vertex].spelling];
      if (out[vertex] != 0 && after < length) out[vertex] &= viable_next_to(vertex, side, after);
    }
    out[size()] = 0;
  }
  return length * (size() / 4 + spellings_.size());
}

void TileGraph::match_spellings(std::span<const std::string_view> words, Side side,
                                std::size_t spelled) {
  const std::size_t length = words.front().size();
  const std::size_t place = side == kForwards ? spelled : length - 1 - spelled;
  std::array<WordSet, kNoLetter + 1> having{};
  for (std::size_t i = 0; i < words.size(); ++i)
    having[static_cast<Letter>(words[i][place])] |= WordSet{1} << i;

  matches_.assign(spellings_.size(), 0);
  matches_[0] = ~WordSet{0} >> (kSetWords - words.size());
  for (std::size_t spelling = 1; spelling < spellings_.size(); ++spelling) {
    const std::string_view letters = spellings_[spelling];
    if (spelled + letters.size() > length) continue;
    WordSet& matches = matches_[spelling];
    matches = having[static_cast<Letter>(side == kForwards ? letters.front() : letters.back())];
    const std::size_t first = side == kForwards ? place : place + 1 - letters.size();
    for (WordSet left = letters.size() > 1 ? matches : 0; left != 0; left &= left - 1) {
      if (words[std::countr_zero(left)].substr(first, letters.size()) != letters)
        matches ^= left & -left;
    }
  }
}

}  // namespace gridwalk::boggle
