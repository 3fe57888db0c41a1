export * from './built-ins.ts';
export * from './edit.ts';
export * from './find.ts';
export * from './format.ts';
export * from './inherited-rules.ts';
export * from './load.ts';
export * from './starter.ts';
