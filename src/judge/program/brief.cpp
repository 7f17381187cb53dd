#include "judge/program/brief.h"

#include "judge/program/json_reading.h"

namespace tt::trace {

Brief read_brief(std::string_view json) {
  const JsonObject brief(json);
  const std::string answer = string_in(brief["answer"]);
  return {.shown = yyjson_get_bool(brief["shown"]),
          .accepts_printed = answer != "returned",
          .accepts_returned = answer != "printed",
          .strict = yyjson_get_bool(brief["strict"]),
          .called = yyjson_get_bool(brief["called"]),
          .made_up_input = yyjson_get_bool(brief["madeUpInput"]),
          .size = list_of(brief["size"], yyjson_get_int),
          .expect = string_in(brief["expect"]),
          .note = string_in(brief["note"]),
          .cause = string_in(yyjson_obj_get(brief["cause"], "text")),
          .cause_line = yyjson_get_int(yyjson_obj_get(brief["cause"], "line"))};
}

}  // namespace tt::trace
