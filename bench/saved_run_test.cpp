#include "bench/saved_run.h"

#include "testing/support.h"

namespace lockstep::bench {
namespace {

using test::HasSubstr;

WorkRecord some_work() { return {"boards.txt", 3, "00d1", 40, "00c5"}; }

TEST(SavedRun, KeepsTheRatesTheNoiseAndTheWork) {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "run.json";
  save_run({{{"a/own/solve", {8e6, 0.25}}}, {{"a/own", some_work()}}}, file);
  const SavedRun run = load_run(file);
  EXPECT_EQ(run.rates.size(), 1);
  EXPECT_EQ(run.rates.at("a/own/solve").best, 8e6);
  EXPECT_EQ(run.rates.at("a/own/solve").noise, 0.25);
  EXPECT_THAT(run.work.at("a/own"), testing::FieldsAre("boards.txt", 3, "00d1", 40, "00c5"));
}

TEST(SavedRun, TheFilesOfEarlierVersionsOpenAndMayBeReplaced) {
  const fs::path released = fs::path(LOCKSTEP_ROOT) / "testing/released";
  const Rate first =
      load_run(released / "saved-benchmarks-1.json").rates.at("rudolph/small/turn-loop");
  EXPECT_EQ(first.noise, std::nullopt);
  EXPECT_EQ(change_between(first, {first.best / 2, 0.1}).verdict, Change::Verdict::slower);
  EXPECT_GT(load_run(released / "saved-benchmarks-2.json").rates.at("rudolph/small/solve").noise,
            0);

  const ScratchFolder folder;
  for (const char* name : {"saved-benchmarks-1.json", "saved-benchmarks-2.json"}) {
    const fs::path file = folder.path() / name;
    write_file(file, read_file(released / name, 1 << 20));
    EXPECT_THAT(load_run(file).work, test::IsEmpty());
    save_run({{{"a/own/solve", {1}}}, {{"a/own", some_work()}}}, file);
    EXPECT_EQ(load_run(file).work.size(), 1);
  }
}

TEST(SavedRun, AnotherFileIsNeitherOpenedNorReplaced) {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "other.json";
  for (const char* text : {"[1]", R"({"size": 3})", R"({"a/b": "c"})", R"({"a/b:work": {}})"}) {
    write_file(file, text);
    EXPECT_THAT(test::error_of([&] { load_run(file); }), HasSubstr("not a file that --save wrote"));
    EXPECT_THAT(test::error_of([&] { save_run({}, file); }), HasSubstr("would overwrite"));
  }
}

TEST(SavedRun, OtherWorkIsNamedButAnotherPathIsNoDifference) {
  const auto against = [](const WorkRecord& now) {
    return difference_between(some_work(), now).value_or("none");
  };
  EXPECT_EQ(against({"moved.txt", 3, "00d1", 40, "00c5"}), "none");
  EXPECT_EQ(against({"more.txt", 4, "00d2", 50, "00c6"}),
            "the boards were 3 boards from boards.txt (digest 00d1), and are now 4 boards from "
            "more.txt (digest 00d2)");
  EXPECT_THAT(against({"boards.txt", 3, "00d2", 40, "00c5"}), HasSubstr("digest 00d2"));
  EXPECT_THAT(against({"boards.txt", 3, "00d1", 40, "00c6"}),
              HasSubstr("answers was 00c5, and is now 00c6"));
  EXPECT_THAT(against({"boards.txt", 3, "00d1", 41, "00c5"}),
              HasSubstr("40 turns, and now take 41"));
}

}  // namespace
}  // namespace lockstep::bench
