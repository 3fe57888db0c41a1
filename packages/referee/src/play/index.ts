export * from './game-driver.ts';
export * from './game-record.ts';
