#include "engine/base/unicode.h"

#include <gtest/gtest.h>
#include <utf8proc.h>

#include <cstdlib>

#include "core/random.h"
#include "core/utf8.h"

namespace gridwalk {
namespace {

std::string nfc_all_at_once(const std::string& text) {
  utf8proc_uint8_t* const bytes =
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()));
  std::string composed(reinterpret_cast<const char*>(bytes));
  std::free(bytes);
  return composed;
}

TEST(Unicode, EveryCharacterThatSkipsNormalisingNeedsNone) {
  for (char32_t point = 1; point < 0xd800; ++point) {
    std::string text = "a";
    append_code_point(text, point);
    ASSERT_TRUE(!is_surely_nfc(text) || nfc_all_at_once(text) == text) << text;
  }
}

TEST(Unicode, NormalisingInStretchesIsNormalisingAllAtOnce) {
  constexpr std::u32string_view kPoints =
      U"ae/éи\u0301\u0306\u0323\u0344\u1100\u1161\u11a8가\u212b\u0390\u0958😀";
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int i = random.between(0, 8); i > 0; --i) append_code_point(text, random.pick(kPoints));
    ASSERT_EQ(to_nfc(text), nfc_all_at_once(text)) << text;
  }
}

TEST(Unicode, LowerCaseKeepsAFinalSigma) {
  EXPECT_EQ(to_lower("ΣΟΦΟΣ"), "σοφος");
  EXPECT_EQ(to_lower("CAFE\u0301 КОТ"), "café кот");
}

TEST(Unicode, KeysFoldEachLetterToOneLetter) {
  EXPECT_EQ(match_key("Σσς", false), "σσσ");
  EXPECT_EQ(match_key("ẞß", false), "ßß");
  EXPECT_EQ(match_key("Iı", false), "iı");
  EXPECT_EQ(match_key("E\u0301", false), "é");
}

TEST(Unicode, FoldingAccentsLeavesOtherScriptsWhole) {
  EXPECT_EQ(match_key("ÉñŁøq\u0301ё", true), "enloqе");
  EXPECT_EQ(match_key("한कि", true), "한कि");
}

TEST(Unicode, LettersIncludeMarks) {
  for (const char32_t point : std::u32string_view(U"aZéж字\u0301")) EXPECT_TRUE(is_letter(point));
  for (const char32_t point : std::u32string_view(U"1@[ ×😀")) EXPECT_FALSE(is_letter(point));
}

}  // namespace
}  // namespace gridwalk
