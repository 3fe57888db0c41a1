interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string } };
}

/** A cell that starts with `%%` is not Python, unless it is only being timed. */
const OTHER_LANGUAGE = /^\s*%%(?!time\b)/;
/** IPython's own commands, such as `%pip install` and `!clear`. An operator may start a line too. */
const COMMAND_LINE = /^([ \t]*)(?:%%?[a-z]|![^=]).*/gm;

/** A Jupyter notebook's Python cells, in order. Empty for a damaged notebook, or one in another language. */
export function codeOfNotebook(json: string): string {
  try {
    const { cells, metadata } = JSON.parse(json) as Notebook;
    if (!/^python/i.test(metadata?.kernelspec?.language ?? 'python')) return '';
    return cells
      .filter((cell) => cell.cell_type === 'code')
      .map(({ source }) => [source].flat().join(''))
      .filter((code) => !OTHER_LANGUAGE.test(code))
      .map((code) => `${code.replace(COMMAND_LINE, '$1pass')}\n`)
      .join('');
  } catch {
    return '';
  }
}
