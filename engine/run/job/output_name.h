// Compares an output's name with what will be written to it. Formats have the names of endings.
#pragma once

#include <optional>
#include <string>

namespace gridwalk {

// Nothing for a name such as "results" or "results.txt". It looks past .gz and .zst.
std::optional<std::string> format_promised_by(const std::string& path);

// Throws UsageError if the name promises another format; or only warns, if the user chose this one.
void check_output_name(const std::string& path, const std::string& format, bool is_chosen);

}  // namespace gridwalk
