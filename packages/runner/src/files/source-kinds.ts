const SOURCE = /\.(java|py|c|h|cc|cpp|cxx|c\+\+|hpp|hh|js|mjs|cjs|ipynb)$/i;

export function isSource(path: string): boolean {
  return SOURCE.test(path) && !isInPackage(path);
}

/** Whether it belongs to an installed JavaScript package, and so is not the student's own work. */
export function isInPackage(path: string): boolean {
  return /(^|\/)node_modules(\/|$)/.test(path);
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}
