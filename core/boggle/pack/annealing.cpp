#include "core/boggle/pack/annealing.h"

#include <algorithm>
#include <iterator>

namespace gridwalk::pack {
namespace {

// The board always has the copies of each face that the words demand.
class Annealing {
 public:
  Annealing(Attempt& attempt, const Ground<64>& ground, const Demand& demand)
      : attempt_(attempt),
        ground_(ground),
        demand_(demand),
        random_(attempt.random),
        faces_(attempt.shape.size.cells()),
        has_(demand.copies.size()),
        copies_(demand.copies.size()),
        breaks_(attempt.words.size()),
        paths_(attempt.words.size()) {}

  bool run() {
    scatter();
    const std::uint64_t steps = attempt_.budget.left();
    while (!attempt_.budget.spent()) {
      if (total_ == 0 && finish()) return true;
      change(bearable_breaks(steps));
    }
    return false;
  }

 private:
  using Set = Ground<64>::Set;

  std::size_t bearable_breaks(std::uint64_t steps) {
    // In ten thousand, the chance that a change may add one more break.
    constexpr std::uint64_t kHot = 400;
    constexpr std::uint64_t kCold = 50;
    const std::uint64_t chance = kCold + attempt_.budget.left() / (steps / (kHot - kCold) + 1);
    std::size_t breaks = 0;
    while (random_.below(10'000) < chance) ++breaks;
    return breaks;
  }

  void scatter() {
    std::vector<Face> bag;
    for (const Face face : demand_.faces) bag.insert(bag.end(), demand_.copies[face], face);
    while (bag.size() < attempt_.shape.cells.size()) {
      bag.push_back(random_.pick(random_.pick(attempt_.words)));
    }
    random_.shuffle(bag);
    copies_[kBlankFace] = bag.size();
    for (std::size_t i = 0; i < bag.size(); ++i) put(attempt_.shape.cells[i], bag[i]);
    for (std::size_t n = 0; n < breaks_.size(); ++n) total_ += breaks_[n] = breaks_in(n);
  }

  void put(std::size_t cell, Face face) {
    has_[faces_[cell]].reset(cell);
    --copies_[faces_[cell]];
    faces_[cell] = face;
    has_[face].set(cell);
    ++copies_[face];
  }

  // How often a walk that spells the word must jump. One that only reuses a cell counts as one.
  std::size_t breaks_in(std::size_t n) {
    const Word& word = attempt_.words[n];
    attempt_.budget.spend(word.size());
    std::size_t breaks = 0;
    Set reached = has_[word[0]];
    for (std::size_t i = 1; i < word.size(); ++i) {
      reached = ground_.beside(reached) & has_[word[i]];
      breaks += reached.none() ? 1 : 0;
      reached = reached.none() ? has_[word[i]] : reached;
    }
    return breaks > 0 || trace(n) ? breaks : 1;
  }

  bool trace(std::size_t n) {
    return ground_.trace(attempt_.words[n], has_, paths_[n], attempt_.budget);
  }

  // Gives a cell another face, mostly one that a neighbour must touch. The face is either new, or
  // swapped with another cell's.
  void change(std::size_t bearable) {
    attempt_.budget.spend(16);
    std::size_t cell = random_.pick(attempt_.shape.cells);
    Face face = random_.pick(random_.pick(attempt_.words));
    const std::vector<Face>& partners = demand_.partners[faces_[cell]];
    if (random_.below(4) > 0 && !partners.empty() && ground_.around(cell).any()) {
      face = random_.pick(partners);
      cell = Ground<64>::any_of(ground_.around(cell), random_);
    }
    const Face old = faces_[cell];
    if (face == old) return;
    const bool swaps = copies_[old] == demand_.copies[old] || random_.below(2) == 0;
    const std::size_t other = swaps ? Ground<64>::any_of(has_[face], random_) : cell;
    put(other, old);
    put(cell, face);
    if (keeps(old, face, bearable)) return;
    put(other, face);
    put(cell, old);
  }

  // Counts anew the breaks of the words that have either face, unless they grow by too many.
  bool keeps(Face one, Face other, std::size_t bearable) {
    touched_.clear();
    std::ranges::set_union(demand_.words_with[one], demand_.words_with[other],
                           std::back_inserter(touched_));
    std::size_t before = 0;
    for (const std::size_t n : touched_) before += breaks_[n];
    new_breaks_.clear();
    std::size_t after = 0;
    for (const std::size_t n : touched_) {
      after += new_breaks_.emplace_back(breaks_in(n));
      if (after > before + bearable) return false;
    }
    for (std::size_t i = 0; i < touched_.size(); ++i) breaks_[touched_[i]] = new_breaks_[i];
    total_ = total_ - before + after;
    return true;
  }

  bool finish() {
    for (std::size_t n = 0; n < paths_.size(); ++n) {
      if (!trace(n)) return false;
    }
    return attempt_.finish(paths_);
  }

  Attempt& attempt_;
  const Ground<64>& ground_;
  const Demand& demand_;
  Random& random_;
  std::vector<Face> faces_;
  std::vector<Set> has_;             // by face
  std::vector<std::size_t> copies_;  // by face
  std::vector<std::size_t> breaks_;  // by word
  std::size_t total_ = 0;
  std::vector<Path> paths_;
  std::vector<std::size_t> touched_;
  std::vector<std::size_t> new_breaks_;
};

}  // namespace

bool anneal_words(Attempt& attempt, const Ground<64>& ground, const Demand& demand) {
  return Annealing(attempt, ground, demand).run();
}

}  // namespace gridwalk::pack
