import type { Result } from '../../store/result.ts';

const HOW_TO_CHOOSE =
  'A student chooses by handing in only one, and an instructor under "graded file" in the adjustments.';

/** One result for a hand-in, from one for each of its versions. Unless they agree or one is chosen, it is held. */
export function chooseVersion(results: readonly Result[], chosenFile?: string): Result {
  const shareOf = ({ score, maxScore }: Result): number => (maxScore > 0 ? score / maxScore : 0);
  const best = results.reduce((one, other) => (shareOf(other) > shareOf(one) ? other : one));
  const chosen = chosenFile === undefined ? undefined : findVersion(results, chosenFile);
  const versions = results.map(({ entry = '', score, maxScore }) => ({ entry, score, maxScore }));
  const scores = versions.map(({ entry, score, maxScore }) => `${entry} ${score}/${maxScore}`).join(', ');
  const result = { ...(chosen ?? best), ...(results.length > 1 && { versions }) };
  const held = (reason: string): Result =>
    result.status === 'error'
      ? result
      : { ...result, status: 'review', reasons: [reason, ...result.reasons] };

  if (chosenFile !== undefined && !chosen)
    return held(`"graded file" is ${chosenFile}, which does not name one of the files that ran: ${scores}.`);
  if (results.length === 1) return result;
  if (!chosen && results.some((each) => shareOf(each) !== shareOf(best) || each.status !== best.status))
    return held(
      `The hand-in holds several versions of the program, which differ: ${scores}. ${HOW_TO_CHOOSE}`,
    );
  return {
    ...result,
    notes: [...result.notes, `The hand-in holds several versions of the program: ${scores}.`],
  };
}

/** By its path, or by a part that only one path has, such as `v2` or `game_final`. */
function findVersion(results: readonly Result[], written: string): Result | undefined {
  const wanted = written.toLowerCase().replaceAll('\\', '/');
  const pathOf = ({ entry = '' }: Result): string => entry.toLowerCase();
  const [only, another] = results.filter((result) => pathOf(result).includes(wanted));
  return results.find((result) => pathOf(result) === wanted) ?? (another ? undefined : only);
}
