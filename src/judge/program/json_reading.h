// Lenient reading of JSON: what is missing or of another type is empty.
#pragma once

#include <yyjson.h>

#include <memory>
#include <string>
#include <vector>

namespace tt::trace {

class JsonObject {
 public:
  explicit JsonObject(std::string_view json) : document_(yyjson_read(json.data(), json.size(), 0), yyjson_doc_free) {}

  yyjson_val* root() const { return yyjson_doc_get_root(document_.get()); }
  yyjson_val* operator[](const char* name) const { return yyjson_obj_get(root(), name); }

 private:
  std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document_;
};

inline std::string string_in(yyjson_val* value) {
  return yyjson_is_str(value) ? std::string(yyjson_get_str(value), yyjson_get_len(value)) : "";
}

template <class Read>
auto list_of(yyjson_val* list, Read read) {
  std::vector<decltype(read(list))> items;
  yyjson_arr_iter next = yyjson_arr_iter_with(list);
  while (yyjson_val* const item = yyjson_arr_iter_next(&next)) items.push_back(read(item));
  return items;
}

}  // namespace tt::trace
