/**
 * QuickJS in a memory of fixed size, with a count of its steps. That memory holds all of its state, so restoring a
 * snapshot undoes whatever a script did, even one that was stopped halfway. So no value need be freed.
 */
import type * as QuickJS from '@jitl/quickjs-ffi-types';
import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import { MAX_RULE_BYTES } from '../../limits.ts';
import { metered, type Meter } from './metering.ts';

/** A value inside the interpreter. It lasts as long as the snapshots that were taken after it was made. */
export type Value = QuickJS.JSValuePointer | QuickJS.JSValueConstPointer;

export interface Snapshot {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
}

export type Limit = 'steps' | 'memory' | 'depth';

/** A script's own exception. */
export class Thrown extends Error {
  constructor(readonly value: Value) {
    super();
  }
}

const PAGE_BYTES = 2 ** 16;
/** Emscripten lays out static data, then a stack of this size, and then the heap. */
const STACK_BYTES = 5 * 2 ** 20;
/** Enough for about 1,400 nested calls. Browsers have little more room for them on their own stack. */
const USABLE_STACK_BYTES = 2 ** 18;
/** Set aside for asking a script that has run out of memory where it is. */
const RESERVE_BYTES = 2 ** 14;

const AS_MODULE = 1 as QuickJS.EvalFlags;

/** The package has no way to hand out its WebAssembly, so it is caught on its way to being compiled. */
async function loadMetered(wasmMemory: WebAssembly.Memory) {
  const load =
    (await variant.importModuleLoader()) as QuickJS.EmscriptenModuleLoader<QuickJS.QuickJSEmscriptenModule>;
  const { instantiate } = WebAssembly;
  let meter: Meter | undefined;
  let heapEndAt = -1;
  WebAssembly.instantiate = (async (program: Uint8Array, imports: WebAssembly.Imports) => {
    WebAssembly.instantiate = instantiate;
    const made = await WebAssembly.instantiate(metered(program), imports);
    meter = made.instance.exports as unknown as Meter;
    // C keeps the end of the heap in a static variable. The heap is still empty, so it ends where the stack begins.
    heapEndAt = new Uint32Array(wasmMemory.buffer).indexOf(meter.stackPointer.value);
    return made;
  }) as typeof instantiate;
  const options = { wasmMemory, printErr() {} };
  const module = await load(options);
  if (!meter || heapEndAt < 0) throw new Error('QuickJS could not be given its limits.');
  return { module, meter, heapEndAt };
}

export class Interpreter {
  /** Answers a script that calls the global `askHost`. If it throws, the script stops and cannot catch that. */
  onAsk: (question: string, text: string) => string = () => '';

  readonly #module: QuickJS.QuickJSEmscriptenModule;
  readonly #ffi: QuickJS.QuickJSFFI;
  readonly #meter: Meter;
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #heapStart: number;
  readonly #heapEndAt: number;
  readonly #runtime: QuickJS.JSRuntimePointer;
  readonly #context: QuickJS.JSContextPointer;
  readonly #reserve: number;
  #isOutOfMemory = false;

  static async start(): Promise<Interpreter> {
    // QuickJS's own memory limit does not hold in WebAssembly. Pages that are never used cost nothing.
    const pages = MAX_RULE_BYTES / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    return new Interpreter(memory, await loadMetered(memory), await variant.importFFI());
  }

