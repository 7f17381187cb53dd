// Cuts lines into fields, as people type them and as spreadsheets save them.
#include <array>

#include "base/json.h"
#include "formats/plain/table.h"

namespace tt::formats {
namespace {

class RowCutter {
 public:
  RowCutter(char separator, bool json_strings, Draft& draft)
      : separator_(separator), json_strings_(json_strings), draft_(draft), text_(draft.text()) {
    table_.separator = separator;
    table_.text_start = text_.data();
  }

  Result<Table> cut() {
    while (!text_.empty()) {
      const int rows = table_.size();
      if (!cut_simple_row()) TT_ENSURE(cut_row());
      if (table_.size() == rows || table_.size() % Table::kSampleRows != 0) continue;
      if (table_.size() == Table::kSampleRows)
        table_.expect_more(text_.data() - draft_.text().data(), draft_.text().size());
      TT_ENSURE(draft_.check_limits(table_.size() - kMostVertices));
    }
    return std::move(table_);
  }

 private:
  /// Nearly every row of a large file has fields of plain letters and digits, perhaps in quotes, with one separator
  /// between them. False if this one has not.
  [[gnu::noinline]] bool cut_simple_row() {
    constexpr std::size_t kMostFields = 8;
    const auto is_plain = [](char c) { return is_digit(c) || is_letter(c) || c == '_' || c == '.'; };
    std::array<std::string_view, kMostFields> fields;
    std::string_view rest = text_;
    for (std::size_t count = 0; count < kMostFields && !rest.empty();) {
      const bool quoted = take_prefix(rest, "\"");
      const std::string_view field = take_while(rest, [&](char c) { return is_plain(c) || (quoted && c == ' '); });
      if (field.empty() || field.front() == ' ' || field.back() == ' ') return false;
      if ((quoted && !take_prefix(rest, "\"")) || rest.empty()) return false;
      fields[count++] = field;
      const char next = take(rest, 1)[0];
      if (next == separator_) continue;
      if (next != '\n') return false;
      for (const std::string_view kept : std::span(fields).first(count)) table_.add_field(kept);
      table_.end_row(std::exchange(text_, rest).data());
      return true;
    }
    return false;
  }

  [[gnu::noinline]] Result<void> cut_row() {
    skip_padding();
    const char* start = text_.data();
    fields_.clear();
    const std::string_view whole_line = text_.substr(0, text_.find('\n'));
    if (is_comment() || (!json_strings_ && (is_rule(whole_line) || is_row_count(whole_line)))) {
      take_line(text_);
      return {};
    }
    while (!text_.empty() && text_[0] != '\n') {
      TT_ENSURE(take_field());
      skip_padding();
    }
    take(text_, 1);
    if (std::ranges::all_of(fields_, is_blank)) return {};
    for (const std::string_view field : fields_) table_.add_field(field);
    table_.end_row(start);
    return {};
  }

  /// The "(3 rows)" of a database, and the "[3 rows x 2 columns]" of a data frame.
  static bool is_row_count(std::string_view line) {
    return line.size() > 6 && (line[0] == '(' || line[0] == '[') && is_digit(line[1]) && line.contains(" rows");
  }

  bool by_spaces() const { return separator_ == ' '; }
  bool is_comment() const {
    // In a spreadsheet's rows, "#1" and "#tag" are names.
    const bool mark = text_.starts_with('#') || text_.starts_with('%') || text_.starts_with("//");
    if (!mark || by_spaces()) return mark;
    const std::string_view line = text_.substr(0, text_.find('\n'));
    return !line.contains(separator_) || line.substr(0, 3).contains(' ');
  }

  void skip_padding() {
    take_while(text_, [&](char c) { return is_space(c) && c != '\n' && (by_spaces() || c != separator_); });
  }

  Result<void> take_field() {
    if (by_spaces() && !fields_.empty() && (text_[0] == '{' || text_.starts_with("# "))) {
      // NetworkX writes an edge's attributes as a dictionary.
      if (text_[0] == '{' && !text_.starts_with("{}")) draft_.ignore("weight");
      take(text_, text_.find('\n'));
      return {};
    }
    std::string_view field;
    if (text_[0] == '"') {
      TT_TRY(field, take_quoted());
      skip_padding();
      if (!by_spaces() && !text_.empty() && text_[0] != '\n' && text_[0] != separator_) {
        return draft_.error(text_.data(), tr("a quote inside a quoted name must be doubled"));
      }
    } else {
      field = take_bare();
    }
    if (!is_blank(field) || !by_spaces()) fields_.push_back(field);
    if (!by_spaces() && take_prefix(text_, {&separator_, 1})) {
      skip_padding();
      if (text_.empty() || text_[0] == '\n') fields_.emplace_back();
    }
    return {};
  }

  std::string_view take_bare() {
    const auto ends_field = [&](char c) { return by_spaces() ? is_space(c) : c == '\n' || c == separator_; };
    if (text_[0] == '\'' || text_[0] == '\xE2' || text_[0] == '(') {
      const std::size_t length = enclosed_length(text_);
      const std::size_t quote = text_[0] == '(' ? 0 : text_[0] == '\'' ? 1 : 3;
      if (length > 0 && (length == text_.size() || ends_field(text_[length])) &&
          !text_.substr(0, length).contains('\n')) {
        return take(text_, length).substr(quote, length - 2 * quote);
      }
    }
    std::string_view field = trim(take_while(text_, [&](char c) { return !ends_field(c); }));
    if (!json_strings_ && by_spaces() && (field.ends_with(';') || field.ends_with(','))) field.remove_suffix(1);
    return field.empty() ? std::string_view() : field;
  }

  Result<std::string_view> take_quoted() {
    const char* start = text_.data();
    if (json_strings_) {
      if (auto name = take_json_string(text_)) return table_.keep(std::move(*name));
      return draft_.error(start, tr("the name in quotes that starts here is not a JSON string"));
    }
    std::size_t end = text_.find('"', 1);
    bool doubled = false;
    for (; end != kNowhere && text_.substr(end).starts_with("\"\""); doubled = true) end = text_.find('"', end + 2);
    if (end == kNowhere) return draft_.error(start, tr("the quote that starts here is never closed"));
    const std::string_view inside = trim(take(text_, end + 1).substr(1, end - 1));
    if (!doubled) return inside.empty() ? std::string_view() : inside;
    std::string name;
    for (std::size_t i = 0; i < inside.size(); i += inside[i] == '"' ? 2 : 1) name += inside[i];
    return table_.keep(std::move(name));
  }

  char separator_;
  bool json_strings_;
  Draft& draft_;
  std::string_view text_;
  std::vector<std::string_view> fields_;
  Table table_;
};

}  // namespace

Result<Table> cut_rows(char separator, bool json_strings, Draft& draft) {
  return RowCutter(separator, json_strings, draft).cut();
}

}  // namespace tt::formats
