// Times gamemark-solve as whole commands, beside a peer if one is given. Run after `npm run build`:
//   npx tsx scripts/bench-solvers.ts [--peer "COMMAND"] [--names knuth=minmax,…] [--runs 3] [--only REGEX]
// {holes}, {colors} and {strategy} in the peer's command are filled in; --names gives its names for our strategies.
import { $, echo, minimist, os, path } from 'zx';

interface Side {
  seconds: number;
  output: string;
}

const options = minimist(process.argv.slice(2), {
  string: ['peer', 'names', 'only'],
  default: { runs: 3, only: '' },
});
const peerNames = new Map<string, string>(options.names?.split(',').map((pair: string) => pair.split('=')));
const solver = [process.execPath, path.join(import.meta.dirname, '..', 'bin', 'gamemark-solve.js')];

const HEURISTICS = ['knuth', 'entropy', 'expected-size', 'most-parts'];
const RACES: [holes: number, colors: number, strategies: string[]][] = [
  [5, 8, HEURISTICS],
  [6, 6, HEURISTICS],
  [5, 5, ['optimal']],
  [4, 7, ['optimal']],
];
const ALONE = [
  'mastermind --strategy knuth --all',
  'mastermind --strategy knuth --games 1000000',
  'mastermind --strategy random --all',
  'mastermind --strategy random --games 1000000',
  'mastermind --strategy search',
  'hangman --strategy candidates --all',
  'hangman --strategy candidates --games 1000000',
  'hangman --strategy search',
  'hangman --strategy ngram --misses 6 --hold-out 0.1',
  'hangman --strategy ngram --misses 6 --hold-out 0.1 --split family',
];
const isWanted = (words: string): boolean => new RegExp(options.only).test(words);

echo`Median of ${options.runs} runs. ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.version}, load ${load()}.\n`;
echo`| \`gamemark-solve bench …\` | Result | Seconds | Peer's seconds | Times faster |\n|---|---|--:|--:|--:|`;
for (const [holes, colors, strategies] of RACES) {
  for (const strategy of strategies) {
    const peer = options.peer
      ?.replaceAll('{holes}', holes)
      .replaceAll('{colors}', colors)
      .replaceAll('{strategy}', peerNames.get(strategy) ?? strategy);
    await row(`mastermind --holes ${holes} --colors ${colors} --strategy ${strategy}`, peer);
  }
}
for (const words of ALONE) await row(words);
if (isWanted('--help')) {
  const [help, bare] = await race(
    [
      [...solver, '--help'],
      [process.execPath, '-e', '0'],
    ],
    5 * options.runs,
  );
  echo`\n--help takes ${help?.seconds.toFixed(3)} s, and a bare start of Node ${bare?.seconds.toFixed(3)} s.`;
}
echo`Load at the end: ${load()}.`;

async function row(words: string, peer?: string): Promise<void> {
  if (!isWanted(words)) return;
  const ourCommand = [...solver, 'bench', ...words.split(' '), '--format', 'json'];
  const [ours, theirs] = (await race(
    peer ? [ourCommand, ['sh', '-c', peer]] : [ourCommand],
    options.runs,
  )) as [Side, Side?];
  const { game, results } = JSON.parse(ours.output);
  const result =
    game === 'hangman'
      ? `${(100 * results[0].winRate).toFixed(2)} % won`
      : `${results[0].totalGuesses} guesses`;
  const versus = theirs
    ? `${theirs.seconds.toFixed(2)} | ${(theirs.seconds / ours.seconds).toFixed(1)}`
    : '|';
  echo`| \`${words}\` | ${result} | ${ours.seconds.toFixed(2)} | ${versus} |`;
}

/** The commands take turns, so that a change in the machine's load falls on all of them. */
async function race(commands: string[][], runs: number): Promise<Side[]> {
  const laps = commands.map((): Side[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, command] of commands.entries()) {
      const started = performance.now();
      const { stdout } = await $({ quiet: true })`${command}`;
      laps[index]?.push({ seconds: (performance.now() - started) / 1000, output: stdout });
    }
  }
  return laps.map(
    (times) => times.sort((one, other) => one.seconds - other.seconds)[Math.floor(runs / 2)] as Side,
  );
}

function load(): string {
  return (os.loadavg()[0] as number).toFixed(1);
}
