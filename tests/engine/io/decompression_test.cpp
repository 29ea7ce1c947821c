// What the zstd program can write is read, or refused as something that no retry will mend.
#include <set>

#include "engine/base/errors.h"
#include "engine/io/compression.h"
#include "tests/engine/records/saved_files.h"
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

TEST(ZstdDamage, ShowsAtTheSamePlaceWhateverIsAskedForAtATime) {
  Random random(1);
  std::string text(600'000, 0);
  for (char& byte : text) byte = random.pick(std::string_view("XO/\n"));
  std::string packed = saved::as_zstd(text);
  packed.replace(packed.size() / 2, packed.size() / 4, packed.size() / 4, '\xff');
  std::set<std::size_t> lengths;
  for (const std::size_t size : {1000, 1 << 16, 1 << 20}) {
    const auto source = unpack_as("zstd", std::make_unique<MemorySource>(packed), "in");
    std::string piece(size, 0);
    std::size_t length = 0;
    EXPECT_THROW(while (const std::size_t got = source->read(piece.data(), size)) length += got,
                 IoError);
    lengths.insert(length);
  }
  EXPECT_THAT(lengths, testing::ElementsAre(testing::Ge(200'000U)));
}

}  // namespace
}  // namespace gridwalk
