// Bundles every app and worker into one flat dist/, so an installed package needs no dependencies.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

const entryPoints = {
  gamemark: 'apps/grader/src/main.ts',
};

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints,
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  loader: { '.java': 'text', '.c': 'text', '.py': 'text', '.css': 'text' },
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
