#include "schema/member.h"

#include <algorithm>

namespace tt::schema {

Result<void> allow_bytes(std::string_view setting, std::string_view text, std::size_t most) {
  if (text.size() <= most) return {};
  return limit_error(tr("{setting} may have at most {most} bytes of text.", setting, most));
}

Result<void> read_value(const Row& row, const SharedText& text, bool& value) {
  const std::string word = lower(text.trimmed());
  // HTML and XHTML write a flag as closed="closed".
  value = word.empty() || word == "true" || word == "1" || word == row.name;
  if (value || word == "false" || word == "0") return {};
  return bad_setting(row.name, text.trimmed(), tr("empty, true, 1, false or 0"));
}

Result<void> read_value(const Row& row, const SharedText& text, int& value) {
  const auto number = parse_integer(text.trimmed());
  if (!number || *number < row.least || *number > row.most) {
    return bad_setting(row.name, text.trimmed(), tr("a whole number from {least} to {most}", row.least, row.most));
  }
  value = static_cast<int>(*number);
  return {};
}

Result<void> read_value(const Row& row, const SharedText& text, Seed& value) {
  value = parse_integer(text.trimmed());
  if (!value) return bad_setting(row.name, text.trimmed(), tr("a whole number of at most 18 digits"));
  return {};
}

Result<void> read_value(const Row& row, const SharedText& text, std::string& value) {
  if (row.type() != Type::Keyword) {
    if (row.most > 0) TT_ENSURE(allow_bytes(row.name, text.trimmed(), row.most));
    value = text.view();
    return {};
  }
  TT_TRY(const int index, read_keyword(row.name, text.trimmed(), row.values));
  value = keyword_at(index, row.values);
  return {};
}

Result<void> read_value(const Row& /*row*/, const SharedText& text, SharedText& value) {
  value = text;
  return {};
}

Result<void> read_value(const Row& row, const SharedText& text, Texts& value) {
  TT_TRY(Texts items, read_list(row.name, text.trimmed()));
  if (row.most > 0 && std::ssize(items) > row.most) {
    return limit_error(tr("{setting} may list at most {most} things.", row.name, row.most));
  }
  if (row.type() != Type::Keywords) {
    value = std::move(items);
    return {};
  }
  value.clear();
  // A framework may write an array with commas.
  for (const std::string listed = join(items, ","); const std::string_view item : split(listed, ',')) {
    if (trim(item).empty()) continue;
    TT_TRY(const int index, read_keyword(row.name, trim(item), row.values));
    const std::string_view keyword = keyword_at(index, row.values);
    if (std::ranges::find(value, keyword) == value.end()) value.emplace_back(keyword);
  }
  return {};
}

SharedText write_value(const Row& row, bool value) {
  if (row.type() == Type::Flag) return "";
  return value ? "true" : "false";
}

SharedText write_value(const Row& /*row*/, int value) { return cat(value); }
SharedText write_value(const Row& /*row*/, const Seed& value) { return cat(static_cast<std::int64_t>(*value)); }
SharedText write_value(const Row& /*row*/, const std::string& value) { return value; }
SharedText write_value(const Row& /*row*/, const SharedText& value) { return value; }
SharedText write_value(const Row& /*row*/, const Texts& value) { return list_text(value); }

}  // namespace tt::schema
