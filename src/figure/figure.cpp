#include "figure/figure.h"

namespace tt::figure {

Figure::Figure(const Recipe& recipe) : settings_(recipe.settings), common_(recipe.common) {}

Figure::~Figure() = default;

Effect Figure::play_move(std::string moves) { return Effect().set("moves", std::move(moves)).go_to(last_step()); }

Effect Figure::offer_text(std::string file_name, Result<std::string> text) {
  if (!text) return Effect().say(text.error().message, Tone::Bad);
  return Effect().offer({std::move(file_name), std::move(*text)});
}

}  // namespace tt::figure
