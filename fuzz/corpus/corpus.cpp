#include "fuzz/corpus/corpus.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/embedded.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "fuzz/shrink/shrink.h"
#include "fuzz/text/board_reader.h"

namespace lockstep::fuzz {
namespace {

// A case is two files, and no system call makes or removes two at once. So NAME.in is the last to
// come and the first to go, and while it is away it lies beside NAME.out as .NAME.pending. That
// tells an unfinished write, which is passed over, from a case that has lost its half.
constexpr std::string_view kPending = ".pending";

std::string marker_name(std::string_view name) { return fmt::format(".{}{}", name, kPending); }

/// Holds flock(2) on a folder. Where the file system has no locks, we go on without.
Descriptor lock(const fs::path& folder, int mode) {
  Descriptor held = Descriptor::open(folder, O_RDONLY | O_DIRECTORY);
  while (flock(held.number(), mode) != 0 && errno == EINTR) throw_if_interrupted();
  return held;
}

void move_file(const fs::path& from, const fs::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0)
    fail("cannot rename {file}: {reason}", from.native(), last_error());
}

Corpus assemble(const AnyGame& game, const std::vector<std::string>& files,
                const std::function<std::string(const std::string&)>& read) {
  const std::set<std::string> present(files.begin(), files.end());
  std::set<std::string> names;
  for (const fs::path file : files) {
    const bool is_half = file.extension() == ".in" || file.extension() == ".out";
    if (is_half && !file.native().starts_with('.')) names.insert(file.stem());
  }
  Corpus corpus;
  for (const std::string& name : names) {
    const std::string in = name + ".in";
    const std::string out = name + ".out";
    if (!present.contains(in) && present.contains(marker_name(name))) continue;
    try {
      for (const std::string& half : {in, out}) {
        if (!present.contains(half)) fail("{file} is missing", half);
      }
      corpus.cases.push_back(
          {name, parse_board(game, read(in), in), single_spaced(to_utf8(read(out)))});
    } catch (const Error& error) {
      corpus.broken.push_back({name, error.what()});
    }
  }
  return corpus;
}

}  // namespace

Corpus shipped_corpus(const AnyGame& game) {
  const std::string folder = game.name + "/";
  std::vector<std::string> files;
  for (const EmbeddedFile& file : game.embedded_corpus) {
    if (file.path.starts_with(folder)) files.emplace_back(file.path.substr(folder.size()));
  }
  return assemble(game, files, [&](const std::string& file) {
    return std::string(find_embedded(game.embedded_corpus, folder + file));
  });
}

Corpus combined_corpus(const AnyGame& game, const fs::path& root) {
  Corpus corpus = shipped_corpus(game);
  std::set<std::string> known;
  for (const Case& shipped : corpus.cases) known.insert(game.write(shipped.board) + shipped.answer);
  Corpus own = CorpusFolder(game, root).load();
  for (Case& stored : own.cases) {
    if (!known.contains(game.write(stored.board) + stored.answer)) {
      corpus.cases.push_back(std::move(stored));
    }
  }
  corpus.broken.insert(corpus.broken.end(), own.broken.begin(), own.broken.end());
  return corpus;
}

std::vector<AnyBoard> boards_by_weight(const AnyGame& game, const Corpus& corpus) {
  std::multimap<Weight, AnyBoard> sorted;
  for (const Case& stored : corpus.cases) sorted.emplace(weigh(game, stored.board), stored.board);
  std::vector<AnyBoard> boards;
  for (auto& [weight, board] : sorted) boards.push_back(std::move(board));
  return boards;
}

CorpusFolder::CorpusFolder(const AnyGame& game, const fs::path& root)
    : game_(game), folder_(root / game.name) {}

Corpus CorpusFolder::load() const {
  if (std::error_code ignored; !fs::is_directory(folder_, ignored)) return {};
  const Descriptor held = lock(folder_, LOCK_SH);
  return load_unlocked();
}

CorpusFolder::Saved CorpusFolder::save(const AnyBoard& board, std::string_view name) const {
  make_folders(folder_);
  const Descriptor held = lock(folder_, LOCK_EX);
  clear_unfinished();
  const std::string text = game_.write(board);
  std::vector<std::string> replaced;
  for (const Case& stored : load_unlocked().cases) {
    if (game_.write(stored.board) != text) continue;
    const bool gives_way = stored.is_machine_made() && !name.starts_with(kGrownPrefix);
    if (!gives_way) return {file(stored.name, ".in"), false};
    replaced.push_back(stored.name);
  }
  const std::string chosen = free_name(name);
  write(chosen, board);
  for (const std::string& twin : replaced) remove_unlocked(twin);
  return {file(chosen, ".in"), true};
}

void CorpusFolder::remove(std::string_view name) const {
  const Descriptor held = lock(folder_, LOCK_EX);
  if (fs::exists(file(name, ".in"))) remove_unlocked(name);
}

fs::path CorpusFolder::file(std::string_view name, std::string_view ending) const {
  return folder_ / fmt::format("{}{}", name, ending);
}

fs::path CorpusFolder::marker(std::string_view name) const { return folder_ / marker_name(name); }

std::vector<std::string> CorpusFolder::file_names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder_)) {
    names.push_back(entry.path().filename());
  }
  return names;
}

Corpus CorpusFolder::load_unlocked() const {
  return assemble(game_, file_names(), [&](const std::string& name) {
    if (std::error_code ignored; !fs::is_regular_file(folder_ / name, ignored)) {
      fail("{file} is not a file", name);
    }
    return read_file(folder_ / name, kMaxBoardBytes);
  });
}

std::string CorpusFolder::free_name(std::string_view wanted) const {
  const auto is_taken = [&](const std::string& name) {
    return fs::exists(fs::symlink_status(file(name, ".in"))) ||
           fs::exists(fs::symlink_status(file(name, ".out")));
  };
  std::string name(wanted);
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", wanted, number);
  return name;
}

void CorpusFolder::write(std::string_view name, const AnyBoard& board) const {
  try {
    write_file_durably(marker(name), game_.write(board));
    write_file_durably(file(name, ".out"), right_answer(game_, board) + '\n');
    move_file(marker(name), file(name, ".in"));
  } catch (const Error& error) {
    clear_unfinished();
    fail("cannot save the case {name}: {reason}", name, error.what());
  }
}

void CorpusFolder::remove_unlocked(std::string_view name) const {
  move_file(file(name, ".in"), marker(name));
  clear_unfinished();
}

void CorpusFolder::clear_unfinished() const {
  for (const fs::path found : file_names()) {
    if (!found.native().starts_with('.') || found.extension() != kPending) continue;
    const std::string name = found.stem().native().substr(1);
    std::error_code error;
    if (!fs::exists(file(name, ".in"))) fs::remove(file(name, ".out"), error);
    if (!error) fs::remove(marker(name), error);
  }
}

std::string finding_name(const AnyGame& game, const AnyBoard& board, std::string_view what) {
  return fmt::format("{}{}-{}", kFoundPrefix, what, fingerprint(game.write(board)).substr(0, 6));
}

CorpusFolder::Saved save_finding(const AnyGame& game, const AnyBoard& board, std::string_view what,
                                 const fs::path& root, std::string& why_not_there) {
  const std::string name = finding_name(game, board, what);
  try {
    return CorpusFolder(game, root).save(board, name);
  } catch (const std::runtime_error& error) {
    const std::optional<fs::path> data = user_folder("XDG_DATA_HOME", ".local/share");
    if (!data) throw;
    why_not_there = error.what();
    return CorpusFolder(game, *data / "corpus").save(board, name);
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
