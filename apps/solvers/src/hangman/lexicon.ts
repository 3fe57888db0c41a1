import { groupBy } from '@gamemark/engine';
import { fitsPattern } from '@gamemark/engine/hangman';
import { lettersByFrequency } from './letters.ts';
import type { HangmanPosition } from './referee.ts';
import { WordIndex, type WordSet } from './word-index.ts';

export interface Candidates {
  wordIndex: WordIndex;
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
    const { wordIndex } = root;
    let node: Node = root;
    for (const letter of guessed) {
      if (node.words.length <= FEW_WORDS)
        return {
          wordIndex,
          words: node.words.filter((word) => fitsPattern(wordIndex.words[word] as string, pattern, guessed)),
        };
      if (node.letter !== letter) splitNode(node, letter, wordIndex);
      node = node.parts?.get(wordIndex.layoutShown(pattern, letter)) ?? { words: [] };
    }
    return { wordIndex, words: node.words };
  }

  private rootFor(length: number): Node & Candidates {
    let root = this.roots.get(length);
    if (!root) {
      const words = this.byLength.get(length) ?? [];
      root = { wordIndex: new WordIndex(words, this.alphabet), words: [...words.keys()] };
      this.roots.set(length, root);
    }
    return root;
  }
}

export function spell({ wordIndex, words }: Candidates): string[] {
  return words.map((word) => wordIndex.words[word] as string);
}

function splitNode(node: Node, letter: string, wordIndex: WordIndex): void {
  const number = wordIndex.alphabet.indexOf(letter);
  const parts = number < 0 ? [node.words] : wordIndex.split(node.words, number);
  node.letter = letter;
  node.parts = new Map(
    parts.map((words, index) => [
      index === 0 ? 0 : wordIndex.layoutOf(words[0] as number, number),
      { words },
    ]),
  );
}
