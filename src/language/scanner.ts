import { characterClasses, NEWLINE, SILENT } from './characters';
import code from './scanner.as.ts?wasm';
import type { Span } from './span';
import { firstTokens, LONGEST_WORD, type TokenList } from './tokens';
import { cutterFor, unspacedRun, type CutRun } from './unspaced';
import type { Vocabulary } from './vocabulary';

type Arrays =
  'CLASSES' | 'UNITS' | 'FORMS' | 'STARTS' | 'LENGTHS' | 'FLAGS' | 'AFTER_HYPHEN' | 'MISSED_STARTS' | 'MISSED_ENDS';

/** See scanner.as.ts. */
interface Kernels extends Record<Arrays | 'WINDOW' | 'hyphens', { value: number }> {
  beginText(): void;
  beginWindow(start: number): void;
  push(start: number, length: number, flags: number): void;
  scan(at: number, limit: number, apostropheJoins: boolean): number;
  recall(tag: number): number;
  remember(tag: number, missed: number): void;
  dropNumbers(before: number): number;
}

function load() {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory } });
  const kernels = exports as unknown as Kernels;
  const [{ buffer }, window] = [memory, kernels.WINDOW.value];
  const numbers = (array: Arrays) => new Uint32Array(buffer, kernels[array].value, 2 * window);
  const bytes = (array: Arrays) => new Uint8Array(buffer, kernels[array].value);
  bytes('CLASSES').set(characterClasses());
  return {
    kernels,
    window,
    text: new Uint16Array(buffer, kernels.UNITS.value),
    tokens: { forms: numbers('FORMS'), starts: numbers('STARTS'), lengths: bytes('LENGTHS'), flags: bytes('FLAGS') },
    missedStarts: numbers('MISSED_STARTS'),
    missedEnds: numbers('MISSED_ENDS'),
    hyphens: numbers('AFTER_HYPHEN'),
  };
}

/** One for the thread, since its cache serves every text. */
let scanner: ReturnType<typeof load> | undefined;

/** The last space or sign within reach, or failing that the last of anything but a letter, so that no word is cut. */
function windowEnd(units: Uint16Array, start: number, reach: number): number {
  const classes = characterClasses();
  for (const greatest of [NEWLINE, SILENT])
    for (let end = reach; end > start; end--) if (classes[units[end]] <= greatest) return end;
  return reach;
}

/** Adds the runs of letters in `body` to an empty list, with their forms. Returns those that follow a hyphen. */
export function scanWords(units: Uint16Array, body: Span, vocabulary: Vocabulary, list: TokenList): number[] {
  const { kernels, window, text, tokens, missedStarts, missedEnds, hyphens } = (scanner ??= load());
  const { tag, apostropheJoins } = vocabulary.profile;
  const afterHyphen: number[] = [];
  let cut: CutRun | undefined;
  kernels.beginText();
  for (let at = body.start; at < body.end;) {
    const end = body.end - at > window ? windowEnd(units, at, at + window) : body.end;
    kernels.beginWindow(at);
    text.set(units.subarray(at, end + LONGEST_WORD));
    while ((at = kernels.scan(at, end, apostropheJoins)) < end) {
      for (const { length } of (cut ??= cutterFor(units, body, tag))(unspacedRun(units, at, body.end))) {
        kernels.push(at, length, 0);
        at += length;
      }
    }
    const missed = kernels.recall(vocabulary.serial);
    vocabulary.formsAt(units, missedStarts, missedEnds.subarray(0, missed));
    kernels.remember(vocabulary.serial, missed);
    list.append(firstTokens(tokens, kernels.dropNumbers(list.count)));
    afterHyphen.push(...hyphens.subarray(0, kernels.hyphens.value));
  }
  return afterHyphen;
}
