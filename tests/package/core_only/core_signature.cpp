// Prints a kernel's signatures, as `gridwalk bench --json` has them: core_signature KERNEL
// It uses only core, so that it can be built for another architecture with none of our libraries.
#include <cinttypes>
#include <cstdio>
#include <string>

#include "core/bench/workloads.h"
#include "core/boggle/solver.h"
#include "core/regions/capturer.h"
#include "core/search/searcher.h"

namespace gridwalk {
namespace {

template <typename TextAt>
std::string json_list(std::size_t count, TextAt text_at) {
  std::string list = "[";
  for (std::size_t i = 0; i < count; ++i) list.append(i == 0 ? "" : ",").append(text_at(i));
  return list + "]";
}

std::string path_text(const std::vector<Cell>& path) {
  return json_list(path.size(), [&](std::size_t i) {
    return json_list(
        2, [&](std::size_t axis) { return std::to_string(axis == 0 ? path[i].row : path[i].col); });
  });
}

WordList seeded_list() {
  WordList list;
  for (const std::string& word : bench::seeded_words()) list.spellings.push_back(word);
  list.keys = list.spellings;
  return list;
}

class CoreAnswers {
 public:
  CoreAnswers(const bench::Workload& workload, const WordList& list, Kernel kernel)
      : workload_(workload),
        lexicon_(list, bench::workload_rules(workload.twist)),
        solver_(lexicon_, kernel),
        capturer_({}, kernel) {}

  // The one member of the result line.
  std::string member(bench::Question question) {
    question.board.append(kPadding, ' ');
    const GridView board{question.board.data(), workload_.size};
    if (workload_.asked == bench::Asked::kCaptured) {
      return R"("captured":)" + std::to_string(capturer_.capture(board).captured);
    }
    if (workload_.asked == bench::Asked::kFound) {
      searcher_.prepare(board);
      return searcher_.find(question.word) == search::Verdict::kFound ? R"("found":true)"
                                                                      : R"("found":false)";
    }
    if (workload_.asked == bench::Asked::kScore) {
      return R"("score":)" + std::to_string(solve(question, boggle::Detail::kScore).score);
    }
    if (workload_.asked == bench::Asked::kPaths) {
      const boggle::Answer answer = solve(question, boggle::Detail::kPaths);
      return R"("paths":)" +
             json_list(answer.count, [&](std::size_t i) { return path_text(answer.path(i)); });
    }
    const boggle::Answer answer = solve(question, boggle::Detail::kWords);
    return R"("words":)" + json_list(answer.count, [&](std::size_t i) {
             return std::string(1, '"').append(lexicon_.spelling(answer.words[i])).append(1, '"');
           });
  }

 private:
  boggle::Answer solve(const bench::Question& question, boggle::Detail detail) {
    boggle::Board board;
    board.size = workload_.size;
    for (const char cell : question.board) {
      if (cell == '/' || cell == ' ') continue;
      board.tiles.push_back(cell == '?' ? boggle::kWildcard : lexicon_.alphabet().letter(cell));
    }
    for (const char mark : question.bonus) {
      const auto times = [=](char twice, char thrice) -> std::uint8_t {
        return 1 + (mark == twice) + 2 * (mark == thrice);
      };
      if (mark != '/') board.bonuses.push_back({times('d', 't'), times('D', 'T')});
    }
    boggle::Answer answer;
    solver_.solve({&board, 1}, detail, {&answer, 1});
    return answer;
  }

  bench::Workload workload_;
  boggle::Lexicon lexicon_;
  boggle::Solver solver_;
  search::Searcher searcher_{{}};
  regions::Capturer capturer_;
};

void print_signatures(Kernel kernel) {
  const WordList list = seeded_list();
  bench::Signature of_run;
  for (std::size_t i = 0; i < bench::kWorkloads.size(); ++i) {
    CoreAnswers answers(bench::kWorkloads[i], list, kernel);
    bench::Signature own;
    for (const auto& question : bench::questions_of(bench::kWorkloads[i])) {
      const std::string line = std::string("{").append(answers.member(question)).append("}\n");
      own.add(line);
      if (i < bench::kWorkloadsInRunSignature) of_run.add(line);
    }
    std::printf("%016" PRIx64 "\n", own.value());
  }
  std::printf("%016" PRIx64 "\n", of_run.value());
}

}  // namespace
}  // namespace gridwalk

int main(int count, char** arguments) {
  const auto kernel = gridwalk::kernel_named(count == 2 ? arguments[1] : "");
  if (!kernel || !gridwalk::cpu_runs(*kernel)) return 2;
  gridwalk::print_signatures(*kernel);
}
