// Bundles every app and worker into one flat dist/, so an installed package needs no dependencies.

import { readFile, rm, writeFile } from 'node:fs/promises';
import { builtInNames, loadAssignment } from '@gamemark/assignments';
import { type BuildOptions, build } from 'esbuild';

const entryPoints = {
  gamemark: 'apps/grader/src/main.ts',
  'gamemark-student': 'apps/grader/src/student-main.ts',
  'gamemark-gradescope': 'apps/grader/src/gradescope-main.ts',
  'gamemark-solve': 'apps/solvers/src/main.ts',
  'solver-worker': 'apps/solvers/src/worker.ts',
  'solver-kernel': 'apps/solvers/src/mastermind/solver-kernel.wasm',
};

const options: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  // Packages' entries use `export *`: behind named re-exports, all of a package would land in one chunk.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  loader: { '.wasm': 'copy' },
  plugins: [
    {
      name: 'raw-text',
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.(java|c|py|css|cjs)$/ }, async ({ path, suffix }) =>
          suffix === '?raw' ? { contents: await readFile(path), loader: 'text' } : undefined,
        ),
    },
  ],
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  logLevel: 'warning',
};

await rm('dist', { recursive: true, force: true });
await build({ ...options, entryPoints });
// Built apart, as the grader's many commands would cut the code that it shares into many small files to load.
await build({ ...options, entryPoints: { 'gamemark-play': 'apps/cli/src/main.ts' } });

// gamemark-play reads these, so that it starts without the YAML parser and the schemas.
for (const name of builtInNames()) {
  await writeFile(`dist/${name}.json`, JSON.stringify(await loadAssignment(name)));
}
