// What the tests of jobs share: a job made from a command line, and ways to judge what it leaves.
#pragma once

#include <gmock/gmock.h>

#include <array>
#include <string>

#include "engine/io/byte_source.h"
#include "tests/support/sandbox.h"
#include "tools/cli/command.h"

namespace gridwalk::testing_support {

// `line` is split at spaces. The job takes a checkpoint after every batch.
inline Job job_of(std::string_view line, const std::string& output) {
  std::vector<std::string> words = split(line, ' ');
  words.insert(words.end(), {"-o", output});
  CommandLine parsed(*take_command(words));
  parsed.parse(words);
  Job job = parsed.make_job();
  job.output.checkpoint_seconds = 0;
  return job;
}

inline std::string unpacked_text(std::string_view stored) {
  const TextSource source = open_text({"the output", stored}, {});
  std::string text;
  std::array<char, 1 << 16> piece{};
  while (const std::size_t size = source.bytes->read(piece.data(), piece.size())) {
    text.append(piece.data(), size);
  }
  return text;
}

inline testing::AssertionResult ended_with(const Ran& ran, int exit_code,
                                           std::string_view logged = "") {
  if (ran.exit_code == exit_code && ran.log.find(logged) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "exit code " << ran.exit_code << ", having logged:\n"
                                     << ran.log << ran.out.substr(0, 500);
}

inline std::uint64_t resumed_boards(const Sandbox& box, std::string_view report = "report") {
  return std::stoull(json_field(box.read(report), "resumed_boards"));
}

// Boards for `regions`, a line each, of which every hundredth is bad.
inline std::string some_boards(int count) {
  std::string text;
  for (int i = 1; i <= count; ++i) {
    std::string board = "XXXX/XXXX/XXXX/XXXX\n";
    for (int cell = 0; cell < 16; ++cell) {
      if ((i * 40'503U >> cell & 1) != 0) board[cell + cell / 4] = 'O';
    }
    text += i % 100 == 0 ? "XX/X\n" : board;
  }
  return text;
}

}  // namespace gridwalk::testing_support
