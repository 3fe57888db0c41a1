export * from './assignment.ts';
export * from './built-ins.ts';
export * from './java-settings.ts';
export * from './load.ts';
export * from './product-path.ts';
export * from './rubric.ts';
export * from './format.ts';
export * from './reference-game.ts';
export { editorSchema } from './file/json-schema.ts';
