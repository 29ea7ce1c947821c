// Each vector pass against a loop over bytes.

#include "engine/base/byte_scan.h"

#include <gtest/gtest.h>

#include <cctype>
#include <string>

#include "core/random.h"
#include "engine/records/record/plain_board.h"

namespace gridwalk {
namespace {

// Calls `check` on texts of `usual` bytes with a few others among them, and noise after their ends.
template <typename Check>
void for_scanned_texts(std::string_view usual, const Check& check) {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::size_t length = random.between(1, round % 100 == 0 ? 9000 : 100);
    std::string bytes;
    while (bytes.size() < length + kPadding) {
      const bool is_other = random.below(bytes.size() < length ? length : 2) == 0;
      bytes += is_other ? static_cast<char>(random.below(256)) : random.pick(usual);
    }
    check(std::string_view(bytes).substr(0, length));
  }
}

template <typename Wanted>
const char* first_byte_that(std::string_view text, const Wanted& is_wanted) {
  while (!text.empty() && !is_wanted(static_cast<unsigned char>(text[0]))) text.remove_prefix(1);
  return text.data();
}

TEST(ByteScan, FindsWhatALoopFinds) {
  for_scanned_texts("azAZ", [](std::string_view text) {
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    ASSERT_EQ(find_line_end(begin, end), first_byte_that(text, [](int c) { return c == '\n'; }));
    ASSERT_EQ(find_byte_to_decode(begin, end),
              first_byte_that(text, [](int c) { return c == '\r' || c > 127; }));
    ASSERT_EQ(find_string_stop(begin, end),
              first_byte_that(text, [](int c) { return c < 32 || c == '"' || c == '\\'; }));
    ASSERT_EQ(is_printable_ascii(text),
              first_byte_that(text, [](int c) { return c < 32 || c > 126; }) == end);

    const std::string_view letters(
        begin, first_byte_that({begin, 32}, [](int c) { return std::isalpha(c) == 0; }));
    ASSERT_EQ(measure_letters(begin).length, letters.size());
    ASSERT_EQ(measure_letters(begin).has_capital,
              letters.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string_view::npos);
  });
}

TEST(ByteScan, EndsAFlatObjectAtItsFirstBraceOutsideQuotes) {
  for_scanned_texts(R"(abcdefghijklmnopqrstuvwxyz:, """})", [](std::string_view text) {
    const std::size_t stop = text.find_first_of("{}[]\\|^_~\x7f\n", 1);
    const bool is_flat = stop != std::string_view::npos && text[stop] == '}' &&
                         std::count(text.begin() + 1, text.begin() + stop, '"') % 2 == 0;
    ASSERT_EQ(find_flat_object_end(text.data(), text.data() + text.size()),
              is_flat ? text.data() + stop + 1 : nullptr);
  });
}

TEST(ByteScan, CountsSlashesAndSeesOddBytes) {
  for (const std::string_view usual : {"XO/", "/"}) {
    for_scanned_texts(usual, [](std::string_view text) {
      const SlashCensus census = count_slashes(text, '!');
      ASSERT_EQ(census.slashes, std::count(text.begin(), text.end(), '/'));
      ASSERT_EQ(census.plain, first_byte_that(text, [](int c) {
                                return c < '!' || c > '~' || c == '[';
                              }) == text.data() + text.size());
    });
  }
}

TEST(ByteScan, APlainBoardIsEqualRowsWhateverTheGuess) {
  for (unsigned pattern = 2; pattern < 1U << 13; ++pattern) {
    std::string text;
    for (unsigned bits = pattern; bits > 1; bits >>= 1) text += (bits & 1) != 0 ? '/' : 'X';
    const std::string row = text.substr(0, text.find('/'));
    std::string equal_rows = row;
    int rows = 1;
    for (; equal_rows.size() < text.size(); ++rows) equal_rows += "/" + row;

    const std::string padded = text + std::string(kPadding, '/');
    Size size{2, static_cast<int>(pattern % 4)};
    const bool is_board = is_plain_board({padded.data(), text.size()}, '!', size);
    ASSERT_EQ(is_board, text == equal_rows && rows > 1 && !row.empty()) << text;
    ASSERT_TRUE(!is_board || size == (Size{rows, static_cast<int>(row.size())})) << text;
  }
}

}  // namespace
}  // namespace gridwalk
