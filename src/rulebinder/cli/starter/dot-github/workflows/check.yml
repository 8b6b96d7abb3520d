name: Check

# Never pull_request_target: a pull request's procedures are code, and run here with no secrets.
on: pull_request

permissions:
  contents: read

env:
  # Where Rulebinder is installed from. deploy.yml has the same line.
  RULEBINDER: SOURCE_OF_RULEBINDER

jobs:
  rules:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/rulebinder
          # A saved cache never changes, so each commit saves its own, and starts from the latest.
          key: rulebinder-${{ github.sha }}
          restore-keys: rulebinder-
      - run: pip install "$RULEBINDER"
      - name: Check the rules and run their worked examples
        run: rulebinder check --format github
      - name: Say what changes in play
        # HEAD is the pull request merged into its base, so its first parent is that base.
        run: rulebinder diff HEAD^1 >> "$GITHUB_STEP_SUMMARY"
      - run: rulebinder build
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: site
          retention-days: 14
