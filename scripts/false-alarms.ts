// Referees the engine's own games in memory: correct play must never be faulted, and a rare fault must be caught.
// Usage: npm run false-alarms -- [--runs 10000] [--faulty 1000] [--only ASSIGNMENT]

import { readFileSync } from 'node:fs';
import { loadAssignment } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import type { Ruling } from '@gamemark/referee/judges';
import { argv } from 'zx';
import type { HangmanAssignment } from '../packages/games/src/hangman/assignment/spec.ts';
import type { MastermindAssignment } from '../packages/games/src/mastermind/assignment/spec.ts';
import {
  lapsesOf,
  rarelyWrongScorer,
  refereeHangmanInMemory,
  refereeMastermindInMemory,
} from '../packages/games/test/support/in-memory.ts';

const runs = Number(argv.runs ?? 10_000);
const faultyRuns = Number(argv.faulty ?? 1000);
const words = readFileSync('fixtures/words/secrets.txt', 'utf8').trim().split('\n');
const longWords = words.filter((word) => word.length >= 5);
const mastermind = (await loadAssignment('mastermind')) as MastermindAssignment;

await countAlarms('mastermind, 5 to 10 colours', (seed) => {
  const plays = { ...mastermind, rules: { ...mastermind.rules, colors: 5 + (seed % 6) } };
  return refereeMastermindInMemory(mastermind, seed, { plays });
});
for (const name of ['hangman', 'hangman-team-v1', 'hangman-team-v2']) {
  const assignment = (await loadAssignment(name)) as HangmanAssignment;
  await countAlarms(`${name}, lists of 3 to 42 words`, (seed) => {
    const random = seededRandom(-seed);
    const list = new Set<string>();
    while (list.size < 3 + (seed % 40)) list.add(random.pick(list.size < 3 ? longWords : words));
    return refereeHangmanInMemory(assignment, seed, [...list]);
  });
}

let caught = 0;
for (let seed = 1; seed <= faultyRuns; seed++) {
  const ruling = await refereeMastermindInMemory(mastermind, seed, { score: rarelyWrongScorer(seed) });
  if (ruling.verdicts['good-count']?.status === 'fail') caught++;
}
console.log(`A good count that is wrong on 2 % of guesses: caught in ${caught} of ${faultyRuns} runs`);
if (caught < 0.999 * faultyRuns) process.exitCode = 1;

async function countAlarms(label: string, referee: (seed: number) => Promise<Ruling>): Promise<void> {
  if (argv.only && !label.startsWith(`${argv.only},`)) return;
  const started = performance.now();
  let alarms = 0;
  for (let seed = 1; seed <= runs; seed++) {
    const ruling = await referee(seed);
    const lapses = Object.keys(lapsesOf(ruling));
    if (lapses.length === 0) continue;
    alarms++;
    console.error(
      `  seed ${seed}: ${lapses.map((id) => `${id}: ${ruling.verdicts[id]?.message}`).join('; ')}`,
    );
    process.exitCode = 1;
  }
  const each = ((performance.now() - started) / runs).toFixed(1);
  console.log(`${label}: ${alarms} false alarms in ${runs} runs (${each} ms each)`);
}
