export * from './codebase.ts';
export * from './faults.ts';
export * from './inspect-classes.ts';
export * from './inspection.ts';
export * from './trial.ts';
