// The shared referee, on a game that it knows nothing about: the player must call a coin.

import { say, seededRandom, startConsoleGame } from '@gamemark/engine';
import { consoleProgram } from '@gamemark/runner/program';
import { expect, test } from 'vitest';
import { EXTRA, playChecks, replayCheck } from '../src/checks/play-checks.ts';
import { rubricWith } from '../src/checks/rubric.ts';
import { fail, pass } from '../src/checks/verdict.ts';
import { judgeRuns } from '../src/judges/common-judges.ts';
import { judgeLaunches } from '../src/judges/launch-judges.ts';
import { rule } from '../src/judges/ruling.ts';
import { GameDriver } from '../src/play/game-driver.ts';
import { EndingReader } from '../src/reading/endings.ts';
import { LineReader } from '../src/reading/line-reader.ts';

const line = (text) => ({ text, stated: true, also: [] });
const COIN = {
  strictness: 'text',
  java: { requirements: {} },
  files: {},
  points: { wording: 10 },
  questions: [],
  replay: { yes: 'y', no: 'n' },
  lines: {
    prompt: line('Your guess? '),
    win: line('You win.'),
    lose: line('You lose.'),
    again: line('Play again? '),
  },
};
const CHECKS = playChecks(COIN, {
  outcome: { title: 'One call wins', isCore: true },
  banner: { title: 'There is a banner', ...EXTRA, isAdvice: true },
  replay: replayCheck(COIN),
});

async function referee(plays, judged = { outcome: pass('Right.') }) {
  const program = consoleProgram((launch) =>
    startConsoleGame(plays, '', function* (unprinted) {
      const isWon = (yield unprinted + say(plays.lines.prompt)) === seededRandom(launch).pick(['h', 't']);
      return { isWon, unprinted: say(isWon ? plays.lines.win : plays.lines.lose) };
    }),
  );
  const lines = new LineReader(COIN.lines, COIN, {});
  const showsGame = (text) => lines.has('prompt', text);
  const parser = { lines, endings: new EndingReader(lines), showsGame, statesOpening: showsGame };
  const driver = new GameDriver(program, parser, COIN);
  for (let games = 0; games < 12; games++) {
    const game = await driver.newGame(games % 2 === 1);
    const step = await driver.play(['h']);
    game.turns.push({ ...step, ...parser.endings.read(step), isOver: true });
  }
  await driver.leave();
  const { games } = driver;
  const occasions = games.map((game) => ({
    line: game.turns[0].saysWon ? 'win' : 'lose',
    game,
    step: game.turns[0],
    values: () => ({}),
  }));
  const ofLaunches = judgeLaunches(games, new Set(), COIN, parser, occasions);
  const { verdicts, notes } = rule(COIN, CHECKS, driver, {
    runs: judgeRuns(games, () => false),
    ...ofLaunches,
    ...judged,
  });
  const lapses = Object.entries(verdicts).filter(([, { status }]) => status !== 'pass');
  return { lapses: Object.fromEntries(lapses.map(([id, { status }]) => [id, status])), notes };
}

test('a right program passes every check', async () => {
  expect(await referee(COIN)).toEqual({ lapses: {}, notes: [] });
});

test('a wrong line costs only its wording', async () => {
  const { lapses } = await referee({ ...COIN, lines: { ...COIN.lines, win: line('You win!') } });
  expect(lapses).toEqual({ 'wording-win': 'fail' });
});

test('a fault blocks only the unseen checks that it can account for', async () => {
  const { lapses } = await referee({ ...COIN, replay: null }, {});
  expect(lapses).toEqual({ replay: 'fail', 'wording-again': 'skipped', outcome: 'undecided' });
});

test('an optional check is advice until it is given points', async () => {
  const judged = { outcome: pass('Right.'), banner: fail('There is no banner.') };
  expect(await referee(COIN, judged)).toEqual({ lapses: {}, notes: ['There is no banner.'] });
  expect(rubricWith({ ...COIN, points: { banner: 2 } }, CHECKS)).toContainEqual(
    expect.objectContaining({ id: 'banner', points: 2 }),
  );
});
