#include "puzzles/hanoi/figure/listing.h"

#include "puzzles/hanoi/rules/listing.h"

namespace tt::figure {
namespace {

using Role = hanoi::AuthorListing::Role;

hanoi::AuthorListing author_of(const Options& options) {
  const SharedText& listing = options.get<hanoi::Way>().listing;
  return listing.blank() ? hanoi::AuthorListing() : hanoi::read_author_listing(listing.view());
}

}  // namespace

hanoi::Program recursion_of(const Options& options) {
  if (const auto given = options.get<hanoi::Way>().recursion) return *given;
  return author_of(options).recursion.value_or(hanoi::Program::ThreeCalls);
}

TowerListing::TowerListing(const Options& options, hanoi::Program program)
    : program_(program), author_(author_of(options)) {
  if (!author_.lines.empty() && program > hanoi::Program::BaseOne) {
    author_ = {.warnings = {tr("The listing is for a whole tower on three pegs, so another program is shown.")}};
  }
}

std::vector<CodeLine> TowerListing::lines(const Options& options, hanoi::Site running, hanoi::Site waiting) const {
  using enum CodeLine::Mark;
  std::vector<CodeLine> lines;
  for (const std::string& text : author_.lines) {
    const auto index = static_cast<int>(lines.size());
    lines.push_back({text, index == author_.line_of(running)   ? Running
                           : index == author_.line_of(waiting) ? Waiting
                                                               : None});
  }
  if (!lines.empty()) return lines;
  for (const auto& [text, site] : hanoi::listing(program_, *language(options), options.get<hanoi::Style>().form)) {
    lines.push_back({text, site == running ? Running : site == waiting ? Waiting : None});
  }
  return lines;
}

std::optional<trace::Language> TowerListing::language(const Options& options) const {
  if (!author_.lines.empty()) return std::nullopt;
  return trace::listed_as(options.get<ProgramText>().language.value_or(trace::Language::Haskell));
}

void TowerListing::rename(CallFace& face) const {
  if (!author_.function.empty()) face.name = author_.function;
  std::vector<Argument> arguments;
  for (const auto& [name, role] : author_.parameters) {
    if (role == Role::Other) continue;
    arguments.push_back(face.arguments[static_cast<int>(role)]);
    arguments.back().name = name;
  }
  if (!arguments.empty()) face.arguments = std::move(arguments);
}

std::string_view TowerListing::count_name() const {
  for (const auto& [name, role] : author_.parameters) {
    if (role == Role::Count) return name;
  }
  return "n";
}

}  // namespace tt::figure
