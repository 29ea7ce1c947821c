#include "engine/puzzles/regions/batch_solver.h"
#include "engine/solving/caller_records.h"
#include "engine/solving/solver_pool.h"

namespace gridwalk {
namespace {

class RegionsCaller {
 public:
  RegionsResult capture(std::string_view text) {
    const Record& record = input_.record(text);
    const std::string_view error = record.error.empty() ? board_.capture(record) : record.error;
    if (!error.empty()) return {std::string(error), {}, 0};
    RegionsResult result{{}, std::string(board_.result()), board_.captured()};
    if (record.size.rows == 1) result.result += '/';
    return result;
  }

 private:
  CallerInput input_{Puzzle::kRegions};
  RegionsBoard board_{{}, best_kernel()};
};

SolverPool<RegionsCaller>& regions_callers() {
  static SolverPool<RegionsCaller> pool;
  return pool;
}

}  // namespace

RegionsResult capture_regions(std::string_view board) {
  RegionsResult result;
  regions_callers().lend([&](RegionsCaller& caller) { result = caller.capture(board); });
  return result;
}

std::vector<RegionsResult> capture_regions(std::span<const std::string> boards, int threads) {
  return regions_callers().answer_all<RegionsResult>(
      boards, threads, [](RegionsCaller& caller, auto some, RegionsResult* results) {
        for (const std::string& board : some) *results++ = caller.capture(board);
      });
}

}  // namespace gridwalk
