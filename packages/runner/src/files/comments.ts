/** The closing mark is optional so that no attempt fails, which could take quadratic time. */
const QUOTED = ['"', "'"]
  .map((mark) => String.raw`${mark}[^${mark}\\\n]*(?:\\.[^${mark}\\\n]*)*${mark}?`)
  .join('|');

/** Matches a string, as its first group, or a comment. `longStrings` are a language's own further kinds. */
export function stringsAndComments(comments: RegExp, longStrings?: RegExp): RegExp {
  return new RegExp(`(${longStrings ? `${longStrings.source}|` : ''}${QUOTED})|${comments.source}`, 'g');
}

export const C_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
export const C_STRINGS_AND_COMMENTS = stringsAndComments(C_COMMENTS);
