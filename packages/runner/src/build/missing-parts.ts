// What a program had on its author's machine and lacks here. That is no fault of its logic, so a person decides.
import type { BuildJob } from './language.ts';

export const OPENS_WINDOWS =
  'The program uses windows or a web page, but Gamemark can only play a program that reads and prints in the console.';

const WINDOW_PARTS =
  /^(_?tkinter|TclError|turtle|pygame|easygui|customtkinter|PySimpleGUI|PyQt\d|PySide\d|wx|kivy|javafx|HeadlessException|libawt|graphics\.h|document|window|alert|confirm|prompt)(\.(?!js)|$)/i;
const WINDOWS_ONLY =
  /^((conio|windows|winuser|synchapi|dos|direct|io|process|tchar|mmsystem)\.h|msvcrt|winsound)$/i;

/** The cause in plain words, if a compiler's or a runtime's `report` names something as missing. */
export function missingPartIn(report: string, { entry, toolchain }: BuildJob): string | undefined {
  const { language, needed } = entry;
  const name = language.missingName.exec(report)?.slice(1).find(Boolean);
  if (name === undefined) return undefined;
  if (WINDOW_PARTS.test(name)) return OPENS_WINDOWS;
  if (WINDOWS_ONLY.test(name))
    return `The program uses ${name.toLowerCase()}, which exists only on Windows. It must do without that to be graded here.`;
  // A program could put a hidden dialogue's input into the name.
  const shown = needed.some(({ code }) => code.includes(name)) ? `"${name}", which` : 'something that';
  return `The program needs ${shown} is neither handed in nor installed for ${language.title} ${toolchain.version}.`;
}
