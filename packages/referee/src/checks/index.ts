export * from './class-evidence.ts';
export * from './java-declaration.ts';
export * from './play-checks.ts';
export * from './rubric.ts';
export * from './settings.ts';
export * from './verdict.ts';
