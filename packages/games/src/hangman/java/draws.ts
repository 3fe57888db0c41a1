import { fail, pass, skipped, type Verdict } from '@gamemark/referee';
import {
  asText,
  describeCall,
  describeFailure,
  formatValue,
  type JavaCall,
  notCalled,
  resultOf,
  Trial,
} from '@gamemark/referee/java';
import { CONSTRUCTOR, nameOf } from '@gamemark/runner/class-files';
import { blanksIn, showsBlanks } from './board-text.ts';
import type { WordInspection, WordMembers } from './members.ts';

const DRAWS = { perWord: 20, least: 300, most: 10_000 };
/** How many new objects are looked at in full. */
const SNAPSHOTS = 24;
const LEAST_BEFORE_RUNNING_OUT = 3;

export interface Draws {
  verdict: Verdict;
  /** Some of the words that were drawn. */
  words: string[];
  /** Whether a new object is sound enough to play with. */
  canPlay: boolean;
  /** What the class puts for a hidden letter. */
  blank: string;
}

/** Tests the constructor, and hands the list and many draws to the judge of randomness. */
export async function testDrawsWord(inspection: WordInspection, parts: WordMembers): Promise<Draws> {
  const { create, list, progress, misses } = parts;
  const { codebase, evidence, probe } = inspection;
  const source = parts.word ?? parts.getWord;
  const { blank } = inspection.assignment.notation;
  const stop = (verdict: Verdict): Draws => ({ verdict, words: [], canPlay: false, blank });
  if (!create) return stop(fail('There is no constructor without arguments.'));

  const snapshots = Array.from({ length: SNAPSHOTS }, (_, index) => {
    const trial = new Trial();
    const made = trial.call(create, null);
    const [word, board, count, words] = [source, progress, misses, index === 0 ? list : undefined].map(
      (member) => member && trial.call(member, made),
    );
    return { trial, made, word, board, count, words };
  });
  await probe.run(snapshots.map(({ trial }) => trial));
  const sound = snapshots.filter(({ made }) => made.outcome.kind === 'returned');
  const words = sound.flatMap(({ word }) => asText(word?.value) || []);
  const listed = snapshots[0]?.words?.value;
  if (Array.isArray(listed)) evidence.wordList = listed.filter((each) => typeof each === 'string');
  const drawn = words.length > 0 ? await drawMany(inspection, parts) : undefined;

  const makings = [...snapshots.map(({ made }) => made), ...(drawn ? [drawn] : [])];
  const isUsedUp = runsOut(makings);
  for (const made of isUsedUp ? [] : makings) {
    const outcome = made.failure;
    if (!outcome) continue;
    const fault = { message: `${nameOf(create)} ${describeFailure(outcome)}.`, steps: [made], outcome };
    if (!codebase.isPlayed(create) || outcome.kind === 'read-input') return stop(inspection.fail(fault));
    inspection.charge('runs', fault);
    if (sound.length === 0) return stop(skipped('runs'));
  }
  if (sound.length === 0) return stop(notCalled(nameOf(create)));

  let ownBlank = blank;
  let verdict = pass('It draws a word, and starts with a dash for each letter.');
  for (const { made, word, board, count } of sound) {
    const text = asText(word?.value);
    if (word?.outcome.kind === 'returned' && !text) {
      const hint = 'The constructor may declare a local variable of the same name, which hides the field.';
      return stop(
        inspection.fail({ message: describeCall(made, 'does not draw a word'), hint, steps: [made, word] }),
      );
    }
    if (count?.wasRun && count.value !== 0) {
      const message = `${count.member.name} does not start at 0.`;
      inspection.charge('miss-count', { message, steps: [made, count], note: 'should be 0' });
    }
    if (!word || !text || !board?.wasRun || !/^\p{L}+$/u.test(text)) continue;
    const shown = asText(board.value) ?? '';
    const right = blank.repeat(text.length);
    if (shown === right) continue;
    const message = describeCall(
      made,
      `does not fill ${board.member.name} with one "${blank}" for each letter`,
    );
    const fault = { message, steps: [made, word, board], note: `should be ${formatValue(right)}` };
    if (!blanksIn(shown).some((other) => shown === other.repeat(text.length))) {
      const isHidden =
        isFilledElsewhere(inspection, parts, shown) || (await displaysBlanks(inspection, parts));
      return stop(isHidden ? inspection.fail(fault) : inspection.charge('blanks', fault));
    }
    verdict = inspection.fail(fault);
    ownBlank = shown.charAt(0);
  }
  return { verdict, words, canPlay: !isUsedUp, blank: ownBlank };
}

/** Returns the step that made the objects. */
async function drawMany(
  { codebase, probe, evidence }: WordInspection,
  { create, word, getWord }: WordMembers,
): Promise<JavaCall | undefined> {
  const source = word ?? getWord;

  const times = Math.max(DRAWS.least, DRAWS.perWord * (evidence.wordList?.length ?? 0));
  if (!create || !source || times > DRAWS.most) return undefined;
  const trial = new Trial(times);
  const made = trial.call(create, null);
  const drawn = trial.call(source, made);
  await probe.run([trial]);
  const words = drawn.outcomes.flatMap((outcome) => asText(resultOf(outcome)) ?? []);
  // Too few draws, as from a slow or crashing constructor, would make words look undrawable.
  if (words.length === times && !codebase.readsClock(create)) evidence.drawnWords = words;
  return made;
}

/** Whether it works for a while and then never again, as one does that gives no word twice: no fault in one game. */
function runsOut(makings: readonly JavaCall[]): boolean {
  const kinds = makings.flatMap(({ outcomes }) => outcomes.map(({ kind }) => kind));
  const made = kinds.findIndex((kind) => kind !== 'returned');
  return made >= LEAST_BEFORE_RUNNING_OUT && kinds[made] !== 'not-run' && !kinds.includes('returned', made);
}

/** Whether a new object shows the right blanks, whatever it holds. */
async function displaysBlanks(
  { probe }: WordInspection,
  { create, display, word, getWord }: WordMembers,
): Promise<boolean> {
  const source = word ?? getWord;
  if (!create || !display || !source) return false;
  const trial = new Trial();
  const made = trial.call(create, null);
  const [drawn, shown] = [trial.call(source, made), trial.call(display, made)];
  await probe.run([trial]);
  return showsBlanks(shown.outcome.printed, asText(drawn.value)?.length ?? 0);
}

/** Whether the game fills the blanks through another method, so that play shows nothing wrong. */
function isFilledElsewhere(
  { codebase }: WordInspection,
  { create, progress }: WordMembers,
  shown: string,
): boolean {
  const building = codebase.reach(create ? [create] : []);
  return (
    shown === '' &&
    codebase
      .reach(codebase.mains())
      .some(
        (member) =>
          member.name !== CONSTRUCTOR &&
          !building.includes(member) &&
          member.writes.some(({ name }) => name === progress?.name),
      )
  );
}
