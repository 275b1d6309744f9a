#include "check/judge/judge.h"

#include <fmt/format.h>

#include "base/text.h"
#include "check/judge/output.h"

namespace lockstep::check {

Judgement Judge::run(const Question& question, int thread, double seconds) const {
  return judged(question, pool_.run(posed(question), thread, seconds));
}

Judgement Judge::run_tiny(const Question& question) const {
  return judged(question, pool_.run_tiny(posed(question)));
}

Judgement Judge::run_fresh(const Question& question, int thread,
                           std::optional<double> seconds) const {
  return judged(question, pool_.run_fresh(posed(question), thread, seconds));
}

std::string Judge::input_for(const Question& question) const {
  const std::string count = habits_.reads_count ? fmt::format("{}\n", question.boards.size()) : "";
  return count + fuzz::write_boards(game_, question.boards);
}

std::string Judge::answers_to(const Question& question) const {
  return single_spaced(answer_lines(question));
}

std::string Judge::answer_lines(const Question& question) const {
  std::string answers;
  for (const AnyBoard& board : question.boards) answers += fuzz::right_answer(game_, board) + '\n';
  return answers;
}

std::string Judge::right_output_for(const Question& question) const {
  std::vector<std::string> answers;
  for (const AnyBoard& board : question.boards) {
    const std::string number =
        habits_.numbers_answers ? fmt::format("#{} ", answers.size() + 1) : "";
    answers.push_back(number + fuzz::right_answer(game_, board));
  }
  return joined(answers, "\n");
}

Input Judge::posed(const Question& question) const {
  return {input_for(question), habits_.links, question.hash_seed};
}

Judgement Judge::judged(const Question& question, os::Run run) const {
  const bool was_stopped =
      run.end == os::Run::End::timeout || run.end == os::Run::End::output_limit;
  if (was_stopped && run.output.size() > kFloodBytes) run.output.resize(kFloodBytes);
  const std::string output = habits_.numbers_answers
                                 ? without_case_numbers(run.output, question.boards.size())
                                 : run.output;
  const std::string right = answer_lines(question);
  Judgement judgement = judge_run(std::move(run), output, single_spaced(right), is_sanitized());
  if (game_.lines_matter && !is_sanitized() && judgement.agrees() &&
      !has_same_lines(output, right)) {
    judgement.verdict = Verdict::wrong_answer;
    judgement.symptom = kWrongLines;
  }
  return judgement;
}

}  // namespace lockstep::check
