// Reads the header of the CSV form, and checks its records against that. Pure functions.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/records/record/raw_batch.h"

namespace gridwalk {

// The columns of a line that names the board's column, or one of results if no board is needed, or
// a key if the records are requests.
std::optional<CsvColumns> read_csv_header(std::string_view line, const InputOptions& options);

// Of a record that has its board's column: whether it is an error line of earlier results.
bool is_error_line(const std::vector<CsvField>& fields, const CsvColumns& columns);

// What is wrong with a record that was split so, or nothing.
std::string fault_of_fields(CsvSplit split, const std::vector<CsvField>& fields,
                            const CsvColumns& columns, std::size_t fewest);

}  // namespace gridwalk
