// Each prints a Markdown table, as the docs hold it.
#pragma once

namespace lockstep::measure {

/// How soon uniform boards, the generator and the guided search find each mutant.
void search();
/// How small and how fast `fuzz --mutant --no-corpus` ends.
void shrinking();
/// How often the diagnosis names the right rule.
void diagnosis();
/// Warm against fresh processes, and the time to a shrunk finding.
void check();
/// What `fuzz` costs beside the reference alone, and how it and `solve --many` scale.
void harness();

}  // namespace lockstep::measure
