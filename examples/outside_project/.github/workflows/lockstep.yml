# Replays the corpus on each push. Each night it also fuzzes, and puts what it finds on a branch.
# Set the repository variable LOCKSTEP_GIT_URL to where lockstep is fetched from.
name: lockstep

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  replay:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/build
        with:
          lockstep-url: ${{ vars.LOCKSTEP_GIT_URL }}
      - run: build/beetles corpus replay --junit replay.xml
      - run: build/beetles corpus stats --require-all
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: replay
          path: replay.xml

  fuzz:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/build
        with:
          lockstep-url: ${{ vars.LOCKSTEP_GIT_URL }}
      - run: build/beetles fuzz --seconds 1800 --junit fuzz.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: fuzz
          path: |
            fuzz.xml
            corpus/*/found-*
      - name: Keep what was found
        if: failure()
        run: |
          git add corpus ':!*/.lock'
          git diff --cached --quiet && exit
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --message "Keep a case that fuzzing found"
          git push origin "HEAD:refs/heads/found/$GITHUB_RUN_ID"
