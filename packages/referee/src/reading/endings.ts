import memoizeOne from 'memoize-one';
import { announces, asksForGuess, isAnnouncement, offersAnotherGame } from './english.ts';
import type { LineMatch, LineReader } from './line-reader.ts';
import type { Step } from './step.ts';
import { endsInAskingMark, lastLines, maskNumbers, sentencesOf, wordsOf } from './text.ts';

export interface Announcement {
  saysWon: boolean;
  saysLost: boolean;
  /** What the program wants next. `other` is a prompt that we do not know. */
  next: 'guess' | 'again' | 'nothing' | 'other';
  /** It is back at a question that it asked before the game. */
  isAtMenu: boolean;
}

const LONGEST_REMEMBERED = 500;
const LINES_REMEMBERED = 40;

/** Whether a reply shows that its game is over. */
export function endsGame({ next, saysWon, saysLost, isAtMenu }: Announcement): boolean {
  return next === 'nothing' || next === 'again' || isAtMenu || ((saysWon || saysLost) && next !== 'guess');
}

/** What a prompt has turned out to be for. An `unconfirmed` one came in mid-game, but no guess at it has been answered. */
type Role = 'guess' | 'unconfirmed' | 'question' | 'again';

/** Tells how a reply leaves the game. What each prompt is for is learnt from when it appears. */
export class EndingReader {
  /** A prompt at which we typed a guess has since turned out to be the question after a game. */
  hasMisread = false;
  private readonly roles = new Map<string, Role>();
  private readonly usualSentences = new Set<string>();
  private readonly usualLines = new Set(['']);
  /** Most replies differ from an earlier one in their numbers alone, and need no second reading. */
  private readonly usualReplies = new Set<string>();
  private latestPrompt = '';
  private answers = 0;
  private hasBarePrompt = false;

  constructor(private readonly lines: LineReader<'win' | 'lose' | 'again'>) {}

  /** Learns text that is printed in mid-game, which therefore announces no ending. */
  learnRoutine(text: string): void {
    if (this.usualReplies.has(shapeOf(text))) return;
    for (const sentence of sentencesOf(text)) this.usualSentences.add(maskNumbers(sentence));
    for (const line of lastLines(text, LINES_REMEMBERED)) this.usualLines.add(wordsOf(line));
    if (text.length < LONGEST_REMEMBERED && this.isKnownPrompt(text)) this.usualReplies.add(shapeOf(text));
  }

  /** A reply in mid-game. If it answers a guess, then the prompt before it did ask for one. */
  learnTurn(text: string, isAnswer: boolean): void {
    if (isAnswer) this.roles.set(this.latestPrompt, 'guess');
    this.answers += Number(isAnswer);
    this.latestPrompt = promptOf(text);
    this.hasBarePrompt ||= !endsInAskingMark(text);
    if (!this.roles.has(this.latestPrompt)) this.roles.set(this.latestPrompt, 'unconfirmed');
  }

  /** Text before a game, which ends in a question or in the first prompt for a guess. */
  learnOpening(text: string, role: 'guess' | 'question'): void {
    this.latestPrompt = promptOf(text);
    this.hasBarePrompt ||= role === 'guess' && !endsInAskingMark(text);
    this.roles.set(this.latestPrompt, role);
    if (role === 'guess') this.learnRoutine(text);
    else this.usualReplies.delete(shapeOf(text));
  }

  /** A reply that surely ended its game, and after which the program waits. */
  learnEnding(text: string): void {
    const role = this.roles.get(promptOf(text));
    if (role && role !== 'unconfirmed') return;
    this.hasMisread ||= role === 'unconfirmed';
    this.roles.set(promptOf(text), 'again');
  }

  /** The lines with words that no turn of a game in progress has had. */
  newLines(text: string): string[] {
    return lastLines(text, LINES_REMEMBERED).filter((line) => !this.usualLines.has(wordsOf(line)));
  }

  /** What follows the last such line: the start of the next game, where one starts unasked. */
  afterEnding(text: string): string | undefined {
    const last = this.newLines(text).at(-1);
    return last && text.slice(text.lastIndexOf(last) + last.length);
  }

