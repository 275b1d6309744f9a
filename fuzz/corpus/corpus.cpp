#include "fuzz/corpus/corpus.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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
    throw_if_interrupted();
    const std::string in = name + ".in";
    const std::string out = name + ".out";
    if (!present.contains(in) && present.contains(pending_name(name))) continue;
    try {
      for (const std::string& half : {in, out}) {
        if (!present.contains(half)) fail("{file} is missing", half);
      }
      Case stored{name, parse_board(game.input, read(in), in, &game.oracle),
                  single_spaced(to_utf8(read(out)))};
      if (const std::string batch = name + ".batch"; present.contains(batch)) {
        stored.batch = parse_boards(game.input, read(batch), batch);
      }
      corpus.cases.push_back(std::move(stored));
    } catch (const Error& error) {
      corpus.broken.push_back({name, error.what()});
    }
  }
  return corpus;
}

Descriptor locked(Descriptor file, int mode) {
  while (flock(file.number(), mode) != 0 && errno == EINTR) throw_if_interrupted();
  return file;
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
  for (const Case& shipped : corpus.cases)
    known.insert(identity_of(game.input, shipped.board, shipped.batch) + shipped.answer);
  Corpus own = load_corpus(game, root / game.name);
  for (Case& stored : own.cases) {
    if (!known.contains(identity_of(game.input, stored.board, stored.batch) + stored.answer)) {
      corpus.cases.push_back(std::move(stored));
    }
  }
  corpus.broken.insert(corpus.broken.end(), own.broken.begin(), own.broken.end());
  return corpus;
}

std::vector<AnyBoard> boards_by_weight(const Input& input, const Corpus& corpus) {
  std::multimap<Weight, AnyBoard> sorted;
  for (const Case& stored : corpus.cases) {
    throw_if_interrupted();
    sorted.emplace(weigh(input, stored.board), stored.board);
  }
  std::vector<AnyBoard> boards;
  for (auto& [weight, board] : sorted) boards.push_back(std::move(board));
  return boards;
}

std::string identity_of(const Input& input, const AnyBoard& board,
                        std::span<const AnyBoard> batch) {
  return input.write(board) + write_boards(input, batch);
}

Corpus load_corpus(const AnyGame& game, const fs::path& folder) {
  if (!is_folder(folder)) return {};
  // A reader makes no file. With none to lock it reads, and again if a writer came meanwhile.
  const fs::path lock_file = folder / kLockFile;
  const auto can_lock = [&] { return access(lock_file.c_str(), R_OK) == 0; };
  if (!can_lock()) {
    Corpus corpus = load_locked_corpus(game, folder);
    if (!can_lock()) return corpus;
  }
  const Descriptor held = locked(Descriptor::open(lock_file, O_RDONLY), LOCK_SH);
  return load_locked_corpus(game, folder);
}

Descriptor lock_for_writing(const fs::path& folder) {
  const fs::path lock_file = folder / kLockFile;
  // A copy of the folder may have a lock file that is only its owner's to write. Everywhere but on
  // NFS, reading it is enough.
  const bool is_anothers = access(lock_file.c_str(), W_OK) != 0 && errno == EACCES;
  Descriptor file =
      Descriptor::open(lock_file, (is_anothers ? O_RDONLY : O_RDWR | O_CREAT) | O_NOFOLLOW);
  fchmod(file.number(), 0666);  // For all who share the folder. It fails unless the file is ours.
  return locked(std::move(file), LOCK_EX);
}

std::vector<std::string> file_names_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename());
  return names;
}

Corpus load_locked_corpus(const AnyGame& game, const fs::path& folder) {
  return assemble(game, file_names_in(folder), [&](const std::string& name) {
    if (std::error_code ignored; !fs::is_regular_file(folder / name, ignored)) {
      fail("{file} is not a file", name);
    }
    return read_file(folder / name, name.ends_with(".batch") ? kMaxBatchBytes : kMaxBoardBytes);
  });
}

std::string pending_name(std::string_view name) { return fmt::format(".{}{}", name, kPending); }

}  // namespace lockstep::fuzz
