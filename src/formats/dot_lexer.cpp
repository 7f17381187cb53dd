#include "formats/dot_lexer.h"

#include <utility>

namespace tt::formats {
namespace {

constexpr bool is_name_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || (c & 0x80) != 0;
}

}  // namespace

void DotLexer::skip_comments() {
  while (true) {
    skip_spaces(rest_);
    if (rest_.empty() || (rest_[0] != '#' && rest_[0] != '/' && rest_[0] != '\xC2')) return;
    if (rest_.starts_with('#') || rest_.starts_with("//")) {
      take_line(rest_);
    } else if (const std::size_t end = rest_.starts_with("/*") ? rest_.find("*/", 2) : kNowhere; end != kNowhere) {
      take(rest_, end + 2);
    } else if (!take_prefix(rest_, "\u00A0")) {
      return;
    }
  }
}

/// Strings joined by + are one. Graphviz shows `\\` as one backslash, so it is read as one.
DotLexer::Kind DotLexer::take_quoted() {
  // Nearly every string is a plain part of the text, which saves a copy.
  const std::string_view whole = std::exchange(rest_, rest_.substr(1));
  value_ = take_while(rest_, [](char c) { return c != '"' && c != '\\'; });
  if (take_prefix(rest_, "\"") && (skip_comments(), !rest_.starts_with('+'))) return Kind::Quoted;
  rest_ = whole;
  unescaped_.clear();
  while (take_prefix(rest_, "\"")) {
    while (true) {
      unescaped_ += take_while(rest_, [](char c) { return c != '"' && c != '\\'; });
      if (rest_.empty()) return Kind::Unclosed;
      if (take(rest_, 1) == "\"") break;
      if (rest_.starts_with('"') || rest_.starts_with('\\')) {
        unescaped_ += take(rest_, 1);
      } else if (!take_prefix(rest_, "\n")) {
        unescaped_ += '\\';
      }
    }
    skip_comments();
    if (!take_prefix(rest_, "+")) break;
    skip_comments();
  }
  value_ = unescaped_;
  return Kind::Quoted;
}

DotLexer::Kind DotLexer::take_html() {
  take(rest_, 1);
  int depth = 1;
  value_ = take_while(rest_, [&](char c) { return (depth += c == '<' ? 1 : c == '>' ? -1 : 0) > 0; });
  return take_prefix(rest_, ">") ? Kind::Quoted : Kind::Unclosed;
}

void DotLexer::advance() {
  skip_comments();
  where_ = rest_.data();
  if (rest_.empty()) {
    kind_ = Kind::End;
  } else if (rest_[0] == '"') {
    kind_ = take_quoted();
  } else if (rest_[0] == '<') {
    kind_ = take_html();
  } else if (rest_.starts_with("/*")) {
    kind_ = Kind::Unclosed;
  } else if (rest_.starts_with("--") || rest_.starts_with("->")) {
    kind_ = Kind::Symbol;
    value_ = take(rest_, 2);
  } else {
    const bool negative = rest_.size() > 1 && rest_[0] == '-' && (is_digit(rest_[1]) || rest_[1] == '.');
    kind_ = negative || is_name_character(rest_[0]) ? Kind::Word : Kind::Symbol;
    std::size_t length = 1;
    while (kind_ == Kind::Word && length < rest_.size() && is_name_character(rest_[length])) ++length;
    value_ = take(rest_, length);
  }
}

}  // namespace tt::formats
