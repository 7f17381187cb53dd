// Prints the TypeScript side of the requests (solver/api.h).
#include <cstdio>

#include "solver/api.h"

namespace {

using namespace tt;
using namespace tt::solver;

template <class Value>
std::string type_of();

template <class Member>
std::string member_text(const std::string& name) {
  if constexpr (kIsOptional<Member>) {
    return cat(name, "?: ", type_of<typename Member::value_type>(), "; ");
  } else {
    return cat(name, ": ", type_of<Member>(), "; ");
  }
}

template <class... Members>
std::string object_of(std::string_view names, std::type_identity<std::tuple<const Members&...>> /*members*/) {
  std::string text;
  ((text += member_text<Members>(take_member_name(names))), ...);
  return cat("{ ", text, '}');
}

template <class... Alternatives>
std::string union_of(std::type_identity<std::variant<Alternatives...>> /*variant*/) {
  return cat('(', join(Texts{type_of<Alternatives>()...}, " | "), ')');
}

/// It mirrors write_json.
template <class Value>
std::string type_of() {
  if constexpr (std::is_same_v<Value, bool>) {
    return "boolean";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return "number";
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return "string";
  } else if constexpr (std::is_same_v<Value, RawJson>) {
    return "unknown";
  } else if constexpr (std::is_same_v<Value, Settings>) {
    return "Record<string, string>";
  } else if constexpr (requires { Value::kWords; }) {
    const auto keywords = words(Value::kWords);
    return cat("(\"", join(Texts(keywords.begin() + Value::kFirstUsed, keywords.end()), "\" | \""), "\")");
  } else if constexpr (requires { std::variant_size<Value>::value; }) {
    return union_of(std::type_identity<Value>());
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    return cat('[', join(Texts(std::tuple_size_v<Value>, type_of<typename Value::value_type>()), ", "), ']');
  } else if constexpr (std::ranges::range<Value>) {
    return cat(type_of<std::ranges::range_value_t<Value>>(), "[]");
  } else {
    return object_of(Value::kMembers, std::type_identity<decltype(Value().members())>());
  }
}

template <class R>
std::string signature() {
  std::string gives = "never";
  if constexpr (requires(R::Out out) { Json{out.value, out.data}; }) gives = type_of<decltype(R::Out::value)>();
  return cat("  ", R::kName, ": { takes: \"", std::is_same_v<typename R::In, Settings> ? "settings" : "bytes",
             "\"; gives: ", gives, " };\n");
}

template <class... Requests>
std::string interface_of(std::string_view name, const std::tuple<Requests...>& /*requests*/) {
  return cat("export interface ", name, " {\n", signature<Requests>()..., "}\n");
}

template <class... Requests>
std::string names_of(const std::tuple<Requests...>& /*requests*/) {
  return json_text(std::array{Requests::kName...});
}

}  // namespace

int main() {
  const std::string text =
      cat("/** `gives` is the JSON of the reply. Where there is none, only C++ reads the reply. */\n",
          interface_of("SolverRequests", api::SolverRequests()), interface_of("PageRequests", api::PageRequests()),
          "export type SolverRequest = keyof SolverRequests;\n",
          "export type Request = SolverRequest | keyof PageRequests;\n",
          "/** In the order in which the module numbers them. */\n",
          "export const SOLVER_REQUESTS: readonly SolverRequest[] = ", names_of(api::SolverRequests()), ";\n",
          "export type Progress = ", type_of<api::Progress>(), ";\n", "export type Move = ", type_of<api::Move>(), ';');
  std::puts(text.c_str());
}
