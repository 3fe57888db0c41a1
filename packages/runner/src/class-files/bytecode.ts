// Opcodes are those of chapter 6 of the JVM specification.
export const OPCODE = {
  nop: 0x00,
  dup: 0x59,
  iinc: 0x84,
  tableSwitch: 0xaa,
  lookupSwitch: 0xab,
  putStatic: 0xb3,
  putField: 0xb5,
  invokeVirtual: 0xb6,
  invokeSpecial: 0xb7,
  invokeStatic: 0xb8,
  invokeInterface: 0xb9,
  invokeDynamic: 0xba,
  new: 0xbb,
  wide: 0xc4,
};

/** First opcode, last opcode and bytes of operands, for each run of instructions that has any. */
const OPERANDS = [
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x12, 0x12, 1],
  [0x13, 0x14, 2],
  [0x15, 0x19, 1],
  [0x36, 0x3a, 1],
  [0x84, 0x84, 2],
  [0x99, 0xa8, 2],
  [0xa9, 0xa9, 1],
  [0xb2, 0xb8, 2],
  [0xb9, 0xba, 4],
  [0xbb, 0xbb, 2],
  [0xbc, 0xbc, 1],
  [0xbd, 0xbd, 2],
  [0xc0, 0xc1, 2],
  [0xc5, 0xc5, 3],
  [0xc6, 0xc7, 2],
  [0xc8, 0xc9, 4],
] as const;

/** The constant-pool indexes of the methods that `code` calls and the fields that it assigns. */
export function scanCode(code: Buffer): { calls: number[]; writes: number[] } {
  const calls: number[] = [];
  const writes: number[] = [];
  for (const { at, opcode } of instructionsIn(code)) {
    if (opcode >= OPCODE.invokeVirtual && opcode <= OPCODE.invokeDynamic)
      calls.push(code.readUInt16BE(at + 1));
    if (opcode === OPCODE.putField || opcode === OPCODE.putStatic) writes.push(code.readUInt16BE(at + 1));
  }
  return { calls, writes };
}

export function* instructionsIn(code: Buffer): Generator<{ at: number; opcode: number; length: number }> {
  for (let at = 0, length = 0; at < code.length; at += length) {
    length = nextInstruction(code, at) - at;
    yield { at, opcode: code.readUInt8(at), length };
  }
}

function nextInstruction(code: Buffer, at: number): number {
  const opcode = code.readUInt8(at);
  const aligned = (at + 4) & ~3;
  if (opcode === OPCODE.wide) return at + (code[at + 1] === OPCODE.iinc ? 6 : 4);
  if (opcode === OPCODE.lookupSwitch) return aligned + 8 + 8 * code.readUInt32BE(aligned + 4);
  if (opcode === OPCODE.tableSwitch)
    return aligned + 12 + 4 * Math.max(0, code.readInt32BE(aligned + 8) - code.readInt32BE(aligned + 4) + 1);
  return at + 1 + (OPERANDS.find(([first, last]) => opcode >= first && opcode <= last)?.[2] ?? 0);
}
