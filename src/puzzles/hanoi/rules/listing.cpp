#include "puzzles/hanoi/rules/listing.h"

#include "puzzles/hanoi/rules/listings/texts.h"

namespace tt::hanoi {

std::vector<CodeLine> listing(Program program, Language language, Form form) {
  const listings::Programs& programs = form == Form::Returns ? listings::returning() : listings::printing();
  const auto lines = [&](const listings::Translations& texts, std::string_view left_out) {
    return trace::tagged_lines<Site>(texts[static_cast<int>(language)], left_out);
  };
  switch (program) {
    case Program::ThreeCalls: return lines(programs.classic, "2");
    case Program::BaseZero: return lines(programs.classic, "bok");
    case Program::BaseOne: return lines(programs.classic, "zk");
    case Program::Cyclic: return lines(programs.restricted, "j");
    case Program::Adjacent: return lines(programs.restricted, "c");
    case Program::FrameStewart: return lines(programs.frame_stewart, "");
    case Program::AnyPosition: return lines(programs.any_position, "");
    case Program::Improvised: break;
  }
  return {};
}

}  // namespace tt::hanoi
