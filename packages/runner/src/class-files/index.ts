export * from './java-class.ts';
