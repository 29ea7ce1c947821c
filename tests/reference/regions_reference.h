// Surrounded Regions the slow, obvious way, to test against. Shares no code with core; no state.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace gridwalk::reference {

// Turns to 'X' every 'O' that no path of side-by-side 'O's joins to the border.
std::vector<std::string> capture_regions(const std::vector<std::string>& rows);

// Numbers in order, of which zero is open. One layer is a flat board.
struct Volume {
  int layers;
  int rows;
  int cols;
  std::vector<int> cells;
};

struct Hole {
  std::vector<int> cells;  // by their places
  std::set<int> walls;     // the numbers that it touches
};

// In the order of their first cells. A step goes along at most `connectivity` axes.
std::vector<Hole> holes_of(const Volume& volume, int connectivity);

}  // namespace gridwalk::reference
