#pragma once

#include <yyjson.h>

#include <deque>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>

#include "formats/draft.h"

namespace tt::formats {

using JsonValue = yyjson_val*;
using Keys = std::initializer_list<std::string_view>;

/// A draft's text, parsed as JSON or else as a Python literal. It can say on which line a value stands.
class JsonText {
 public:
  explicit JsonText(Draft& draft) : draft_(draft) {}

  /// Gives the root, which lasts as long as this object.
  Result<JsonValue> parse();
  /// A string or a number as written; the tuple (0, 1) is "0,1". Nothing for other values.
  std::optional<std::string_view> name_of(JsonValue value);
  /// A pointer into the draft's text, at the value's first string or number.
  const char* where(JsonValue value) const;
  Failure error(JsonValue value, std::string_view problem) const { return draft_.error(where(value), problem); }

 private:
  yyjson_read_err parse_draft_text();

  Draft& draft_;
  /// Strings are unescaped in this copy, so each keeps its offset.
  std::string buffer_;
  std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document_{nullptr, yyjson_doc_free};
  std::deque<std::string> tuple_names_;
};

/// The items of an array, or the keys of an object.
std::vector<JsonValue> items_of(JsonValue container);
/// The value of the first of those keys that the object has, or null.
JsonValue member(JsonValue object, Keys keys);

/// Whether it is an object with nodes or links, and not a dictionary of neighbours.
bool is_node_link(JsonValue value);
Result<void> read_node_link(JsonValue root, JsonText& json, Draft& draft);

}  // namespace tt::formats
