#include "check/mend/propose/propose.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/interrupt.h"
#include "base/sort_stably.h"
#include "check/mend/propose/drafts.h"

namespace lockstep::check {
namespace {

/// Code that was misread, as with a macro that opens a block, may give changes that cross.
bool is_in_order(std::vector<Change> changes) {
  std::ranges::sort(changes);
  std::size_t reached = 0;
  return std::ranges::all_of(changes, [&](const Change& change) {
    return std::exchange(reached, change.end) <= change.start && change.start <= change.end;
  });
}

/// Adds an edit that makes all of these, unless they get in each other's way.
void add_together(std::span<const Edit* const> parts, double share, std::vector<Edit>& edits) {
  Edit whole{{}, parts.front()->line, parts.front()->likelihood * share, parts.front()->host};
  for (const Edit* part : parts) {
    if (overlap(whole, *part)) return;
    whole.changes.insert(whole.changes.end(), part->changes.begin(), part->changes.end());
  }
  if (parts.size() > 1) edits.push_back(std::move(whole));
}

/// A slip is often made for the row and again for the column, or copied with the code around it.
std::vector<Edit> repeated(const Code& code, const std::vector<Edit>& edits) {
  constexpr double kLeastLikelihood = .06;
  constexpr std::size_t kContext = 4;  // Bytes on each side.
  const std::string_view text = code.text();
  std::map<std::string, std::vector<const Edit*>> same_change;
  std::map<std::string, std::vector<const Edit*>> same_context;
  for (const Edit& edit : edits) {
    if (edit.likelihood < kLeastLikelihood) continue;
    std::string change;
    std::string context;
    for (const auto& [start, end, new_text] : edit.changes) {
      change += std::string(text.substr(start, end - start)) + '\0' + new_text + '\0';
      const std::size_t from = start - std::min(start, kContext);
      context += text.substr(from, end + kContext - from);
    }
    same_change[change].push_back(&edit);
    same_context[change + context].push_back(&edit);
  }
  std::vector<Edit> more;
  for (const auto& entry : same_context) add_together(entry.second, .6, more);
  for (const auto& entry : same_change) {
    const std::span<const Edit* const> all(entry.second);
    add_together(all, .2, more);
    for (std::size_t i = 1; i < all.size(); ++i) {
      if (all[i]->line - all[i - 1]->line <= 1) add_together(all.subspan(i - 1, 2), .9, more);
    }
  }
  return more;
}

}  // namespace

std::vector<Edit> propose_edits(const Code& code) {
  Drafts drafts(code);
  for (const Statement& statement : code.statements()) {
    throw_if_interrupted();
    if (statement.parent == nullptr || statement.kind == Construct::label ||
        statement.kind == Construct::type)
      continue;
    drafts.turn_to(statement);
    if (statement.kind != Construct::function) {
      for (const auto draft : {draft_signs, draft_numbers, draft_names, draft_order, draft_flow})
        draft(drafts, statement);
    }
    draft_omissions(drafts, statement);
  }
  std::vector<Edit> edits = std::move(drafts.edits);
  std::ranges::move(repeated(code, edits), std::back_inserter(edits));
  sort_stably(edits, &Edit::likelihood, std::greater());
  std::set<std::vector<Change>> seen;
  std::erase_if(edits, [&](const Edit& edit) {
    return !is_in_order(edit.changes) || !seen.insert(edit.changes).second;
  });
  return edits;
}

}  // namespace lockstep::check
