import { fitsPattern, groupBy } from '@gamemark/engine';
import { lettersByFrequency } from './letters.ts';
import type { HangmanPosition } from './referee.ts';
import { Shelf, type WordSet } from './shelf.ts';

export interface Candidates {
  shelf: Shelf;
  words: WordSet;
}

/** Words that fit, with their split by the letter last guessed from there. */
interface Node {
  words: WordSet;
  letter?: string;
  parts?: Map<number | undefined, Node>;
}

/** So few words are quicker to check again than to keep a split for. */
const FEW_WORDS = 4;

/** A solver's word list, which finds the words that fit a game. */
export class Lexicon {
  readonly commonestLetters: readonly string[];
  readonly alphabet: readonly string[];
  private readonly byLength: Map<number, string[]>;
  private readonly roots = new Map<number, Node & Candidates>();

  constructor(readonly words: readonly string[]) {
    this.commonestLetters = lettersByFrequency(words);
    this.alphabet = this.commonestLetters.toSorted();
    this.byLength = groupBy(words, (word) => word.length);
  }

  candidates({ pattern, guessed }: Pick<HangmanPosition, 'pattern' | 'guessed'>): Candidates {
    const root = this.rootFor(pattern.length);
    const { shelf } = root;
    let node: Node = root;
    for (const letter of guessed) {
      if (node.words.length <= FEW_WORDS) {
        return {
          shelf,
          words: node.words.filter((word) => fitsPattern(shelf.words[word] as string, pattern, guessed)),
        };
      }
      if (node.letter !== letter) splitNode(node, letter, shelf);
      node = node.parts?.get(shelf.layoutShown(pattern, letter)) ?? { words: [] };
    }
    return { shelf, words: node.words };
  }

  private rootFor(length: number): Node & Candidates {
    let root = this.roots.get(length);
    if (!root) {
      const words = this.byLength.get(length) ?? [];
      root = { shelf: new Shelf(words, this.alphabet), words: [...words.keys()] };
      this.roots.set(length, root);
    }
    return root;
  }
}

export function spell({ shelf, words }: Candidates): string[] {
  return words.map((word) => shelf.words[word] as string);
}

function splitNode(node: Node, letter: string, shelf: Shelf): void {
  const number = shelf.alphabet.indexOf(letter);
  const parts = number < 0 ? [node.words] : shelf.split(node.words, number);
  node.letter = letter;
  node.parts = new Map(
    parts.map((words, index) => [index === 0 ? 0 : shelf.layoutOf(words[0] as number, number), { words }]),
  );
}
