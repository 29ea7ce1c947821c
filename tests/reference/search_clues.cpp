#include "tests/reference/search_clues.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/reference/search_reference.h"

namespace gridwalk::reference {
namespace {

using Cells = std::set<int>;

class ClueFinder {
 public:
  ClueFinder(const std::vector<std::string>& rows, std::string word)
      : rows_(rows), word_(std::move(word)), cols_(static_cast<int>(rows[0].size())) {
    for (const std::string& row : rows) board_ += row;
    beside_.resize(board_.size());
    for (int a = 0; a < cells(); ++a) {
      for (int b = 0; b < cells(); ++b) {
        if (std::abs(a / cols_ - b / cols_) + std::abs(a % cols_ - b % cols_) == 1)
          beside_[a].push_back(b);
      }
    }
  }

  Clues all() {
    count_letters();
    count_repeats();
    for (const int letters : {2, 3, 5}) count_pieces(letters);
    for (const int memory : {0, 2, 4, 6}) walk(memory);
    for (const int quarters : {2, 3}) try_ends(quarters);
    clues_["greedy, forwards"] = greedy_reach(word_);
    clues_["greedy, backwards"] = greedy_reach({word_.rbegin(), word_.rend()});
    return clues_;
  }

 private:
  // The last cells of a walk, and how many walks end so.
  using Walks = std::map<std::u32string, double>;

  int cells() const { return static_cast<int>(board_.size()); }
  int length() const { return static_cast<int>(word_.size()); }

  // On the whole board, and on its two colours, which a path must alternate.
  void count_letters() {
    std::map<char, int> spare;
    for (const char letter : board_) ++spare[letter];
    for (const char letter : word_) --spare[letter];
    const auto least = [](const auto& counts) {
      return std::ranges::min_element(counts, {}, [](auto entry) { return entry.second; })->second;
    };
    clues_["letters, fewest spare"] = least(spare);
    clues_["letters, spare for each of the word's"] = 0;
    for (const char letter : word_)
      clues_["letters, spare for each of the word's"] += spare[letter];
    std::vector<int> by_start;
    for (const int start : {0, 1}) {
      std::map<std::pair<char, int>, int> coloured;
      for (int at = 0; at < cells(); ++at) ++coloured[{board_[at], (at / cols_ + at % cols_) % 2}];
      for (int i = 0; i < length(); ++i) --coloured[{word_[i], (start + i) % 2}];
      by_start.push_back(least(coloured));
    }
    clues_["letters, fewest spare of a colour"] = std::ranges::max(by_start);
    clues_["letters, first on the board"] = std::ranges::count(board_, word_.front());
    clues_["letters, last on the board"] = std::ranges::count(board_, word_.back());
  }

  void count_repeats() {
    clues_["repeats, different letters"] = std::set(word_.begin(), word_.end()).size();
    for (int gap = 1; gap < length(); ++gap) {
      double repeats = 0;
      for (int i = gap; i < length(); ++i) repeats += word_[i] == word_[i - gap] ? 1 : 0;
      clues_["repeats, at a gap of " + std::to_string(gap)] = repeats;
      clues_[gap % 2 == 0 ? "repeats, at even gaps" : "repeats, at odd gaps"] += repeats;
      for (int i = gap + 1; i < length() && gap % 2 == 0; ++i) {
        const bool again = word_.compare(i - 1, 2, word_, i - 1 - gap, 2) == 0;
        const bool turned = word_[i] == word_[i - gap] && word_[i - 1] == word_[i - gap + 1];
        clues_["repeats, of pairs"] += again || turned ? 1 : 0;
      }
    }
  }

  // How often each piece of the word lies on the board, beside how often the word needs it.
  void count_pieces(int letters) {
    const std::string name =
        letters == 2 ? "pairs, " : "pieces of " + std::to_string(letters) + ", ";
    std::map<std::string, int> needed;
    for (int i = 0; i + letters <= length(); ++i) {
      const std::string piece = word_.substr(i, letters);
      ++needed[std::min(piece, std::string(piece.rbegin(), piece.rend()))];
    }
    clues_[name + "fewest spare"] = HUGE_VAL;
    for (const auto& [piece, times] : needed) {
      const double there = count_of(walks_of(piece, letters).back());
      clues_[name + "fewest spare"] = std::min(clues_[name + "fewest spare"], there - times);
      clues_[name + "plenty"] += times * std::log1p(there);
    }
  }

  // For each letter, the walks that reach it and avoid the `memory` cells before each step.
  std::vector<Walks> walks_of(const std::string& word, std::size_t memory) const {
    std::vector<Walks> walks(word.size());
    for (int at = 0; at < cells(); ++at) {
      if (board_[at] == word[0]) walks[0][std::u32string(1, at)] = 1;
    }
    for (std::size_t i = 1; i < word.size(); ++i) {
      for (const auto& [recent, count] : walks[i - 1]) {
        for (const auto& next : steps_from(recent, word[i], memory)) walks[i][next] += count;
      }
    }
    return walks;
  }

  std::vector<std::u32string> steps_from(const std::u32string& recent, char letter,
                                         std::size_t memory) const {
    std::vector<std::u32string> steps;
    for (const char32_t next : beside_[recent.back()]) {
      if (board_[next] != letter || recent.find(next) != std::u32string::npos) continue;
      steps.push_back(recent.substr(recent.size() < memory ? 0 : 1) + next);
    }
    return steps;
  }

