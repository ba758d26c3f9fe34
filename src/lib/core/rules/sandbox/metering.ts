/**
 * Makes a WebAssembly program count its steps. QuickJS can be interrupted only between the instructions of a script,
 * so one call of a built-in, such as `Array(4e9).join('')`, would escape any limit. Every loop of the interpreter
 * itself therefore takes one from a counter, and the program traps when the counter falls below zero.
 */

/** The globals that a metered program exports. */
export interface Meter {
  readonly stepsLeft: WebAssembly.Global;
  /** A trap leaves the pointer of C's stack where it was, so the host must put it back. */
  readonly stackPointer: WebAssembly.Global;
}

// The numbers are those of the WebAssembly specification's binary format.
const HEADER_BYTES = 8;
const [GLOBAL_SECTION, EXPORT_SECTION, CODE_SECTION] = [6, 7, 10];
const [UNREACHABLE, LOOP, IF, END, BR_TABLE, GET, SET] = [0x00, 0x03, 0x04, 0x0b, 0x0e, 0x23, 0x24];
const [CONST, F32_CONST, F64_CONST, LESS, SUBTRACT, SHIFT_RIGHT] = [0x41, 0x43, 0x44, 0x48, 0x6b, 0x76];
const [PREFIX, LAST_CONVERSION, MEMORY_COPY, MEMORY_FILL] = [0xfc, 7, 10, 11];
const [NO_RESULT, I32, MUTABLE, GLOBAL_EXPORT] = [0x40, 0x7f, 1, 3];

/** What the counter holds at first, which is plenty for the program to start. */
const FIRST_STEPS = 2 ** 30;

/** Copying or filling memory costs one step for every 2⁴ bytes. */
const BYTES_PER_STEP_LOG = 4;

/** How many integers follow each instruction that QuickJS uses, as [first code, last code, count]. */
const OPERAND_RANGES = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1],
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1],
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x1a, 0x1b, 0],
  [0x20, 0x24, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
];
const OPERANDS = new Int8Array(256).fill(-1);
for (const [first, last, count] of OPERAND_RANGES) OPERANDS.fill(count, first, last + 1);

class Reader {
  at = 0;
  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  integer(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }

  skipIntegers(count: number): void {
    for (let i = 0; i < count; i++) this.integer();
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

const integer = (value: number): number[] =>
  value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...integer(value >>> 7)];

function join(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

const unknown = (...code: number[]) =>
  new Error(`The WebAssembly instruction ${code.join(' ')} is not known.`);

/** `steps` is the number of the counter's global. The next global is spare room for one value. */
function meterFunction(body: Uint8Array, steps: number): Uint8Array {
  const spare = steps + 1;
  const countStep = [GET, steps, CONST, 1, SUBTRACT, SET, steps];
  const trapIfSpent = [GET, steps, CONST, 0, LESS, IF, NO_RESULT, UNREACHABLE, END];
  const countBytes = [GET, steps, GET, spare, CONST, BYTES_PER_STEP_LOG, SHIFT_RIGHT, SUBTRACT, SET, steps];

  const reader = new Reader(body);
  const parts: ArrayLike<number>[] = [];
  let copied = 0;
  const insert = (at: number, ...code: number[][]) =>
    parts.push(body.subarray(copied, (copied = at)), ...code);

  // Each group of local variables has a count and a type.
  reader.skipIntegers(2 * reader.integer());
  while (!reader.isDone) {
    const start = reader.at;
    const code = body[reader.at++];
    if (OPERANDS[code] >= 0) reader.skipIntegers(OPERANDS[code]);
    else if (code === BR_TABLE) reader.skipIntegers(reader.integer() + 1);
    else if (code === F32_CONST || code === F64_CONST) reader.take(code === F32_CONST ? 4 : 8);
    else if (code === PREFIX) {
      const operation = reader.integer();
      if (operation <= LAST_CONVERSION) continue;
      if (operation !== MEMORY_COPY && operation !== MEMORY_FILL) throw unknown(code, operation);
      reader.skipIntegers(operation === MEMORY_COPY ? 2 : 1);
      // The number of bytes is on top of the stack.
      insert(start, [SET, spare], countBytes, trapIfSpent, [GET, spare]);
    } else throw unknown(code);
    if (code === LOOP) insert(reader.at, countStep, trapIfSpent);
  }
  insert(body.length);
  return join(parts);
}

const exportGlobal = (name: keyof Meter, global: number) => [
  name.length,
  ...Array.from(name, (letter) => letter.charCodeAt(0)),
  GLOBAL_EXPORT,
  global,
];

/** The same program with a `Meter`. It must come from Emscripten, whose first global is the stack pointer. */
export function metered(program: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new Reader(program);
  const sections: ArrayLike<number>[] = [reader.take(HEADER_BYTES)];
  let steps = 0;

  function rewrite(id: number, content: Uint8Array): Uint8Array {
    const section = new Reader(content);
    const count = section.integer();
    const adding = (...entries: number[][]) =>
      join([integer(count + entries.length), section.take(), ...entries]);
    if (id === GLOBAL_SECTION) {
      steps = count;
      const global = [I32, MUTABLE, CONST, ...integer(FIRST_STEPS), END];
      return adding(global, global);
    }
    if (id === EXPORT_SECTION)
      return adding(exportGlobal('stepsLeft', steps), exportGlobal('stackPointer', 0));
    if (id !== CODE_SECTION) return content;
    const bodies = Array.from({ length: count }, () => meterFunction(section.take(section.integer()), steps));
    return join([integer(count), ...bodies.flatMap((body) => [integer(body.length), body])]);
  }

  while (!reader.isDone) {
    const id = reader.integer();
    const content = rewrite(id, reader.take(reader.integer()));
    sections.push([id, ...integer(content.length)], content);
  }
  return join(sections);
}
