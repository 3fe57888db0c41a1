import { type Question, questionsAt, TYPED_WORD } from '@gamemark/engine';
import { asksForGuess, asksYesOrNo } from './english.ts';
import { LineReader } from './line-reader.ts';
import { lastLines, sentencesOf } from './text.ts';

/** A warning or a list of answers may follow a question. */
const LINES_BELOW_QUESTION = 2;
const PLAYER_NAME = 'Player';
const NAME = /\b(?:(?:nick|user)?name|call you|who(?: is|'s| are| am)|initials)\b/i;
const PAUSE =
  /\b(?:press|hit|push|tap|smash)\b.{0,20}\b(?:enter|return|key|button)\b|[[<(](?:enter|return)[\]>)]|\b(?:enter|return|any key) (?:to|when|for)\b/;
/** Such a line says how to type something; it is no pause. */
const HOW_TO_TYPE = /\b(?:and|then|or) (?:press|hit)\b|\b(?:after|submit|confirm|again|y|name)\b/;
const READY = /\b(?:ready|want to play|like to play|shall we)\b.*\?/i;
const OFFER = /\b(?:hints?|help|clue|guess (?:at )?the|(?:whole|full|entire) word|solve|save)\b/i;
const DECLINED = /\b(?:rules|instructions|how to play|help|hints?|tutorial|sound|colou?r output|load)\b/i;
const MENU_ITEM = /^\W{0,3}(?:\d|[a-z])\s?[).:\]-]\s*\p{L}{2}|\b(?:press|type|enter) \d (?:for|to)\b/iu;
const CHOICE =
  /\b(?:how (?:many|long)|difficulty|level|category|theme|mode|option|choice|menu|easy|length)\b|\bnumber of\b/i;

/** A question before the first guess that only the assignment's author could answer. */
export const UNANSWERABLE = Symbol('unanswerable');

interface Opening {
  questions: readonly Question[];
  /** How many lines have been typed so far. */
  answered: number;
  /** Whether the game's own opening is in view. */
  showsGame: boolean;
  /** Whether this very prompt has asked for guesses in an earlier game of the launch. */
  isKnownPrompt: boolean;
}

/** What to type at the start of a game, or `undefined` once the program seems to want a guess. */
export function answerOpening(text: string, opening: Opening): string | typeof UNANSWERABLE | undefined {
  const { answered, showsGame } = opening;
  const end = lastLines(text, 12);
  const prompt = promptIn(end);
  const questions = questionsAt('start', opening.questions);
  const asked = [...questions.slice(answered), ...opening.questions].find(({ ask }) =>
    isAsked(ask, showsGame || opening.isKnownPrompt ? prompt : end.join('\n')),
  );
  if (asked || opening.isKnownPrompt) return asked?.answer;

  const due = questions[answered]?.answer;
  const isGuessPrompt = asksForGuess(prompt) && !CHOICE.test(prompt);
  const [before = '', last = ''] = ['', ...sentencesOf(prompt)].slice(-2);
  if (isPause(last) && !(showsGame && asksForGuess(before))) return '';
  if (asksYesOrNo(prompt)) return due ?? yesOrNo(prompt, !DECLINED.test(prompt));
  if (prompt === '' || (showsGame && isGuessPrompt)) return undefined;
  // A "code name" or a "character's name" is no guess, although it has a word that a prompt for one may have.
  const isSurelyGuess =
    isGuessPrompt && asksForGuess(prompt.replace(/\bcharacter\b|(?<!the )\bcode\b/gi, ''));
  if (NAME.test(prompt) && !isSurelyGuess) return due ?? PLAYER_NAME;
  if (!isGuessPrompt && READY.test(prompt)) return due ?? yesOrNo(prompt, true);
  if (showsGame) return CHOICE.test(prompt) ? due : undefined;
  if (isGuessPrompt) return due === TYPED_WORD ? due : undefined;
  const isMenu = CHOICE.test(prompt) || end.filter((line) => MENU_ITEM.test(line)).length > 1;
  return due ?? (isMenu ? UNANSWERABLE : undefined);
}

/** What to type at a prompt that is no part of the game, such as "Press Enter" or the offer of a hint. */
export function answerAside(text: string, questions: readonly Question[]): string | undefined {
  const prompt = promptIn(lastLines(text, 2));
  const asked = questions.find(({ ask }) =>
    isAsked(ask, lastLines(text, ask.trim().split('\n').length + LINES_BELOW_QUESTION).join('\n')),
  );
  if (asked) return asked.answer;
  if (asksYesOrNo(prompt))
    return OFFER.test(prompt) && !/again|another/i.test(prompt) ? yesOrNo(prompt, false) : undefined;
  return isPause(sentencesOf(prompt).at(-1) ?? '') ? '' : undefined;
}

/** Whether the text ends by asking for a guess, in so many words. */
export function endsInGuessPrompt(text: string): boolean {
  return asksForGuess(
    sentencesOf(promptIn(lastLines(text, 2))).findLast((each) => /\p{L}/u.test(each)) ?? '',
  );
}

function isPause(sentence: string): boolean {
  const match = PAUSE.exec(sentence);
  if (!match || HOW_TO_TYPE.test(sentence)) return false;
  // "Press a letter key" asks for a guess, and "Press Enter to guess" does not yet.
  return !asksForGuess(sentence.slice(0, match.index + match[0].length));
}

/** A bare ">" belongs to the line above it. */
function promptIn(lines: string[]): string {
  const last = lines.at(-1) ?? '';
  return /\p{L}{2}/u.test(last) ? last : lines.slice(-2).join(' ');
}

function yesOrNo(prompt: string, isYes: boolean): string {
  const word = isYes ? 'yes' : 'no';
  const written = prompt.match(isYes ? /\by(?:es)?\b/i : /\bno?\b(?!.*\bno?\b)/i)?.[0];
  return written?.length === 1 ? written : word;
}

function isAsked(ask: string, text: string): boolean {
  return new LineReader({ ask: { text: ask, stated: false, also: [] } }, { strictness: 'words' }, {}).has(
    'ask',
    text,
  );
}
