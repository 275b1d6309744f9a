// A game's situations as tables: for each kind of moment, the signs to look for in it.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <lockstep/game.h>

namespace lockstep::fuzz {

template <class Moment>
struct Sign {
  const char* name;
  const char* rule;
  const char* description;  ///< Completes "boards where ...".
  bool (*shows)(const Moment&);
};

template <class Moment>
using Signs = std::vector<Sign<Moment>>;

/// Situations are numbered table by table.
template <class... Moments>
class SignBook {
 public:
  explicit SignBook(Signs<Moments>... tables) : tables_(std::move(tables)...) {}

  [[nodiscard]] std::vector<Topic> topics() const {
    std::vector<Topic> topics;
    const auto list = [&](const auto& table) {
      for (const auto& sign : table) topics.push_back({sign.name, sign.rule, sign.description});
    };
    (list(std::get<Signs<Moments>>(tables_)), ...);
    return topics;
  }

  [[nodiscard]] Sightings nothing_seen() const {
    return Sightings((std::get<Signs<Moments>>(tables_).size() + ...), kNever);
  }

  template <class Moment>
  void look(const Moment& moment, int turn, Sightings& sightings) const {
    std::size_t index = first_index<Moment>();
    for (const Sign<Moment>& sign : std::get<Signs<Moment>>(tables_)) {
      if (sightings[index] == kNever && sign.shows(moment)) sightings[index] = turn;
      ++index;
    }
  }

 private:
  template <class Moment>
  [[nodiscard]] std::size_t first_index() const {
    std::size_t index = 0;
    bool reached = false;
    ((reached = reached || std::is_same_v<Moment, Moments>,
      index += reached ? 0 : std::get<Signs<Moments>>(tables_).size()),
     ...);
    return index;
  }

  std::tuple<Signs<Moments>...> tables_;
};

}  // namespace lockstep::fuzz
