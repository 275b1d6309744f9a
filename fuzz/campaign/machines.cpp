#include "fuzz/campaign/machines.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/os/foreground.h"
#include "base/os/process.h"
#include "base/os/symbols.h"
#include "base/text.h"

namespace lockstep::fuzz {
namespace {

constexpr std::size_t kMostOutputBytes = std::size_t{1} << 30;

/// The shard's number is the script's argument, or else Slurm's.
std::string script_for(const Dispatch& dispatch) {
  const std::string jobs = dispatch.jobs    ? fmt::format(" --jobs {}", *dispatch.jobs)
                           : dispatch.hosts ? ""
                                            : R"( --jobs "${SLURM_CPUS_PER_TASK:-1}")";
  return fmt::format(
      "#!/bin/sh\ncd bundle && exec ./program {}{} --shard \"${{1:-$SLURM_ARRAY_TASK_ID}}/{}\"\n",
      shell_command(dispatch.arguments), jobs, dispatch.shards);
}

/// The program is copied even where the machines share its folder, as it may be rebuilt while a
/// shard waits in a queue.
void pack(const Dispatch& dispatch, const fs::path& bundle) {
  make_folders(bundle / "corpus");
  fs::copy_file(os::own_program(), bundle / "program");
  for (const fs::path& folder : dispatch.corpus)
    fs::copy(folder, bundle / "corpus" / folder.filename(), fs::copy_options::recursive);
  write_file(bundle / "run", script_for(dispatch));
}

void run_with_parallel(const Dispatch& dispatch, const fs::path& folder) {
  os::require_program("parallel", "parallel");
  os::require_program("rsync", "rsync");
  std::vector<std::string> numbers;
  for (std::uint64_t shard = 1; shard <= dispatch.shards; ++shard)
    numbers.push_back(std::to_string(shard));
  write_file(folder / "shards", joined(numbers, "\n") + '\n');
  os::Command command{"parallel",  "--sshlogin", *dispatch.hosts, "--jobs", "1",
                      "--results", "{}.out",     "--arg-file",    "shards"};
  // A working folder of "..." is a new one for each job, which --cleanup removes. Nothing is copied
  // into it on the host ":", which is this machine.
  if (dispatch.hosts != ":")
    command.insert(command.end(), {"--workdir", "...", "--transferfile", "bundle", "--cleanup"});
  command.push_back(fmt::format("test -d bundle || cd {}; sh bundle/run {{}}",
                                shell_command(std::array{folder.native()})));
  os::run_in_foreground(command, folder);
}

void run_with_slurm(const Dispatch& dispatch, const fs::path& folder) {
  os::require_program("sbatch", "slurm-client");
  const std::string name = folder.filename();
  os::Command command{"sbatch",
                      "--wait",
                      "--job-name=" + name,
                      fmt::format("--array=1-{}", dispatch.shards),
                      "--output=%a.out",
                      "--error=%a.out.err"};
  if (dispatch.jobs) command.push_back(fmt::format("--cpus-per-task={}", *dispatch.jobs));
  command.emplace_back("bundle/run");
  os::run_in_foreground(command, folder);
  if (interruption() == 0) return;
  const InterruptionHeld held;
  os::run_in_foreground({"scancel", "--name=" + name}, folder);
}

ShardOutput output_of(const fs::path& file) {
  if (!fs::exists(file)) return {};
  const fs::path error_file = file.native() + ".err";
  const std::string errors = fs::exists(error_file) ? read_file(error_file, kMostOutputBytes) : "";
  const std::vector<std::string_view> lines = lines_of(errors);
  return {read_file(file, kMostOutputBytes), lines.empty() ? "" : single_spaced(lines.back()),
          true};
}

}  // namespace

std::vector<ShardOutput> run_shards(const Dispatch& dispatch) {
  // Slurm copies nothing to its nodes, but they share the folder that a job is submitted from.
  const ScratchFolder folder = dispatch.hosts ? ScratchFolder() : ScratchFolder(".");
  pack(dispatch, folder.path() / "bundle");
  (dispatch.hosts ? run_with_parallel : run_with_slurm)(dispatch, folder.path());
  const InterruptionHeld held;
  std::vector<ShardOutput> outputs;
  for (std::uint64_t shard = 1; shard <= dispatch.shards; ++shard)
    outputs.push_back(output_of(folder.path() / fmt::format("{}.out", shard)));
  return outputs;
}

}  // namespace lockstep::fuzz
