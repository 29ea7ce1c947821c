#include "engine/io/text_stream.h"

#include <gtest/gtest.h>

#include "tests/engine/records/saved_files.h"

namespace gridwalk::saved {
namespace {

TEST(SmallFile, GivesEveryLineWithOneKindOfEnd) {
  const File file(as_gzip(as_utf16("a😀\r\n\r# b \rc")));
  EXPECT_EQ(read_small_file({file.path()}), "a😀\n\n# b \nc\n");
}

}  // namespace
}  // namespace gridwalk::saved
