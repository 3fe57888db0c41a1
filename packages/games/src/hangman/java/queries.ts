import { pass, type Verdict } from '@gamemark/referee';
import type { Fault } from '@gamemark/referee/java';
import { asText, describeCall, formatValue, type JavaCall, notCalled, Trial } from '@gamemark/referee/java';
import { nameOf } from '@gamemark/runner/class-files';
import { blanksIn, squeeze } from './board-text.ts';
import type { ClassGame, Snapshot } from './games.ts';
import type { WordInspection, WordMembers } from './members.ts';

/** Judged against the class's own progress, so that a wrong reveal does not cost again. */
export function testKnowsSolved(inspection: WordInspection, games: readonly ClassGame[]): Verdict {
  const { fault, answers } = compare(games, 'isSolved', ({ progress }, { word, start }) => {
    const [blank] = asText(start.progress?.value) ?? '';
    const shown = asText(progress?.value);
    if (blank === undefined || shown === undefined) return undefined;
    return shown.toLowerCase() === word.toLowerCase() || (shown.includes(blank) ? false : undefined);
  });
  if (fault) return inspection.charge('win', fault);
  if (answers.has(true)) inspection.credit('win', 'isSolved() is true exactly when no blank is left.');
  return pass('It says whether a blank is left.');
}

export function testGivesMisses(inspection: WordInspection, games: readonly ClassGame[]): Verdict {
  const { fault } = compare(games, 'getMisses', ({ misses }) => misses?.value);
  return fault ? chargeIfPlayed(inspection, 'miss-count', fault) : pass('It returns the count of misses.');
}

export function testGivesWord(inspection: WordInspection, games: readonly ClassGame[]): Verdict {
  const { fault } = compare(games, 'getWord', (_, { word }) => word);
  return fault ? chargeIfPlayed(inspection, 'lose', fault) : pass('It returns the word.');
}

/** Spaces between the letters and further text are free, as in play. */
export async function testShowsProgress(inspection: WordInspection, parts: WordMembers): Promise<Verdict> {
  const { create, display, guess, progress } = parts;
  const source = parts.word ?? parts.getWord;
  const passed = pass('It prints the progress on a line of its own.');
  if (!create || !display || !progress) return passed;
  const attempts = [0, 1, 2].map((hits) => {
    const trial = new Trial();
    const made = trial.call(create, null);
    if (source && guess && hits > 0) {
      const word = trial.call(source, made);
      for (let index = 0; index < hits; index++)
        trial.call(guess, made, { letterOf: word, index, letterCase: 'as-written' });
    }
    return { trial, hits, board: trial.call(progress, made), call: trial.call(display, made) };
  });
  await inspection.probe.run(attempts.map(({ trial }) => trial));
  if (!attempts.some(({ call }) => call.wasRun)) return notCalled(nameOf(display));

  for (const { trial, hits, board, call } of attempts) {
    const shown = asText(board.value);
    if (!call.wasRun || !shown || call.outcome.kind === 'read-input') continue;
    const printed = squeeze(call.outcome.printed);
    const at = printed.replaceAll('\n', '').indexOf(squeeze(shown));
    const fault = (wrong: string): Fault => ({
      message: describeCall(call, wrong),
      steps: trial.steps,
      note: `should print ${formatValue(`${shown}\n`)}`,
    });

    const withBlank = (blank: string): string => squeeze(shown).replace(/\P{L}/gu, () => blank);
    if (at < 0 && blanksIn(printed).some((blank) => printed.includes(withBlank(blank))))
      return inspection.fail(fault('prints other blanks than the progress holds'));
    if (call.hasFailed || at < 0)
      return chargeIfPlayed(
        inspection,
        hits === 0 ? 'blanks' : 'reveal',
        fault('does not print the progress'),
      );
    const lines = printed.split('\n');
    if (lines.slice(0, -1).some((line) => line.includes(squeeze(shown)))) continue;
    const isOneLine = printed.includes(squeeze(shown));
    return inspection.fail(
      fault(isOneLine ? 'does not end its line' : 'spreads the progress over several lines'),
    );
  }
  return passed;
}

/** A method that the game never calls can show its fault only through the class. */
function chargeIfPlayed(inspection: WordInspection, logicId: string, fault: Fault): Verdict {
  const culprit = fault.steps.at(-1)?.member;
  const isPlayed = culprit && inspection.codebase.isPlayed(culprit);
  return isPlayed ? inspection.charge(logicId, fault) : inspection.fail(fault);
}

/** Compares a method's answers with `rightAt`, which gives `undefined` where it cannot tell. */
function compare(
  games: readonly ClassGame[],
  job: keyof Snapshot,
  rightAt: (snapshot: Snapshot, game: ClassGame) => unknown,
): { fault?: Fault; answers: Set<unknown> } {
  const answers = new Set<unknown>();
  const folded = (value: unknown): unknown => asText(value)?.toLowerCase() ?? value;
  for (const game of games) {
    for (const snapshot of [game.start, ...game.turns.map(({ after }) => after)]) {
      const step: JavaCall | undefined = snapshot[job];
      const right = rightAt(snapshot, game);
      if (!step?.wasRun || step.outcome.kind === 'exited' || right === undefined) continue;
      answers.add(right);
      if (folded(step.value) === folded(right)) continue;
      const message = describeCall(step, 'returns the wrong answer');
      return {
        fault: { message, steps: game.stepsTo(step), note: `should be ${formatValue(right)}` },
        answers,
      };
    }
  }
  return { answers };
}
