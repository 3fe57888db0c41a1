import { fail, pass, type Verdict } from '@gamemark/referee';
import type { Codebase } from '@gamemark/referee/java';
import type { JavaClass, Member } from '@gamemark/runner/class-files';
import { CONSTRUCTOR, membersOf, nameOf, simpleName } from '@gamemark/runner/class-files';

const LINES = ['java.lang.String', 'java.lang.String[]'];

/** A method that only asks "play again?" takes the Scanner too, so the one that plays must reach the rows. */
export function testPlaysGame(codebase: Codebase, game: JavaClass, row: JavaClass | undefined): Verdict {
  const readers = guessReaders(codebase, game);
  const isPlay = (member: Member): boolean => readers.includes(member) || member.owner === row?.name;
  const hasPlay = codebase.reach(game.members).some(isPlay);
  const player = membersOf(game, 'method').find(
    (method) =>
      method.parameters.includes('java.util.Scanner') &&
      method.type !== 'int[]' &&
      method.type !== row?.name &&
      (!hasPlay || codebase.reach([method]).some(isPlay)),
  );
  return player
    ? pass(`${nameOf(player)} plays a game.`)
    : fail(`${simpleName(game.name)} has no method that takes the Scanner and plays one game.`);
}

export function testReadsGuess(codebase: Codebase, game: JavaClass): Verdict {
  const [reader] = guessReaders(codebase, game);
  return reader
    ? pass(`${nameOf(reader)} returns the guess.`)
    : fail(`${simpleName(game.name)} has no method that reads a guess and returns it as an int array.`);
}

export function testBuildsRows(codebase: Codebase, game: JavaClass, row: JavaClass): Verdict {
  const constructors = membersOf(row, 'constructor');
  const built = codebase
    .reach(game.members)
    .filter((member) => !constructors.includes(member))
    .flatMap(({ calls }) => calls.filter(({ owner, name }) => owner === row.name && name === CONSTRUCTOR))
    .flatMap((call) => codebase.resolve(call) ?? []);
  const isFromPegs = ({ parameters }: Member): boolean => parameters.length > 0;
  // A constructor that the class lacks costs under its own requirement.
  const forGuesses = built.some(isFromPegs) || !constructors.some(isFromPegs);
  const forSecret = built.length > 1 || !built.every(isFromPegs) || constructors.every(isFromPegs);
  const name = simpleName(row.name);
  if (built.length === 0) return fail(`${simpleName(game.name)} never makes a ${name}.`);
  if (!forGuesses) return fail(`The game never makes a ${name} from a guess.`);
  return forSecret
    ? pass(`The game makes a ${name} for each.`)
    : fail(`The game never makes a ${name} for its secret.`);
}

function guessReaders(codebase: Codebase, game: JavaClass): Member[] {
  return membersOf(game, 'method').filter(
    (method) =>
      method.type === 'int[]' &&
      (codebase.readsInput(method) || method.parameters.some((type) => LINES.includes(type))),
  );
}
