// Refuses a cycle of imports between folders or packages, type imports included. Biome sees only cycles of files.
import { fs, glob, path } from 'zx';

const { dirname, join } = path.posix;
const IMPORT = /(?:from |import ?\(?)'(\.|@gamemark\/)([^']*)'/g;

/** For each folder, the folders beside it that it imports, each with one file that does so. */
const imports = new Map<string, Map<string, string>>();
for (const file of await glob('{apps,packages}/*/src/**/*.{ts,tsx}')) {
  for (const [, start, rest = ''] of fs.readFileSync(file, 'utf8').matchAll(IMPORT)) {
    const target = start === '.' ? dirname(join(dirname(file), start + rest)) : `packages/${rest}`;
    const [from, to] = whereTheyPart(dirname(file), target);
    if (from !== to) imports.set(from, (imports.get(from) ?? new Map()).set(to, file));
  }
}
const cleared = new Set<string>();
for (const folder of imports.keys()) visit([folder]);

/** Both paths up to their first difference. A folder's own files count as a sibling of its subfolders. */
function whereTheyPart(one: string, other: string): [string, string] {
  const [some, others] = [one.split('/'), other.split('/')];
  let depth = 0;
  while (depth < some.length && some[depth] === others[depth]) depth++;
  return [some.slice(0, depth + 1).join('/'), others.slice(0, depth + 1).join('/')];
}

function visit(trail: string[]): void {
  const folder = trail.at(-1) as string;
  const cycle = trail.slice(trail.indexOf(folder));
  if (cycle.length > 1) {
    const steps = cycle
      .slice(1)
      .map((to, at) => `  ${imports.get(cycle[at] as string)?.get(to)} imports ${to}`);
    console.error(`These folders import each other:\n${steps.join('\n')}`);
    process.exit(1);
  }
  if (cleared.has(folder)) return;
  for (const next of imports.get(folder)?.keys() ?? []) visit([...trail, next]);
  cleared.add(folder);
}
