// What the zstd program can write is read, or refused as something that no retry will mend.
#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using ZstdInput = testing_support::ProgramTest;

// From a pipe zstd cannot know the length, so it asks for the whole window.
TEST_F(ZstdInput, IsReadWithALongWindow) {
  for (const std::string window : {"28", "29", "31"}) {
    output_of("pack() { zstd --long=" + window +
              "; }; echo cat/xxs | pack >boards; echo cats | pack >list");
    EXPECT_EQ(output_of("gridwalk boggle boards --dict list --fields words"),
              "{\"words\":[\"cats\"]}\n");
  }
}

TEST_F(ZstdInput, IsRefusedIfItNeedsADictionary) {
  output_of(
      "zstd --train -B200 words.txt --maxdict 4096 -o shared; echo XX/XX | zstd -D shared >in");
  expect_refusal("gridwalk regions in", "cannot unpack in: it needs the dictionary");
}

}  // namespace
}  // namespace gridwalk
