import type { LineReader } from './line-reader.ts';
import type { Step } from './step.ts';
import { lastLines, maskNumbers, rememberLast, sentencesOf } from './text.ts';

export interface Announcement {
  saysWon: boolean;
  saysLost: boolean;
  /** What the program wants next. `other` is a prompt that we do not know. */
  next: 'guess' | 'again' | 'nothing' | 'other';
  /** It is back at a question that it asked before the game. */
  isAtMenu: boolean;
}

// Any one word could be the secret, named at the end, so alone it counts only as an exclamation.
const WON =
  /\byou(?: have|'ve| are| just)* (?:win|won|a winner|the winner)\b|^\W*congr[ae][td]|\bcongr[ae][td]\w*[!,]|^\W*(?:winner|victory)\W*!|\ba winner\b|\byou(?: have|'ve)? (?:\w+ly )?(?:guessed|got|found|solved|cracked|did) (?:it|the (?:\w+ )?(?:word|code|solution|secret|puzzle)|my \w+|all)\b/;
const LOST =
  /\byou(?: have|'ve| just)* (?:lose|loose|lost|died|failed)(?= (?:the (?:game|round)|this|again|to)\b|\s*(?:[^\w\s]|$))|\byou(?: are|'re| were| got| have been|'ve been) (?:dead|hanged|hung)\b|^\W*(?:loser|defeat)\W*!/;
/** These mean a loss only where no win is announced beside them. */
const SOUNDS_LOST = /\b(?:out of|no more) (?:guesses|attempts|lives|tries|turns|chances)\b|\bbetter luck\b/;
/** A tally, a wish or a denial announces nothing. */
const NOT_AN_ANNOUNCEMENT =
  /\b(?:not|never|if|unless|until|before|when|maybe|hope|almost|nearly|wrong|so far)\b|n't\b|\b(?:won|lost):? \d|\?$/;

/** "Yes, n is in the word" and a list of guessed letters ask nothing. */
const YES_OR_NO =
  /\by(?:es)?\W{0,3}(?:\/|\bor\b)\W{0,3}no?\b|[([]y(?:es)?[,|] ?no?[)\]](?<=\?.*)|\by\b\W{0,3}(?:for|to|=|es\b).{1,30}\bn\b.{0,20}$/i;
const AGAIN =
  /\b(?:play(?:ing)? (?:\w+ ){0,2}again|(?:another|new|one more|next) (?:game|round|word|go|match)|replay|rematch|restart|keep playing)\b/i;
const QUESTION = /[?:>]|\b(?:type|enter|press)\b/i;
const GUESS_PROMPT = /\b(?:guess|letter|character|pegs?|colou?rs?|digits|numbers|code)\b/i;

const OBJECTION =
  /\b(?:invalid|illegal|must|between|out of range|not (?:a )?(?:valid|allowed|colou?r|letter)|only|error|already|please|try again|single|duplicates?|one (?:letter|character))\b/i;

const LONGEST_REMEMBERED = 500;

/** Whether the words are those of a program that turns a guess down. */
export function objects(text: string): boolean {
  return OBJECTION.test(text);
}

/** Whether a reply shows that its game is over. */
export function endsGame({ next, saysWon, saysLost, isAtMenu }: Announcement): boolean {
  return next === 'nothing' || next === 'again' || isAtMenu || ((saysWon || saysLost) && next !== 'guess');
}

/** The sentence that announces a win or a loss. */
export function announcementIn(text: string): string | undefined {
  return sentencesOf(text).find((sentence) => [WON, LOST, SOUNDS_LOST].some((words) => words.test(sentence)));
}

/** What the word would seem to announce, if an ending exclaimed it. */
export function soundOf(word: string): Pick<Announcement, 'saysWon' | 'saysLost'> {
  return { saysWon: WON.test(`${word}!`), saysLost: LOST.test(`${word}!`) };
}

export function asksYesOrNo(line: string): boolean {
  return YES_OR_NO.test(line);
}

export function asksForGuess(line: string): boolean {
  return GUESS_PROMPT.test(line);
}

/** Tells how a reply leaves the game, in the assignment's words or the student's own. */
export class EndingReader {
  private readonly guessPrompts = new Set<string>();
  private readonly usualSentences = new Set<string>();
  private readonly menuPrompts = new Set<string>();
  /** Most replies differ from an earlier one in their numbers alone, and need no second reading. */
  private readonly usualReplies = new Set<string>();

  constructor(private readonly lines: LineReader<'win' | 'lose' | 'again'>) {}

  /** Text from a game that goes on: it ends in a prompt for a guess, and announces no ending. */
  learn(text: string): void {
    if (this.usualReplies.has(shapeOf(text))) return;
    this.guessPrompts.add(promptOf(text));

    for (const sentence of sentencesOf(text)) this.usualSentences.add(maskNumbers(sentence));
    if (text.length < LONGEST_REMEMBERED && this.isKnownPrompt(text)) this.usualReplies.add(shapeOf(text));
  }

  /** Text that asked a question before a game. */
  learnQuestion(text: string): void {
    this.menuPrompts.add(promptOf(text));
  }

  read({ text, ending }: Step): Announcement {
    const fresh = this.novelties(text);
    if (fresh.length === 0 && !ending && this.isKnownPrompt(text))
      return { saysWon: false, saysLost: false, isAtMenu: false, next: 'guess' };
    const says = (id: 'win' | 'lose', words: RegExp): boolean => {
      if (fresh.some((sentence) => words.test(sentence) && isAnnouncement(sentence))) return true;
      if (fresh.length === 0 || !this.lines.has(id, text)) return false;
      // "Have you guessed it?" holds the words of "You guessed it."
      const isPlain = sentencesOf(this.lines.lines[id]?.text ?? '').every(isAnnouncement);
      return !isPlain || this.lines.has(id, sentencesOf(text).filter(isAnnouncement).join('\n'));
    };
    const saysWon = says('win', WON);
    const saysLost = says('lose', LOST) || (!saysWon && says('lose', SOUNDS_LOST));
    const prompt = promptOf(text);
    const isAtMenu = !ending && this.menuPrompts.has(prompt) && !this.guessPrompts.has(prompt);
    const next = ending ? 'nothing' : this.next(text, saysWon || saysLost);
    return { saysWon, saysLost, isAtMenu, next: isAtMenu && next === 'guess' ? 'other' : next };
  }

  /** The sentences that no turn of a game in progress has had. */
  novelties(text: string): string[] {
    if (this.usualReplies.has(shapeOf(text))) return [];
    return sentencesOf(text).filter((sentence) => !this.usualSentences.has(maskNumbers(sentence)));
  }

  /** Whether the text ends in the very prompt that has asked for guesses. */
  isKnownPrompt(text: string): boolean {
    if (this.usualReplies.has(shapeOf(text))) return true;
    const prompt = promptOf(text);
    return /\p{L}/u.test(prompt) && this.guessPrompts.has(prompt);
  }

  /** Whether the program asks for each guess in words, so that a reply without them means something. */
  get alwaysPrompts(): boolean {
    return [...this.guessPrompts].every((prompt) => asksForGuess(prompt) || /[?:>]$/.test(prompt));
  }

  /** Until an ending is announced, "Next round: your guess?" asks for a guess. */
  asksAgain(text: string, isAnnounced = true): boolean {
    const end = lastLines(text, 3);
    const asking = end.findLastIndex((line) => {
      const isOffer = (AGAIN.test(line) && QUESTION.test(line)) || asksYesOrNo(line);
      const offersGuess = /\b(?:guess|letter)\b/i.test(line);
      return isOffer && (!offersGuess || isAnnounced || (AGAIN.test(line) && asksYesOrNo(line)));
    });
    if (asking < 0) return this.lines.has('again', lastLines(text, 2).join('\n'));
    return !end.slice(asking + 1).some(asksForGuess) && !this.usualSentences.has(promptOf(end[asking] ?? ''));
  }

  private next(text: string, isAnnounced: boolean): Announcement['next'] {
    const prompt = promptOf(text);
    // A bare ">" or "You:" may follow any question.
    if (this.isKnownPrompt(text) && asksForGuess(prompt) && !prompt.endsWith('>')) return 'guess';
    const isKnown = this.guessPrompts.has(prompt);
    if (this.asksAgain(text, isAnnounced)) return 'again';
    return isKnown || (asksForGuess(prompt) && !WON.test(prompt)) ? 'guess' : 'other';
  }
}

function isAnnouncement(sentence: string): boolean {
  return !NOT_AN_ANNOUNCEMENT.test(sentence);
}

const shapeOf = rememberLast(maskNumbers);

/** The last line, less what changes from turn to turn: numbers, and the board if it stands there. */
const promptOf = rememberLast((text) =>
  maskNumbers(lastLines(text, 1)[0] ?? '')
    .toLowerCase()
    .replace(/(?:\b[a-z][ ,']+)*[a-z#]*[_*-][a-z#_*-]*(?:[ ,']+(?:[a-z#]*[_*-][a-z#_*-]*|[a-z]\b))*/g, '_'),
);
