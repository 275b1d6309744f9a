// What the command line asked for. Each command reads the fields that it has options for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/campaign/campaign.h"

namespace lockstep::cli {

struct TurnRange {
  int first = 1;
  int last = 1;
};

struct Options {
  std::string game;
  std::vector<std::string> games;
  std::string file;
  std::vector<std::string> files;

  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  std::optional<int> jobs;
  std::optional<std::string> corpus;
  std::optional<std::string> format;
  std::optional<std::string> engine;
  std::optional<std::string> mutant;
  std::optional<std::string> html;
  std::optional<std::string> junit;
  bool json = false;
  std::optional<std::string> language;
  bool help = false;
  bool version = false;

  std::string rule;  // rules

  bool many = false;  // solve

  std::optional<std::uint64_t> count;  // gen
  std::optional<std::string> situation;

  std::optional<fuzz::Shard> shard;  // fuzz
  bool no_corpus = false;
  bool exhaustive = false;
  bool stats = false;
  bool no_health_check = false;
  std::optional<double> patience;
  std::optional<std::string> hosts;
  bool slurm = false;
  std::optional<std::uint64_t> shards;

  std::optional<std::string> board;  // debug
  std::optional<int> turn;
  std::optional<std::string> shortcut;
  bool no_debugger = false;

  std::optional<std::string> command;  // check
  std::optional<std::string> flags;
  std::vector<std::string> against;
  std::optional<std::string> validator;
  std::optional<std::string> generator;
  std::optional<std::string> input;
  std::optional<double> time_limit;
  std::optional<std::size_t> memory_limit;
  std::optional<std::string> save;
  bool watch = false;
  bool fresh = false;
  bool no_sanitize = false;
  bool unconfined = false;
  bool forgive_edits = false;

  bool require_all = false;  // corpus
  bool no_shipped = false;

  std::optional<TurnRange> turns;  // trace

  std::optional<std::string> shell;  // completion
  std::vector<std::string> words;

  /// Whether `fuzz` starts with the corpus.
  [[nodiscard]] bool plays_corpus() const { return !no_corpus && !exhaustive; }
};

}  // namespace lockstep::cli
