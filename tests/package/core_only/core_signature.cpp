// Prints the signature of `gridwalk bench` using only core, so that it can be built for another
// architecture with none of our libraries.
#include <cinttypes>
#include <cstdio>

#include "core/bench/workloads.h"
#include "core/boggle/solver.h"
#include "core/regions/capturer.h"
#include "core/search/searcher.h"

namespace gridwalk {
namespace {

boggle::Lexicon seeded_lexicon() {
  WordList list;
  for (const std::string& word : bench::seeded_words()) list.spellings.push_back(word);
  list.keys = list.spellings;
  return {std::move(list), bench::workload_rules()};
}

class CoreAnswers {
 public:
  // The one member of the result line.
  std::string member(const bench::Workload& workload, bench::Question question) {
    question.board.append(kPadding, ' ');
    const GridView board{question.board.data(), workload.size};
    if (workload.asked == bench::Asked::kCaptured) {
      return R"("captured":)" + std::to_string(capturer_.capture(board).captured);
    }
    if (workload.asked == bench::Asked::kFound) {
      searcher_.prepare(board);
      return searcher_.find(question.word) == search::Verdict::kFound ? R"("found":true)"
                                                                      : R"("found":false)";
    }
    const boggle::Answer answer = solve(board);
    if (workload.asked == bench::Asked::kScore) return R"("score":)" + std::to_string(answer.score);
    std::string words;
    for (const boggle::WordId word : answer.words) {
      words.append(words.empty() ? "\"" : ",\"").append(lexicon_.spelling(word)).append("\"");
    }
    return R"("words":[)" + words + "]";
  }

 private:
  boggle::Answer solve(GridView text) {
    boggle::Board board;
    board.size = text.size;
    for (int row = 0; row < text.size.rows; ++row) {
      for (int col = 0; col < text.size.cols; ++col) {
        board.tiles.push_back(lexicon_.alphabet().letter(text.at({row, col})));
      }
    }
    boggle::Answer answer;
    solver_.solve({&board, 1}, boggle::Detail::kWords, {&answer, 1});
    return answer;
  }

  boggle::Lexicon lexicon_ = seeded_lexicon();
  boggle::Solver solver_{lexicon_, best_kernel()};
  search::Searcher searcher_{{}};
  regions::Capturer capturer_{{}, best_kernel()};
};

}  // namespace
}  // namespace gridwalk

int main() {
  gridwalk::CoreAnswers answers;
  gridwalk::bench::Signature signature;
  for (const auto& workload : gridwalk::bench::kWorkloads) {
    for (const auto& question : gridwalk::bench::questions_of(workload)) {
      signature.add(std::string("{").append(answers.member(workload, question)).append("}\n"));
    }
  }
  std::printf("%016" PRIx64 "\n", signature.value());
}
