// Links, as `puzzle?query`. They pass through every setting's parser, and then the figure is composed.
#include "input.h"
#include "puzzles/table/puzzles.h"
#include "scene/stage.h"

using namespace tt;
using fuzz::require;

namespace {

/// False if the figure is still at work. Requests to the solver are left unanswered.
bool open(scene::Stage& stage, std::string_view query) {
  stage.set_surroundings({.width = 400, .height = 400});
  stage.session().open(query);
  for (int slice = 0; slice < 3; ++slice) {
    if (!stage.session().work()) return true;
  }
  return false;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view link = trim(fuzz::as_text(data, size));
  const std::string_view name = link.substr(0, link.find('?'));
  const figure::Puzzle* puzzle = figure::find_puzzle(name);
  if (puzzle == nullptr || name.size() == link.size()) return -1;
  const std::string_view query = link.substr(name.size() + 1);
  if (const auto settings = Settings::from_query(query); fuzz::succeeded(settings)) {
    require(Settings::from_query(settings->query()) == *settings, "settings survive a link");
    const auto options = puzzle->schema.decode(*settings);
    const Settings encoded = options ? puzzle->schema.encode(*options) : Settings();
    const auto again = puzzle->schema.decode(encoded);
    require(again && puzzle->schema.encode(*again) == encoded, "options survive the codec");
  }

  scene::Stage stage(*puzzle);
  // Large puzzles are legal, but too slow to keep in the corpus.
  if (!open(stage, query)) return -1;
  stage.picture({stage.session().moment().step});
  if (!stage.session().ready()) return 0;
  scene::Stage again(*puzzle);
  open(again, stage.session().link().query());
  require(again.session().error() == nullptr, "a figure's own link opens");
  require(!again.session().ready() || again.session().moment().step == stage.session().moment().step,
          "a link reopens the same step");
  return 0;
}
