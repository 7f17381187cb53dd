// What web/run/inquiry.ts says about one run, beside its recording.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tt::trace {

struct Brief {
  /// A figure will show it, and needs the whole trace.
  bool shown = false;
  bool accepts_printed = true;
  bool accepts_returned = true;
  /// Only a solution of the question as it stands will do: no other size, no count and no yes.
  bool strict = false;
  /// We called one function, and the recording is of that call.
  bool called = false;
  /// Nobody gave any input, so the program got the size.
  bool made_up_input = false;
  /// In place of the question's own: the discs, or a board's width and height.
  std::vector<int> size;
  /// With no puzzle: the JSON of the value that it is to return or print, if there is one.
  std::string expect;
  /// A sentence for the summary, on how the program was run.
  std::string note;
  /// A cause that an experiment has confirmed, as a sentence; and its line.
  std::string cause;
  int cause_line = 0;
};

Brief read_brief(std::string_view json);

}  // namespace tt::trace
