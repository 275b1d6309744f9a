#include "fuzz/trace/playback.h"

#include "fuzz/trace/scenes.h"

namespace lockstep::fuzz {

Playback::Playback(const Scene& start) : terrain_(start.terrain), totals_(start.totals) {
  for (const Figure& figure : start.figures) put(slots_.size(), figure);
}

void Playback::put(std::size_t slot, const std::optional<Figure>& figure) {
  if (slot >= slots_.size()) slots_.resize(slot + 1);
  std::optional<Figure>& held = slots_[slot];
  if (held && !figure) {
    slots_by_name_.erase(held->name);
    free_slots_.insert(slot);
  } else if (figure && !held) {
    slots_by_name_[figure->name] = slot;
    free_slots_.erase(slot);
  }
  held = figure;
}

void Playback::apply(const Step& step) {
  if (step.terrain) terrain_ = *step.terrain;
  if (step.totals) totals_ = *step.totals;
  for (const auto& [slot, figure] : step.figures) put(slot, figure);
}

void Playback::apply(std::span<const Step> steps) {
  for (const Step& step : steps) apply(step);
}

Scene Playback::scene() const {
  Scene scene{terrain_, {}, totals_};
  for (const std::optional<Figure>& figure : slots_) {
    if (figure) scene.figures.push_back(*figure);
  }
  return scene;
}

void Playback::add_newcomers(std::vector<Figure> figures, Step& step) const {
  auto free = free_slots_.begin();
  std::size_t beyond = slots_.size();
  for (Figure& figure : figures)
    step.figures.emplace_back(free != free_slots_.end() ? *free++ : beyond++, std::move(figure));
}

Step Playback::step_to(Scene next, Narration narration) const {
  Step step{std::move(narration)};
  if (next.terrain != terrain_) step.terrain = std::move(next.terrain);
  if (next.totals != totals_) step.totals = std::move(next.totals);

  const std::vector<Figure> figures = scene().figures;
  const std::vector<const Figure*> later = namesakes(figures, next.figures);
  for (std::size_t slot = 0, i = 0; slot < slots_.size(); ++slot) {
    if (!slots_[slot]) continue;
    const Figure* const figure = later[i++];
    if (figure == nullptr) {
      step.figures.emplace_back(slot, std::nullopt);
    } else if (*figure != slots_[slot]) {
      step.figures.emplace_back(slot, *figure);
    }
  }
  const std::vector<const Figure*> earlier = namesakes(next.figures, figures);
  std::vector<Figure> newcomers;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (earlier[i] == nullptr) newcomers.push_back(std::move(next.figures[i]));
  }
  add_newcomers(std::move(newcomers), step);
  return step;
}

Step Playback::step_by(SceneChange change, Narration narration) const {
  Step step{std::move(narration)};
  if (change.terrain != terrain_) step.terrain = std::move(change.terrain);
  if (change.totals != totals_) step.totals = std::move(change.totals);
  for (const std::string& name : change.gone) {
    if (const auto known = slots_by_name_.find(name); known != slots_by_name_.end())
      step.figures.emplace_back(known->second, std::nullopt);
  }
  std::vector<Figure> newcomers;
  for (Figure& figure : change.figures) {
    const auto known = slots_by_name_.find(figure.name);
    if (known == slots_by_name_.end()) {
      newcomers.push_back(std::move(figure));
    } else if (figure != slots_[known->second]) {
      step.figures.emplace_back(known->second, std::move(figure));
    }
  }
  add_newcomers(std::move(newcomers), step);
  return step;
}

}  // namespace lockstep::fuzz
