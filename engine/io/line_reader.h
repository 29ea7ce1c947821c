// The lines of a text file, whatever its compression, encoding and line ends. One thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace gridwalk {

class TextStream;

class LineReader {
 public:
  // "-" is standard input. Throws UsageError for a file that cannot be read.
  explicit LineReader(const std::string& path);
  ~LineReader();

  // Sets `line` to the next line, blank or not, in valid UTF-8 and without its end. The view lasts
  // until the next call. Throws IoError for a damaged file and UsageError for a line past the
  // limit.
  bool next(std::string_view& line);

  // Of the last line given, from 1.
  std::uint64_t line_number() const;

 private:
  std::unique_ptr<TextStream> text_;
};

// The whole of a file of settings, such as rules or dice, with each line ended by LF.
// Throws UsageError, also past 1 MiB.
std::string read_small_file(const std::string& path);

}  // namespace gridwalk
