import { OPEN_RULES, slotsOf } from '@gamemark/engine';
import { type Data, isData, patched, section } from './data.ts';
import type { Layer } from './layer.ts';
import { spellOut } from './short-forms.ts';

/** Settings that change what a game prints, so that an inherited sample would no longer be true. */
const SHAPES_PLAY = ['rules', 'notation', 'lines', 'questions', 'replay'];

/** The lines that a `feedback` line stands in for when it holds one of these slots. */
const FEEDBACK_REPLACES = {
  turn: ['turn'],
  perfect: ['perfect', 'total', 'symbols'],
  good: ['good', 'total', 'symbols'],
};

/** Lays one file over the settings that it extends, with what its changes imply. */
export function extendWith(inherited: Data, { data, file }: Layer): Data {
  const { extends: _, extend: __, ...own } = spellOut(data, file);
  const game = own.game ?? inherited.game;
  const implied = {
    name: null,
    title: null,
    ...(SHAPES_PLAY.some((key) => key in own) && { samples: null }),
    ...(Array.isArray(data.files) && { files: null }),
    ...(section(own, 'lines').again != null && { replay: {} }),
    ...(game === 'mastermind' && impliedForMastermind(own)),
    ...(game === 'hangman' && impliedForHangman(own, inherited)),
  };
  return patched(patched(inherited, implied), own);
}

function impliedForMastermind(own: Data): Data {
  const { colorNames } = section(own, 'notation');
  const colors = section(own, 'rules').colors ?? (Array.isArray(colorNames) ? colorNames.length : undefined);
  const { feedback } = section(own, 'lines');
  const slots = isData(feedback) ? slotsOf(String(feedback.text)) : [];
  const replaced = Object.entries(FEEDBACK_REPLACES).filter(([, by]) =>
    by.some((slot) => slots.includes(slot)),
  );
  return {
    rules: colors === undefined ? {} : { colors, colorRange: null },
    lines: Object.fromEntries(replaced.map(([line]) => [line, null])),
  };
}

/** Only what a handout states is marked, so a rule is open until a file sets it. */
function impliedForHangman(own: Data, inherited: Data): Data {
  const open: readonly string[] = Array.isArray(inherited.open) ? inherited.open : OPEN_RULES;
  const rules = section(own, 'rules');
  // What a longer line does is settled only once it is no guess at the word.
  return { open: open.filter((rule) => !(rule in rules || (rule === 'wordGuess' && 'longerLine' in rules))) };
}
