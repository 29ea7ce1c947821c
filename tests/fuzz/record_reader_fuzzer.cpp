// Any bytes, as any puzzle's input: every good record keeps Record's promises, and the records
// depend neither on how the bytes arrive, nor on where they are cut into blocks or reading is
// resumed. The first two bytes choose the options.

#include <utf8proc.h>

#include <array>
#include <cstdlib>

#include "engine/base/errors.h"
#include "engine/records/record/cells.h"
#include "tests/engine/records/read_back.h"

namespace gridwalk {
namespace {

void require_of_records(bool holds) {
  if (!holds) std::abort();
}

InputOptions options_from(std::uint8_t first, std::uint8_t second) {
  InputOptions options = saved::options_for(static_cast<saved::Puzzle>(first % 3));
  if (first / 3 % 8 < 5) options.form = static_cast<InputForm>(first / 3 % 8);
  options.words_given = first >= 128;
  if (second % 4 == 1) options.size = Size{second / 4 % 4 + 1, second / 16 % 4 + 1};
  constexpr std::array kSymbols = {"", "10", "# ", "█·"};
  if (!options.cells.symbols.empty()) options.symbols = kSymbols[second / 64];
  return options;
}

bool is_utf8(std::string_view text) {
  for (utf8proc_int32_t point = 0; !text.empty();) {
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &point);
    if (length < 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

void check_promises(const Record& record, const CellSyntax& cells) {
  require_of_records(is_utf8(saved::summary_of(record)));
  if (!record.error.empty()) return;
  int rows = 0;
  for (std::string_view rest = record.board; !rest.empty(); ++rows) {
    const std::string_view row = rest.substr(0, rest.find('/'));
    require_of_records(count_cells(row, cells) == static_cast<std::size_t>(record.size.cols));
    rest.remove_prefix(std::min(row.size() + 1, rest.size()));
  }
  require_of_records(rows == record.size.rows && !record.board.ends_with('/'));
  require_of_records(record.plain ==
                     (record.board.size() == GridView{nullptr, record.size}.length()));
}

void check_reading(std::string_view bytes, const InputOptions& options) {
  const saved::File file(bytes);
  RecordReader reader({file.path()}, options);
  RecordParser parser(options);
  for (RawBatch batch; reader.read(batch, 7, 100);) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      check_promises(parser.parse(batch, i), options.cells);
    }
  }

  // What was read once without an exception must be read again without one.
  [&]() noexcept {  // NOLINT(bugprone-exception-escape)
    const auto records = saved::read_files({file.path()}, options);
    require_of_records(records ==
                       saved::read_resuming({file.path()}, options, records.size() / 3 + 1));
    for (const std::size_t block_bytes : {bytes.size() / 3 + 1, std::size_t{1000}}) {
      require_of_records(records ==
                         saved::read_in_blocks({file.path()}, options, block_bytes, 1, 3).records);
    }
    if (bytes.starts_with("\x1f\x8b") || bytes.starts_with("\x28\xb5") ||
        bytes.find("\x2a\x4d\x18") == 1)
      return;
    Random random(bytes.size());
    const saved::File dripped(saved::in_pieces(bytes, random, 9));
    require_of_records(records == saved::read_files({dripped.path()}, options, 2));
  }();
}

}  // namespace
}  // namespace gridwalk

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  try {
    gridwalk::check_reading({reinterpret_cast<const char*>(data) + 2, size - 2},
                            gridwalk::options_from(data[0], data[1]));
  } catch (const gridwalk::UsageError&) {
  } catch (const gridwalk::IoError&) {
  }
  return 0;
}
