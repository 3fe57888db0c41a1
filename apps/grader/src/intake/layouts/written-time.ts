// Brightspace writes a time as the user's language does, such as "20 okt. 2026 2235".
import { once } from 'es-toolkit';

const LOCALES = 'en nl fr de es pt it sv da nb fi tr cy mi'.split(' ');
const CLOCK = /\s(?<hour>\d\d?)(?:[_:.]|\s?h\s?)?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?\s?m\.?)?$/i;
const YEAR_FIRST = /^(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)\D?$/;

const monthNames = once(() =>
  LOCALES.map((locale) =>
    (['short', 'long'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, index) => format.format(Date.UTC(2000, index)).toLowerCase());
    }),
  ),
);

/** In milliseconds, as if the clock showed UTC. Undefined where the day is in doubt, as in 03-04-2026. */
export function timeIn(written: string): number | undefined {
  const { hour, minute, half } = CLOCK.exec(written)?.groups ?? {};
  const date = dateIn(written.replace(CLOCK, '').trim());
  if (hour === undefined || !date) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return Date.UTC(date.year, date.month, date.day, hours, Number(minute));
}

function dateIn(text: string): { year: number; month: number; day: number } | undefined {
  const [, year, number, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return { year: Number(year), month: Number(number) - 1, day: Number(day) };
  const [month, another] = new Set((text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).flatMap(monthsCalled));
  const [small, large, third] = (text.match(/\d+/g) ?? []).map(Number).sort((one, other) => one - other);
  const isClear = month !== undefined && another === undefined && small && large && !third;
  return isClear ? { year: large, month, day: small } : undefined;
}

/** The months, from 0, that a name or its abbreviation can mean. English comes first, as "mar" is Finnish for November. */
function monthsCalled(word: string): number[] {
  const inLocales = monthNames().map((names) =>
    names.flatMap((name, index) => (name.startsWith(word) ? index % 12 : [])),
  );
  return inLocales.find(({ length }) => length > 0) ?? [];
}
