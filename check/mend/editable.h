// One build of a solution that can run with any of many edits.
//
// It is a warm program, as check/run/runner.h has them. For each board it reads the file `edit` in
// its working folder. The first line has the microseconds after which the run counts as endless.
// For a compiled language, the rest has the choices of check/mend/weave.h. For Python it has the
// edited program, with a zero byte before each statement of the top level, so that only those that
// have changed are compiled again.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/build/program.h"
#include "check/code/code.h"
#include "check/mend/weave.h"

namespace lockstep::check {

class Editable {
 public:
  /// The program must have `build_editable`, and outlive this. Throws CompileError if no part of
  /// the edits that were thought of lets it build.
  explicit Editable(const Program& program);

  [[nodiscard]] const Code& code() const { return code_; }
  [[nodiscard]] const Executable& executable() const { return executable_; }
  /// The likeliest first.
  [[nodiscard]] const std::vector<Edit>& edits() const { return edits_; }
  /// False if it runs the very text that an edit gives.
  [[nodiscard]] bool is_woven() const { return weave_.has_value(); }

  /// The text of the file `edit`. Nothing if this build cannot make that edit.
  [[nodiscard]] std::optional<std::string> request(const Edit& edit, double seconds) const;

 private:
  void build_woven(const Program& program);

  Code code_;
  std::vector<Edit> edits_;
  std::optional<Weave> weave_;
  std::vector<Change> separators_;
  Executable executable_;
};

/// Null if the program is too long for the search to pay, if an edit of it could do harm, or if
/// none of its edits build.
std::unique_ptr<Editable> make_editable(const Program& program);

}  // namespace lockstep::check
