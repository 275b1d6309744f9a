#include "fuzz/corpus/writer.h"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

void move_file(const fs::path& from, const fs::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0)
    fail("cannot rename {file}: {reason}", from.native(), last_error());
}

}  // namespace

CorpusWriter::CorpusWriter(const AnyGame& game, fs::path folder)
    : game_(game), folder_(std::move(folder)) {
  make_folders(folder_);
  lock_ = lock_for_writing(folder_);
  for (const fs::path found : file_names_in(folder_)) {
    if (found.native().starts_with('.') && found.extension() == kPending) {
      clear_unfinished(found.stem().native().substr(1));
    }
  }
  for (const Case& stored : load_locked_corpus(game, folder_).cases) {
    names_.emplace(identity_of(game.input, stored.board, stored.batch), stored.name);
  }
}

Saved CorpusWriter::save(const AnyBoard& board, std::string_view name,
                         std::span<const AnyBoard> batch,
                         const std::optional<std::string>& answer) {
  const std::string identity = identity_of(game_.input, board, batch);
  std::vector<std::string> replaced;
  for (auto [twin, end] = names_.equal_range(identity); twin != end; ++twin) {
    if (!fs::exists(file(twin->second, ".in"))) continue;
    const bool gives_way = is_machine_made(twin->second) && !is_machine_made(name);
    if (!gives_way) return {file(twin->second, ".in"), false};
    replaced.push_back(twin->second);
  }
  const std::string chosen = free_name(name);
  write(chosen, board, answer ? *answer : game_.oracle.answer(board), batch);
  for (const std::string& twin : replaced) remove(twin);
  names_.erase(identity);
  names_.emplace(identity, chosen);
  return {file(chosen, ".in"), true};
}

void CorpusWriter::remove(std::string_view name) {
  if (!fs::exists(file(name, ".in"))) return;
  move_file(file(name, ".in"), folder_ / pending_name(name));
  clear_unfinished(name);
}

fs::path CorpusWriter::file(std::string_view name, std::string_view ending) const {
  return folder_ / fmt::format("{}{}", name, ending);
}

std::string CorpusWriter::free_name(std::string_view wanted) {
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::any_of(std::array{".in", ".out", ".batch"}, [&](const char* ending) {
      return fs::exists(fs::symlink_status(file(name, ending)));
    });
  };
  std::string name(wanted);
  int& number = last_numbers_.try_emplace(name, 1).first->second;
  while (is_taken(name)) name = fmt::format("{}-{}", wanted, ++number);
  return name;
}

void CorpusWriter::write(std::string_view name, const AnyBoard& board, const std::string& answer,
                         std::span<const AnyBoard> batch) const {
  try {
    write_file_durably(folder_ / pending_name(name), game_.input.write(board));
    write_file_durably(file(name, ".out"), answer + '\n');
    if (!batch.empty()) write_file_durably(file(name, ".batch"), write_boards(game_.input, batch));
    move_file(folder_ / pending_name(name), file(name, ".in"));
  } catch (const Error& error) {
    clear_unfinished(name);
    fail("cannot save the case {name}: {reason}", name, error.what());
  }
}

void CorpusWriter::clear_unfinished(std::string_view name) const {
  std::error_code error;
  for (const char* ending : {".out", ".batch"}) {
    if (!error && !fs::exists(file(name, ".in"))) fs::remove(file(name, ending), error);
  }
  if (!error) fs::remove(folder_ / pending_name(name), error);
}

std::string finding_name(const Input& input, const AnyBoard& board, std::string_view what) {
  return fmt::format("{}{}-{}", kFoundPrefix, what, fingerprint(input.write(board)).substr(0, 6));
}

Saved save_finding(const AnyGame& game, const Case& found, const fs::path& root,
                   std::string& why_not_there) {
  const auto save_under = [&](const fs::path& folder) {
    return CorpusWriter(game, folder / game.name)
        .save(found.board, found.name, found.batch, found.answer);
  };
  try {
    return save_under(root);
  } catch (const std::runtime_error& error) {
    const std::optional<fs::path> data = user_folder("XDG_DATA_HOME", ".local/share");
    if (!data) throw;
    why_not_there = error.what();
    return save_under(*data / "corpus");
  }
}

std::string case_name_for(const fs::path& file) {
  std::string name = shortened(printable_line(file.stem().native()), 100);
  std::ranges::replace_if(name, [](char c) { return contains(" \\%*?\"<>|:", {&c, 1}); }, '-');
  // The prefix would let `corpus minimize` drop it, and a leading dot would hide it.
  while (name.starts_with(kGrownPrefix) || name.starts_with('.') || name.starts_with('-')) {
    name.erase(0, name.starts_with(kGrownPrefix) ? kGrownPrefix.size() : 1);
  }
  return name.empty() ? "case" : name;
}

}  // namespace lockstep::fuzz
