// Writing JSON, which is how results and state reach TypeScript.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/text.h"

namespace tt {

/// Puts in the commas: `json.open('{').key("discs").number(3).close('}').take()`.
class JsonWriter {
 public:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  JsonWriter& key(std::string_view name);
  JsonWriter& text(std::string_view value);
  JsonWriter& texts(const Texts& values);
  JsonWriter& number(double value);
  JsonWriter& flag(bool value) { return raw(value ? "true" : "false"); }
  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);
  std::string take() { return std::move(json_); }

 private:
  std::string json_;
};

/// Reads the JSON string at the start of `text`, and moves past it.
std::optional<std::string> take_json_string(std::string_view& text);

}  // namespace tt