  /** `isDue`: by the rules, the move ends the game. */
  read({ text, ending }: Step, isEndingDue = false): Announcement {
    const fresh = this.novelties(text);
    if (fresh.length === 0 && !ending && this.isKnownPrompt(text))
      return { saysWon: false, saysLost: false, isAtMenu: false, next: 'guess' };
    const says = (id: 'win' | 'lose'): boolean =>
      fresh.some((sentence) => announces(id, sentence)) || (fresh.length > 0 && this.states(id, text));
    const [saysWon, saysLost] = [says('win'), says('lose')];
    const isAtMenu = !ending && this.roles.get(promptOf(text)) === 'question';
    const next = ending ? 'nothing' : this.next(text, saysWon || saysLost, isEndingDue);
    return { saysWon, saysLost, isAtMenu, next };
  }

  /** The sentences that no turn of a game in progress has had. */
  novelties(text: string): string[] {
    if (this.usualReplies.has(shapeOf(text))) return [];
    return sentencesOf(text).filter((sentence) => !this.usualSentences.has(maskNumbers(sentence)));
  }

  /** Whether the text ends in the very words that have asked for guesses. */
  isKnownPrompt(text: string): boolean {
    if (this.usualReplies.has(shapeOf(text))) return true;
    return promptOf(text) !== '' && this.roles.get(promptOf(text)) === 'guess';
  }

  /** Whether the program asks for each guess, so that a reply which ends in other words means something. */
  get alwaysPrompts(): boolean {
    const prompts = [...this.roles].filter(([prompt, role]) => role === 'guess' && prompt !== '');
    return this.hasBarePrompt
      ? this.answers > 2 && prompts.length <= 2
      : prompts.length <= 3 + this.answers / 4;
  }

  asksAgain(text: string, isAnnounced = true): boolean {
    if (this.roles.get(promptOf(text)) === 'again') return true;
    const end = lastLines(text, 3);
    const asking = end.findLastIndex((line) => offersAnotherGame(line, isAnnounced));
    if (asking < 0) return this.lines.has('again', lastLines(text, 2).join('\n'));
    return !end.slice(asking + 1).some(asksForGuess) && this.newLines(end[asking] ?? '').length > 0;
  }

  /** Whether the text has the stated line of an ending, other than as a part of the opposite one. */
  states(id: 'win' | 'lose', text: string): boolean {
    const line = this.lines.lines[id];
    if (!line?.stated) return false;
    // "Have you guessed it?" holds the words of "You guessed it."
    const isPlain = sentencesOf(line.text).every(isAnnouncement);
    const said = isPlain ? sentencesOf(text).filter(isAnnouncement).join('\n') : text;
    const opposites = this.lines.find(id === 'win' ? 'lose' : 'win', text).map((match) => match.text);
    const isInOpposite = (match: LineMatch): boolean =>
      opposites.some((other) => other.length > match.text.length && other.includes(match.text));
    return this.lines.has(id, said) && !this.lines.find(id, text).every(isInOpposite);
  }

  private next(text: string, isAnnounced: boolean, isEndingDue: boolean): Announcement['next'] {
    const prompt = promptOf(text);
    const role = this.roles.get(prompt);
    // In portable mode a hang looks like a run of empty replies, which must not be taken for a new prompt.
    if (role === 'unconfirmed' && text.trim() === '') return 'guess';
    // One function may read every answer, and so print its prompt for a guess below any question.
    const [above = ''] = lastLines(text, 2);
    const isAsked =
      this.newLines(above).length > 0 && (/\?|\w\/\w/.test(above) || this.lines.has('again', above));
    if (role === 'guess' && isAsked && (isAnnounced || isEndingDue)) return 'again';
    if (role === 'guess' && prompt.includes(' ')) return 'guess';
    if (this.asksAgain(text, isAnnounced)) return 'again';
    // Until a few guesses have been answered, only its words tell a second prompt from an ending.
    const isLikely = !role && this.answers < 2 && asksForGuess(prompt) && !announces('win', prompt);
    return role === 'guess' || isLikely ? 'guess' : 'other';
  }
}

const shapeOf = memoizeOne(maskNumbers);

/** The words of the last line or, if that is a bare ">", of the line above it. */
export const promptOf = memoizeOne((text: string) => lastLines(text, 2).map(wordsOf).findLast(Boolean) ?? '');
