// Numbers as programs print them, for the placeholders of a dialogue.
import Big from 'big.js';

/** A number that a text starts with: its plain form, and how many characters it takes there. */
export interface Spelling {
  plain: string;
  length: number;
}

const WITH_DECIMAL_POINT = /^[-+]?(?:\d{1,3}(?<mark>[,_' ])\d{3}(?:\k<mark>\d{3})*|\d+)(?:\.\d+)?(?!\d)/;
const WITH_DECIMAL_COMMA = /^[-+]?(?:\d{1,3}(?<mark>[. ])\d{3}(?:\k<mark>\d{3})*|\d+),\d+/;
const DIGITS_OF_A_DOUBLE = 17;
/** Exact arithmetic writes out every zero, so it is kept to exponents that programs really print. */
const HUGE_EXPONENT = /e[-+]?\d{5}/i;

/** The readings of a number with a plus sign, thousands separators or a decimal comma. */
export function spellingsAt(text: string): Spelling[] {
  const [point, comma] = [WITH_DECIMAL_POINT, WITH_DECIMAL_COMMA].map((form) => form.exec(text)?.[0]);
  return [
    ...(point ? [{ plain: point.replace(/[+,_' ]/g, ''), length: point.length }] : []),
    ...(comma ? [{ plain: comma.replace(/[+. ]/g, '').replace(',', '.'), length: comma.length }] : []),
  ];
}

/** Compares in decimal, so that every digit of a long number counts. */
export function isWithin(
  printed: string,
  { value, tolerance }: { value: string; tolerance: number },
): boolean {
  if (HUGE_EXPONENT.test(printed) || HUGE_EXPONENT.test(value)) return printed === value;
  const expected = new Big(value);
  // A fraction that was worked out in doubles, such as 0.1 + 0.2, is off in its last digits.
  const mayBeRounded = expected.c.length <= DIGITS_OF_A_DOUBLE && !/^-?\d+(?:\.0+)?$/.test(printed);
  const roundingError = mayBeRounded
    ? expected
        .abs()
        .plus(tolerance)
        .times(4 * Number.EPSILON)
    : 0;
  return expected.minus(printed).abs().lte(new Big(tolerance).plus(roundingError));
}
