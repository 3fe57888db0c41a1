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

catalog:
  "@types/yargs": ^17.0.35
  csv-stringify: ^6.6.0
  execa: ^9.6.1
  picocolors: ^1.1.1
  yaml: ^2.9.1
  yargs: ^18.2.1
  zod: ^4.6.7
