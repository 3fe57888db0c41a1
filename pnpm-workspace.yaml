packages:
  - apps/*
  - packages/*
  - scripts

engineStrict: true

# npm installs the root's dev dependencies for an install from git, so the larger tools
# belong to scripts/ and are hoisted for the root's commands.
publicHoistPattern:
  - "@types/node"
  - assemblyscript
  - fast-check
  - tsx
  - typescript
  - vitest

# Later versions load Unicode's segmentation rules at start-up, which takes as long as starting Node.
overrides:
  string-width: ^4.2.3

catalog:
  "@types/yargs": ^17.0.35
  csv-stringify: ^6.6.0
  execa: ^9.6.1
  es-toolkit: ^1.39.0
  memoize-one: ^6.0.0
  which: ^5.0.0
  fastest-levenshtein: ^1.0.16
  string-width: ^4.2.3
  "@exodus/bytes": ^1.16.0
  yaml: ^2.9.1
  yargs: ^18.2.1
  zod: ^4.6.7