  private constructor(
    memory: WebAssembly.Memory,
    { module, meter, heapEndAt }: Awaited<ReturnType<typeof loadMetered>>,
    Ffi: Awaited<ReturnType<typeof variant.importFFI>>,
  ) {
    const ffi = (this.#ffi = new Ffi(module));
    this.#module = module;
    this.#meter = meter;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#words = new Uint32Array(memory.buffer);
    this.#heapStart = meter.stackPointer.value;
    this.#heapEndAt = heapEndAt;
    this.#reserve = module._malloc(RESERVE_BYTES);

    // Asking for more memory ends the script, which could otherwise catch the error and go on.
    memory.grow = () => {
      this.#isOutOfMemory = true;
      meter.stepsLeft.value = -1;
      throw new RangeError('The memory is full.');
    };
    // There is no loader of modules, so a script can import only those that have been evaluated.
    const callbacks: Partial<QuickJS.EmscriptenModuleCallbacks> = {
      freeHostRef() {},
      callFunction: (_asyncify, _context, _this, _count, list) => {
        const [question, text] = [0, 1].map((i) =>
          this.#takeText(ffi.QTS_ArgvGetJSValueConstPointer(list, i)),
        );
        return this.#newString(this.onAsk(question, text));
      },
    };
    module.callbacks = callbacks as QuickJS.EmscriptenModuleCallbacks;

    this.#runtime = ffi.QTS_NewRuntime();
    ffi.QTS_RuntimeSetMaxStackSize(this.#runtime, USABLE_STACK_BYTES);
    const context = (this.#context = ffi.QTS_NewContext(this.#runtime, 0 as QuickJS.IntrinsicsFlags));
    const askHost = ffi.QTS_NewFunction(context, 'askHost', 2, false, 1 as QuickJS.HostRefId);
    ffi.QTS_SetProp(context, ffi.QTS_GetGlobalObject(context), this.#newString('askHost'), askHost);
  }

  save(): Snapshot {
    return {
      statics: this.#bytes.slice(0, this.#heapStart - STACK_BYTES),
      heap: this.#bytes.slice(this.#heapStart, this.#words[this.#heapEndAt]),
    };
  }

  /** Goes back to `snapshot`, and allows `steps` steps from there. */
  restore({ statics, heap }: Snapshot, steps: number): void {
    this.#bytes.set(statics);
    this.#bytes.set(heap, this.#heapStart);
    this.#meter.stackPointer.value = this.#heapStart;
    this.#meter.stepsLeft.value = steps;
    this.#isOutOfMemory = false;
  }

  /** Counts work that the host does for a script. */
  spend(steps: number): void {
    this.#meter.stepsLeft.value = Math.max(-1, this.#meter.stepsLeft.value - steps);
  }

  /** Runs a module. Returns its exports, or a promise if it waits for something. */
  evaluate(source: string, name: string): Value {
    const [start, length] = this.#write(source);
    const neverGuess = 0 as QuickJS.EvalDetectModule;
    return this.#unwrap(this.#ffi.QTS_Eval(this.#context, start, length, name, neverGuess, AS_MODULE));
  }

  property(object: Value, name: string): Value {
    return this.#unwrap(this.#ffi.QTS_GetProp(this.#context, object, this.#newString(name)));
  }

  /** Calls a function that takes one argument and returns a string. */
  call(callee: Value, argument: Value | string): string {
    const list = this.#allocate(4) as QuickJS.JSValueConstPointerPointer;
    this.#words[list / 4] = typeof argument === 'string' ? this.#newString(argument) : argument;
    const result = this.#ffi.QTS_Call(this.#context, callee, this.#ffi.QTS_GetUndefined(), 1, list);
    return this.#takeText(this.#unwrap(result));
  }

  /** The limit that stopped a script with `error`, if one did. */
  limitBehind(error: unknown): Limit | undefined {
    if (this.#isOutOfMemory) return 'memory';
    if (this.#meter.stepsLeft.value < 0) return 'steps';
    // Deep nesting in a built-in can fill the host's stack first. Browsers word that differently.
    return error instanceof Error &&
      /call stack|recursion/i.test(error.message) &&
      /Range|Internal/.test(error.name)
      ? 'depth'
      : undefined;
  }

  /**
   * Calls a function inside a script that has just been stopped, where its calls are still on the stack. The stop may
   * have left the interpreter broken, and then the result is empty.
   */
  callInStopped(callee: Value, steps: number): string {
    try {
      this.#meter.stepsLeft.value = steps;
      this.#module._free(this.#reserve as QuickJS.OwnedHeapCharPointer);
      this.#ffi.QTS_RuntimeSetMaxStackSize(this.#runtime, 2 * USABLE_STACK_BYTES);
      return this.call(callee, '');
    } catch {
      return '';
    }
  }

  #unwrap(result: QuickJS.JSValuePointer): Value {
    const exception = this.#ffi.QTS_ResolveException(this.#context, result);
    if (exception) throw new Thrown(exception);
    return result;
  }

  #allocate(bytes: number): number {
    const start = this.#module._malloc(bytes);
    if (start === 0) throw new RangeError('The memory is full.');
    return start;
  }

  #write(text: string): [QuickJS.OwnedHeapCharPointer, number] {
    const length = this.#module.lengthBytesUTF8(text);
    const start = this.#allocate(length + 1) as QuickJS.OwnedHeapCharPointer;
    this.#module.stringToUTF8(text, start, length + 1);
    return [start, length];
  }

  #newString(text: string): QuickJS.JSValuePointer {
    const [start] = this.#write(text);
    const value = this.#ffi.QTS_NewString(this.#context, start);
    this.#module._free(start);
    return value;
  }

  #takeText(value: Value): string {
    const start = this.#ffi.QTS_GetString(this.#context, value);
    const text = this.#module.UTF8ToString(start);
    this.#ffi.QTS_FreeCString(this.#context, start);
    return text;
  }
}
