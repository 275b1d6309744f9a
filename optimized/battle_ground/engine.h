// Battle Ground on a flat board with a border. A cell knows who is on it and the power of its best
// gun, so a step that changes no gun reads nothing else. Each pile is a sorted list that runs
// through the guns themselves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lockstep/games/battle_ground.h>

namespace lockstep::battle_ground::optimized {

class Engine {
 public:
  using Board = battle_ground::Board;

  explicit Engine(const Board& board);

  void play_turn();

  [[nodiscard]] bool over() const { return round_ == board_.rounds; }
  [[nodiscard]] std::vector<int> answer() const;
  [[nodiscard]] State state() const;

 private:
  /// From the top: the power, and 9 bits with the place where the gun began. No gun is 0.
  using GunKey = std::uint32_t;

  struct Fighter {
    unsigned place = 0;
    unsigned direction = 0;
    // His next step is worked out early, so that whether it starts a fight is known at once.
    unsigned next_place = 0;
    unsigned next_direction = 0;
    unsigned skill = 0;
    GunKey gun = 0;
    unsigned points = 0;
  };

  // One column of border lies between two rows, and one row of it above and below.
  static constexpr unsigned kStride = kMaxSize + 1;
  static constexpr std::size_t kPlaces = std::size_t{kStride} * (kMaxSize + 2);
  static constexpr std::array<unsigned, 4> kSteps{-kStride, 1, kStride, -1U};

  static unsigned place_of(Cell cell);

  void stand(Fighter& fighter, unsigned place, unsigned direction) const;
  GunKey pop(unsigned place);
  void push(unsigned place, GunKey gun);
  void fight(unsigned mover, unsigned rival);

  const Board& board_;
  int round_ = 0;
  std::array<Fighter, kMaxPlayers + 1> fighters_{};  // By their numbers, from 1.
  std::array<std::uint16_t, kPlaces> occupants_{};   // A number, or nobody, or the border.
  std::array<GunKey, kPlaces> tops_{};
  std::array<GunKey, kPlaces> under_{};  // For each gun that lies in a pile, the next one.
};

}  // namespace lockstep::battle_ground::optimized
