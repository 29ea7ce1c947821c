// Reads a reply as the libraries of models store it: as text, a chat, a message or its parts.
#pragma once

#include <string>
#include <string_view>

#include "engine/records/value.h"

namespace gridwalk {

struct ChatReply {
  std::string text;        // of the model's last message, less its parts that are thinking
  bool is_broken = false;  // that is not valid text, which is the model's doing
  std::string_view error;  // of a value in which no message of the model's can be found
};

ChatReply read_reply(const Value& given);

}  // namespace gridwalk
