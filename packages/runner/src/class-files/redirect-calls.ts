// Changes a class file so that some of its calls go to static methods of ours. No instruction changes
// its length, so jumps, line numbers and stack maps all stay valid.

import { instructionsIn, OPCODE } from './bytecode.ts';
import { ClassReader, POOL_START, TAG } from './class-reader.ts';
import { CONSTRUCTOR, type JavaClass, type Member, type Reference, simpleName, takes } from './java-class.ts';

/** A method handle's kind, for a reference such as `Math::random`. */
const HANDLE_OF_STATIC = 6;
/** `new`, `dup` and the call of a constructor without arguments. */
const CREATION_LENGTH = 7;

/**
 * The method of `standIns` that takes the place of one of the JDK's: `Math_random()` for `Math.random()`,
 * `Random_new()` for `new Random()`, and `TimeUnit_sleep(unit, n)` for `unit.sleep(n)`.
 */
export function standInFor(reference: Reference, standIns: readonly JavaClass[]): Member | undefined {
  const { owner, name, parameters } = reference;
  if (!owner.startsWith('java.')) return undefined;
  const wanted = `${simpleName(owner)}_${name === CONSTRUCTOR ? 'new' : name}`;
  return standIns
    .flatMap(({ members }) => members)
    .find(
      (member) =>
        member.name === wanted && (takes(member, ...parameters) || takes(member, owner, ...parameters)),
    );
}

export function redirectCalls(bytes: Buffer, standIns: readonly JavaClass[]): Buffer {
  const patched = Buffer.from(bytes);
  const file = new ClassReader(patched);
  const poolEnd = file.position;
  const added = new AddedConstants(patched.readUInt16BE(POOL_START));
  const redirects = new Map<number, number>();
  for (const index of file.memberIndexes()) {
    const standIn = standInFor(file.reference(index), standIns);
    if (standIn) redirects.set(index, added.method(standIn));
  }
  if (redirects.size === 0) return bytes;

  for (const code of codeOfMethods(file)) redirectInstructions(code, redirects);
  for (const index of file.indexesWith(TAG.methodHandle)) {
    const target = redirects.get(file.part(index, 1));
    if (target === undefined) continue;
    patched.writeUInt8(HANDLE_OF_STATIC, file.startOf(index));
    patched.writeUInt16BE(target, file.startOf(index) + 1);
  }
  patched.writeUInt16BE(added.nextIndex, POOL_START);
  return Buffer.concat([patched.subarray(0, poolEnd), ...added.constants, patched.subarray(poolEnd)]);
}

/** The class file with one class in place of another, in every name and signature. */
export function replaceClass(bytes: Buffer, from: string, to: string): Buffer {
  const [old = '', wanted = ''] = [from, to].map((name) => name.replaceAll('.', '/'));
  if (!bytes.includes(old)) return bytes;
  const file = new ClassReader(bytes);
  const pieces: Buffer[] = [];
  let copiedUpTo = 0;
  for (const index of file.indexesWith(TAG.text).filter((each) => file.text(each).includes(old))) {
    const start = file.startOf(index);
    pieces.push(
      bytes.subarray(copiedUpTo, start - 1),
      textConstant(file.text(index).replaceAll(old, wanted)),
    );
    copiedUpTo = start + 2 + file.part(index, 0);
  }
  return Buffer.concat([...pieces, bytes.subarray(copiedUpTo)]);
}

function codeOfMethods(file: ClassReader): Buffer[] {
  file.skip(3);
  file.list(() => file.next());
  const codeOfMember = (): Buffer => {
    file.skip(3);
    return file.code();
  };
  file.list(codeOfMember);
  return file.list(codeOfMember);
}

function redirectInstructions(code: Buffer, redirects: ReadonlyMap<number, number>): void {
  for (const { at, opcode, length } of instructionsIn(code)) {
    const isCall = opcode >= OPCODE.invokeVirtual && opcode <= OPCODE.invokeInterface;
    const target = isCall ? redirects.get(code.readUInt16BE(at + 1)) : undefined;
    if (target === undefined) continue;
    const isConstructor = opcode === OPCODE.invokeSpecial;
    const start = isConstructor ? at + length - CREATION_LENGTH : at;
    // A subclass's call of super() creates nothing, and is left as it is.
    if (isConstructor && (code[start] !== OPCODE.new || code[at - 1] !== OPCODE.dup)) continue;
    code.fill(OPCODE.nop, start, at + length);
    code.writeUInt8(OPCODE.invokeStatic, start);
    code.writeUInt16BE(target, start + 1);
  }
}

class AddedConstants {
  readonly constants: Buffer[] = [];

  constructor(public nextIndex: number) {}

  method({ owner, name, descriptor }: Member): number {
    const text = (value: string): number => this.add(textConstant(value));
    const ownerIndex = this.add(constant(TAG.class, text(owner)));
    const nameAndType = this.add(constant(TAG.nameAndType, text(name), text(descriptor)));
    return this.add(constant(TAG.method, ownerIndex, nameAndType));
  }

  private add(bytes: Buffer): number {
    this.constants.push(bytes);
    return this.nextIndex++;
  }
}

function constant(tag: number, ...numbers: number[]): Buffer {
  return Buffer.from([tag, ...numbers.flatMap((number) => [number >> 8, number & 0xff])]);
}

function textConstant(text: string): Buffer {
  return Buffer.concat([constant(TAG.text, Buffer.byteLength(text)), Buffer.from(text)]);
}
