// Installs the package outside the checkout, in each way that users do, and runs its commands.
// npm can exit 0 and leave dead commands, so only running them proves anything.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { $, fs, path, tmpdir } from 'zx';
import { REPORT, readCases, writeCase } from './cases.ts';

const scratch = tmpdir();
// The settings of the npm that runs this script must not steer the ones that it starts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?:config_local_prefix|package|lifecycle|command)/.test(name),
  ),
);
const run = $({ cwd: scratch, env, quiet: true });
try {
  const names = ['correct-python', 'good-reuses-guess-peg'];
  for (const each of readCases().filter(
    ({ assignment, name }) => assignment === 'mastermind' && names.includes(name),
  )) {
    writeCase({ files: [...each.files, REPORT] }, path.join(scratch, 'class', each.name));
  }
  const packed = await $({ quiet: true })`npm pack --pack-destination ${scratch}`;
  const tarball = path.join(scratch, packed.lines().at(-1) as string);
  const gitUrl = `git+${pathToFileURL(process.cwd())}`;
  await tryInstall('a packed tarball', tarball, true);
  await tryInstall('a git URL, globally', gitUrl, true);
  await tryInstall('a git URL, in a project', gitUrl, false);
} finally {
  await fs.remove(scratch);
}

async function tryInstall(label: string, source: string, isGlobal: boolean): Promise<void> {
  const prefix = await fs.mkdtemp(path.join(scratch, 'prefix-'));
  await run`npm install ${isGlobal ? ['--global'] : []} --prefix ${prefix} ${source}`;
  const bin = (name: string): string => path.join(prefix, isGlobal ? 'bin' : 'node_modules/.bin', name);

  const played = await run({ input: '0 1 2 3 4\nn\n' })`${bin('gamemark-play')} mastermind --secret 01234`;
  assert.match(played.stdout, /You guessed it/);
  const solved =
    await run`${bin('gamemark-solve')} bench mastermind --holes 4 --strategy knuth --all --format json`;
  assert.equal(JSON.parse(solved.stdout).results[0].totalGuesses, 5801);
  await run`${bin('gamemark')} grade mastermind class --out ${prefix}/marks --any-language`;
  const { submissions } = await fs.readJson(path.join(prefix, 'marks', 'results.json'));
  const lost = submissions.map(
    ({ score, maxScore }: { score: number; maxScore: number }) => maxScore - score,
  );
  assert.deepEqual(lost, [0, 15]);
  console.log(`Installed from ${label}: all three commands work.`);
}
