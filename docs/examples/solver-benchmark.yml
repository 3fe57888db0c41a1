# Copy to .github/workflows/. It fails when your strategy plays worse than in baseline.json, which you make with:
#   npx gamemark-solve bench mastermind --strategy knuth ./strategy.mjs --out baseline.json
# Gamemark must be among your package.json's dependencies.
name: Solver benchmark
on: [push, pull_request]

permissions:
  contents: read

jobs:
  benchmark:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - name: Compare with the baseline
        run: >-
          npx --no gamemark-solve bench mastermind --strategy knuth ./strategy.mjs
          --baseline baseline.json --out report/index.html report/results.json
          --format markdown >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: solver-report
          path: report
