import type { Player, StrategyChoice } from '../strategy/referee.ts';
import { userPlayer } from '../strategy/user-player.ts';
import { Lexicon, spell } from './lexicon.ts';
import type { Briefing, HangmanPosition } from './referee.ts';
import { DEFAULT_EFFORT, HANGMAN_STRATEGIES, type HangmanStrategy } from './strategies.ts';

export async function hangmanPlayer(
  choice: StrategyChoice,
  briefing: Briefing,
): Promise<Player<HangmanPosition>> {
  const lexicon = new Lexicon(Object.freeze([...briefing.words]));
  if ('file' in choice)
    return userPlayer(choice.file, (position: HangmanPosition) => ({
      ...position,
      guessed: [...position.guessed],
      ...briefing,
      words: lexicon.words,
      get candidates(): string[] {
        return spell(lexicon.candidates(position));
      },
    }));
  const strategy = HANGMAN_STRATEGIES[choice.name] as HangmanStrategy;
  const guess = strategy.start(lexicon, briefing, choice.effort ?? DEFAULT_EFFORT);
  return {
    deterministic: true,
    plansToTheEnd: choice.name === 'search',
    move: (position) => guess(position) ?? commonestLeft(lexicon, position.guessed),
  };
}

/** A held-out word can have a letter that the list lacks, so after the list's letters come all the others. */
function commonestLeft({ commonestLetters }: Lexicon, guessed: readonly string[]): string {
  let letter = commonestLetters.find((common) => !guessed.includes(common));
  for (let code = 0; letter === undefined; code++) {
    const other = String.fromCharCode(code);
    if (/\p{Ll}/u.test(other) && !guessed.includes(other)) letter = other;
  }
  return letter;
}
