// The sanitizers' own hooks. In a program that was built with none, all of this does nothing.
#pragma once

namespace lockstep::os {

/// From now on the first report of any sanitizer goes to `file` and ends this process, whatever
/// the flags and the environment say of recovering. So does the stack of an abort. A brief report
/// may have only the sanitizer's name, since finding a stack's lines takes far longer than a game.
void end_at_sanitizer_report(int file, bool is_brief);

/// Makes LeakSanitizer report now. It otherwise waits for an orderly exit, which a worker never
/// has.
void look_for_leaks();

/// Whether this process has gone on after a report. UndefinedBehaviorSanitizer reports each place
/// once, so a process that is forked from now on would say nothing there.
bool has_survived_sanitizer_report();

}  // namespace lockstep::os
