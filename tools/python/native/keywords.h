// Python's keyword arguments as the program's options, so that both fronts read them with the same
// code. Needs the GIL.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/options/option.h"
#include "tools/python/native/objects.h"

namespace gridwalk::python {

// How Python spells an option: "min-words" is min_words.
std::string keyword_of_option(std::string_view name);

class Keywords {
 public:
  // None is as good as absent. Throws UsageError.
  Keywords(Options options, const py::dict& given);

  const Arguments& arguments() const { return arguments_; }

  // Calls `work` as a long call. A complaint about a file gets the keyword that named the file.
  void load(const std::function<void(const Arguments&)>& work) const;

 private:
  const Option& option_for(std::string_view keyword) const;
  void add(const Option& option, py::handle value);
  void add_file(const Option& option, py::handle value);

  Options options_;
  Arguments arguments_;
};

}  // namespace gridwalk::python
