// `npm start` grades the demonstration class; `npm start -- ARGS` is `gamemark ARGS`.
if (process.argv.length > 2) {
  // npm runs scripts in the package's folder, but paths are meant from where it was called.
  process.chdir(process.env.INIT_CWD ?? '.');
  await import('../bin/gamemark.js');
} else {
  const { tsImport } = await import('tsx/esm/api');
  await tsImport('./demo.ts', import.meta.url);
}
