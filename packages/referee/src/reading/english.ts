// What plain English seems to say. These readings choose what to type. Only an ending that announces the
// wrong outcome can fail a check by its words; everything else is confirmed by what the program does.
import { sentencesOf } from './text.ts';

// These are matched against one sentence in lower case, such as "you guessed it!" or "you have been hanged".
// Any one word could be the secret, named at the end, so alone it counts only as an exclamation.
const WON =
  /\byou(?: have|'ve| are| just)* (?:win|won|a winner|the winner)\b|^\W*congr[ae][td]|\bcongr[ae][td]\w*[!,]|^\W*(?:winner|victory)\W*!|\ba winner\b|\byou(?: have|'ve)? (?:\w+ly )?(?:guessed|got|found|solved|cracked|did) (?:it|the (?:\w+ )?(?:word|code|solution|secret|puzzle)|my \w+|all)\b/;
const LOST =
  /\byou(?: have|'ve| just)* (?:lose|loose|lost|died|failed)(?= (?:the (?:game|round)|this|again|to)\b|\s*(?:[^\w\s]|$))|\byou(?: are|'re| were| got| have been|'ve been) (?:dead|hanged|hung)\b|^\W*(?:loser|defeat)\W*!/;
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

/** Whether the words are those of a program that turns a guess down. */
export function objects(text: string): boolean {
  return OBJECTION.test(text);
}

/** The sentence that announces a win or a loss. */
export function announcementIn(text: string): string | undefined {
  return sentencesOf(text).find((sentence) => [WON, LOST].some((words) => words.test(sentence)));
}

/** What the word would seem to announce, if an ending exclaimed it. */
export function soundOf(word: string): { saysWon: boolean; saysLost: boolean } {
  return { saysWon: WON.test(`${word}!`), saysLost: LOST.test(`${word}!`) };
}

export function asksYesOrNo(line: string): boolean {
  return YES_OR_NO.test(line);
}

export function asksForGuess(line: string): boolean {
  return GUESS_PROMPT.test(line);
}

export function isAnnouncement(sentence: string): boolean {
  return !NOT_AN_ANNOUNCEMENT.test(sentence);
}

export function announces(outcome: 'win' | 'lose', sentence: string): boolean {
  return (outcome === 'win' ? WON : LOST).test(sentence) && isAnnouncement(sentence);
}

/** Until an ending is announced, "Next round: your guess?" asks for a guess, so only "(y/n)" counts. */
export function offersAnotherGame(line: string, isAnnounced: boolean): boolean {
  return isAnnounced
    ? asksYesOrNo(line) || (AGAIN.test(line) && QUESTION.test(line))
    : asksYesOrNo(line) && (AGAIN.test(line) || !asksForGuess(line));
}
