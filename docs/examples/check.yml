# Save as .github/workflows/check.yml, and commit the unzipped checker folder beside your program.
name: Check
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check the program
        shell: bash
        run: sh ./*-checker/gamemark.sh check --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
