#include <lockstep/detail/situation_tables.h>

namespace lockstep::detail {

SituationTables::SituationTables() = default;
SituationTables::SituationTables(const SituationTables&) = default;
SituationTables& SituationTables::operator=(const SituationTables&) = default;
SituationTables::~SituationTables() = default;

void SituationTables::add_table(Time time, decltype(Table::look) look, AnyFunction view) {
  tables_[static_cast<std::size_t>(time)].push_back({look, view, labels_.size()});
}

void SituationTables::add_situation(Time time, const char* name, const char* rule,
                                    const char* description, AnyFunction test) {
  tables_[static_cast<std::size_t>(time)].back().tests.push_back(test);
  labels_.push_back({name, rule, description});
}

void SituationTables::survey(Time time, const void* subject, int turn, FirstTurns& turns) const {
  for (const Table& table : tables_[static_cast<std::size_t>(time)])
    table.look(table, subject, turn, turns);
}

bool SituationTables::needs_play() const {
  return !tables_[static_cast<std::size_t>(Time::after_turn)].empty() ||
         !tables_[static_cast<std::size_t>(Time::on_event)].empty();
}

}  // namespace lockstep::detail
