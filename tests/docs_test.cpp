// Runs the commands of the manual. The `sh` blocks of a page run in order in one empty folder, and
// an `output` block holds what the block before it prints. A block must exit with 0, unless its
// fence names the codes that it may exit with, as in `sh exit=1` or `sh exit=0 exit=1`.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/support/sandbox.h"

namespace gridwalk {
namespace {

struct Block {
  std::string kind;
  std::vector<int> exit_codes;
  std::string text;
};

// An empty block, from the info string that follows its opening fence.
Block block_opened_by(const std::string& info) {
  Block block;
  std::istringstream words(info);
  words >> block.kind;
  for (std::string word; words >> word;) {
    if (word.starts_with("exit=")) block.exit_codes.push_back(std::stoi(word.substr(5)));
  }
  if (block.exit_codes.empty()) block.exit_codes.push_back(0);
  return block;
}

std::vector<Block> blocks_of(const std::string& page) {
  std::vector<Block> blocks;
  std::ifstream text(GRIDWALK_SOURCE "/" + page);
  for (std::string line; std::getline(text, line);) {
    if (!line.starts_with("```")) continue;
    Block& block = blocks.emplace_back(block_opened_by(line.substr(3)));
    while (std::getline(text, line) && line != "```") block.text += line + "\n";
  }
  return blocks;
}

std::vector<std::string> pages_with_commands() {
  std::vector<std::string> pages{"README.md"};
  for (const auto& file : std::filesystem::recursive_directory_iterator(GRIDWALK_SOURCE "/docs")) {
    if (file.path().extension() == ".md")
      pages.push_back(file.path().lexically_relative(GRIDWALK_SOURCE));
  }
  std::erase_if(pages, [](const std::string& page) {
    const std::vector<Block> blocks = blocks_of(page);
    return std::none_of(blocks.begin(), blocks.end(),
                        [](const Block& b) { return b.kind == "sh"; });
  });
  std::sort(pages.begin(), pages.end());
  return pages;
}

class Docs : public testing::TestWithParam<std::string> {};

TEST_P(Docs, CommandsWork) {
  const testing_support::Sandbox box;
  // The README runs the program from where tools/demo builds it.
  std::filesystem::create_directory(box.path("build"));
  std::filesystem::create_symlink(GRIDWALK_PROGRAM, box.path("build/gridwalk"));
  testing_support::Ran ran;
  for (const Block& block : blocks_of(GetParam())) {
    if (block.kind == "output") {
      EXPECT_EQ(ran.out, block.text);
    } else if (block.kind == "sh") {
      ran = box.run("set -eo pipefail\n" + block.text);
      ASSERT_THAT(block.exit_codes, testing::Contains(ran.exit_code)) << block.text << ran.log;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Docs, testing::ValuesIn(pages_with_commands()),
                         [](const auto& page) {
                           std::string name = std::filesystem::path(page.param).stem();
                           // gtest aborts on a name with a hyphen.
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace gridwalk