  static double count_of(const Walks& walks) {
    double total = 0;
    for (const auto& [recent, count] : walks) total += count;
    return total;
  }

  void walk(int memory) {
    const std::string name = "walks, memory " + std::to_string(memory) + ": ";
    std::vector<Walks> walks = walks_of(word_, memory);
    clues_[name + "any"] = walks.back().empty() ? 0 : 1;
    clues_[name + "how many"] = std::log1p(count_of(walks.back()));
    if (memory <= 4) weigh_visits(walks, memory);
    if (memory > 2) return;
    std::vector<Cells> choices(word_.size());
    for (int i = length() - 1; i >= 0; --i) {
      std::erase_if(walks[i], [&](const auto& entry) {
        const auto goes_on = [&](const auto& next) { return walks[i + 1].contains(next); };
        return i + 1 < length() &&
               std::ranges::none_of(steps_from(entry.first, word_[i + 1], memory), goes_on);
      });
      for (const auto& [recent, count] : walks[i]) choices[i].insert(recent.back());
    }
    weigh_choices("choices, memory " + std::to_string(memory) + ": ", choices);
  }

  // How the mean walk spreads over the board.
  void weigh_visits(const std::vector<Walks>& walks, int memory) {
    const double all = std::max(1.0, count_of(walks.back()));
    std::vector<double> visits(cells());
    std::vector<double> unvisited(cells(), 1);
    std::vector<Walks> onward(word_.size());
    for (int i = length() - 1; i >= 0; --i) {
      std::map<int, double> shares;
      for (const auto& [recent, count] : walks[i]) {
        double& ways = onward[i][recent] = i + 1 == length() ? 1 : 0;
        if (i + 1 < length()) {
          for (const auto& next : steps_from(recent, word_[i + 1], memory))
            ways += onward[i + 1][next];
        }
        shares[recent.back()] += count * ways / all;
      }
      for (const auto& [at, share] : shares) {
        visits[at] += share;
        unvisited[at] *= 1 - share;
      }
    }
    const std::string name = "crowding, memory " + std::to_string(memory) + ": ";
    clues_[name + "most"] = std::ranges::max(visits);
    for (int at = 0; at < cells(); ++at) {
      clues_[name + "excess"] += std::max(0.0, visits[at] - 1);
      clues_[name + "cover"] += 1 - unvisited[at];
    }
  }

  // `choices` are the cells that each letter has on a whole walk.
  void weigh_choices(const std::string& name, const std::vector<Cells>& choices) {
    Cells used;
    for (const Cells& some : choices) {
      used.insert(some.begin(), some.end());
      clues_[name + "in all"] += static_cast<double>(some.size());
      clues_[name + "forced"] += some.size() == 1 ? 1 : 0;
    }
    clues_[name + "cells"] = static_cast<double>(used.size());
    std::map<int, int> letter_on;
    for (int i = 0; i < length(); ++i) {
      Cells tried;
      clues_[name + "letters that get a cell"] += seat(i, choices, letter_on, tried) ? 1 : 0;
    }
    clues_[name + "none is left without"] = survives_elimination(choices) ? 1 : 0;
  }

  static bool seat(int letter, const std::vector<Cells>& choices, std::map<int, int>& letter_on,
                   Cells& tried) {
    for (const int at : choices[letter]) {
      if (!tried.insert(at).second) continue;
      if (letter_on.contains(at) && !seat(letter_on[at], choices, letter_on, tried)) continue;
      letter_on[at] = letter;
      return true;
    }
    return false;
  }

  // A letter with one choice takes it from the others, which may cut off more.
  bool survives_elimination(std::vector<Cells> choices) const {
    const auto is_cut_off = [&](int i, int at) {
      const auto touches = [&](int other) {
        return other < 0 || other == length() || std::ranges::any_of(beside_[at], [&](int to) {
                 return choices[other].contains(to);
               });
      };
      for (int other = 0; other < length(); ++other) {
        if (other != i && choices[other].size() == 1 && choices[other].contains(at)) return true;
      }
      return !touches(i - 1) || !touches(i + 1);
    };
    for (std::size_t removed = 1; removed > 0;) {
      removed = 0;
      for (int i = 0; i < length(); ++i) {
        removed += std::erase_if(choices[i], [&](int at) { return is_cut_off(i, at); });
      }
    }
    return !choices[0].empty();
  }

  void try_ends(int quarters) {
    const int letters = length() * quarters / 4;
    for (const std::string& part : {word_.substr(0, letters), word_.substr(length() - letters)}) {
      clues_["ends, " + std::to_string(quarters) + " quarters long"] +=
          word_on_board(rows_, part) ? 1 : 0;
    }
  }

  // From every start, always by the first step that is free.
  double greedy_reach(const std::string& word) const {
    std::size_t furthest = 0;
    for (int start = 0; start < cells(); ++start) {
      if (board_[start] != word[0]) continue;
      std::u32string path(1, start);
      while (path.size() < word.size()) {
        const auto steps = steps_from(path, word[path.size()], word.size());
        if (steps.empty()) break;
        path = steps.front();
      }
      furthest = std::max(furthest, path.size());
    }
    return static_cast<double>(furthest);
  }

  std::vector<std::string> rows_;
  std::string word_;
  int cols_;
  std::string board_;
  std::vector<std::vector<int>> beside_;
  Clues clues_;
};

}  // namespace

Clues clues_of(const std::vector<std::string>& rows, const std::string& word) {
  return ClueFinder(rows, word).all();
}

}  // namespace gridwalk::reference
