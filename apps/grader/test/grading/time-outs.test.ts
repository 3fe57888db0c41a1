import { loadAssignment } from '@gamemark/assignments';
import { seededRandom } from '@gamemark/engine';
import { gameOf } from '@gamemark/games';
import { consoleProgram } from '@gamemark/runner/program';
import { expect, test } from 'vitest';
import { lapsesOf } from '../../../../packages/games/test/support/in-memory.ts';
import { examine } from '../../src/grading/job/examine.ts';

const assignment = await loadAssignment('mastermind');
const job = { assignment, files: [], isFinal: false, seed: 1 };
const TIME_OUT = { text: '', ending: { kind: 'limit', limit: 'wall', summary: 'went quiet' } };

/** `timesOut` sees how many lines were typed in this launch, and in all. */
function game(timesOut = (_inLaunch, _inAll) => false, seedOf = (launch) => -launch) {
  const program = consoleProgram((launch) =>
    gameOf(assignment).reference.start(assignment, seededRandom(seedOf(launch))),
  );
  let inAll = 0;
  return {
    ...program,
    async start(launch) {
      const conversation = await program.start(launch);
      let inLaunch = 0;
      return {
        ...conversation,
        type: async (line) => (timesOut(++inLaunch, ++inAll) ? TIME_OUT : conversation.type(line)),
      };
    },
  };
}

test('a time-out that a replay does not reach leaves no trace', async () => {
  expect(
    await examine(
      job,
      game((_, inAll) => inAll === 40),
    ),
  ).toEqual(await examine(job, game()));
});

test('a time-out that a replay reaches again is final', async () => {
  const examined = await examine(
    job,
    game((inLaunch) => inLaunch === 40),
  );
  expect([lapsesOf(examined).runs, examined.clockDoubt]).toEqual(['fail', undefined]);
});

test('a time-out that cannot be replayed is never final', async () => {
  let launches = 0;
  const unseeded = game(
    (_, inAll) => inAll === 5,
    () => ++launches,
  );
  const examined = await examine(job, { ...unseeded, isRepeatable: false });
  expect(examined.clockDoubt).toContain('not when that launch was made again');
});

test('a program whose launches do not repeat is noticed, and still judged rightly', async () => {
  let launches = 0;
  const examined = await examine(
    job,
    game(undefined, () => ++launches),
  );
  expect([examined.isRepeatable, lapsesOf(examined)]).toEqual([false, {}]);
});
