// AssemblyScript: the loops over every character and word of a text, a window at a time. See scanner.ts.
import {
  APOSTROPHE,
  CAPITAL_LETTER,
  HYPHEN,
  LETTER,
  MARK,
  NEWLINE,
  OTHER,
  SILENT,
  SPACE,
  TYPED_APOSTROPHE,
  UNSPACED,
} from './character-classes';
import { AFTER_PAUSE, BEGINS_LINE, BEGINS_PARAGRAPH, CAPITALISED, LONGEST_WORD } from './token-flags';

const SOFT_HYPHEN = 0xad;
const CARRIAGE_RETURN = 13;
const LINE_FEED = 10;
/** A flag that does not outlast scanning. */
const BEFORE_HYPHEN = 128;

/** In UTF-16 units. An array has room for twice as many elements, since a run may overhang the window. */
export const WINDOW = 1 << 13;
const ARRAY_BYTES = 8 * WINDOW;

/** A direct-mapped cache of forms. Each entry is a short spelling padded with zeros, its vocabulary's tag, and its form. */
const CACHE_BITS = 15;
const ENTRY_BYTES = 32;
const LONGEST_CACHED = 12;

// Where each array lies in memory.
export const CLASSES = 1024;
export const UNITS = CLASSES + 0x10000;
export const FORMS = UNITS + ARRAY_BYTES;
export const STARTS = FORMS + ARRAY_BYTES;
export const LENGTHS = STARTS + ARRAY_BYTES;
export const FLAGS = LENGTHS + ARRAY_BYTES;
export const AFTER_HYPHEN = FLAGS + ARRAY_BYTES;
export const MISSED_STARTS = AFTER_HYPHEN + ARRAY_BYTES;
export const MISSED_ENDS = MISSED_STARTS + ARRAY_BYTES;
const MISSED = MISSED_ENDS + ARRAY_BYTES;
const CACHE = MISSED + ARRAY_BYTES;
memory.grow(((CACHE + (ENTRY_BYTES << CACHE_BITS)) >> 16) + 1);

/** The offset in the text of the first of UNITS. */
let origin = 0;
let count = 0;
/** What stands before the next run of letters, and what stood before the numbers since the last word. */
let pending = 0;
let carried = 0;
let lineIsBlank = false;
export let hyphens = 0;

function get(array: i32, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

function addressOf(at: i32): i32 {
  return UNITS + ((at - origin) << 1);
}

function unitAt(at: i32): i32 {
  return load<u16>(addressOf(at));
}

function classAt(at: i32): i32 {
  return load<u8>(CLASSES + unitAt(at));
}

function set(array: i32, index: i32, value: i32): void {
  store<i32>(array + (index << 2), value);
}

export function beginText(): void {
  pending = BEGINS_LINE | BEGINS_PARAGRAPH;
  carried = 0;
}

export function beginWindow(start: i32): void {
  origin = start;
  count = hyphens = 0;
}

export function push(start: i32, length: i32, flags: i32): void {
  set(STARTS, count, start);
  store<u8>(LENGTHS + count, length);
  store<u8>(FLAGS + count++, pending | flags);
  pending = 0;
  lineIsBlank = false;
}

/** How many of the next sixteen units are letters of ASCII, up to the first that is not. */
function plainLettersAt(at: i32): i32 {
  const bytes = i8x16.narrow_i16x8_u(v128.load(addressOf(at)), v128.load(addressOf(at), 16));
  const fromA = i8x16.sub(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(0x61));
  return ctz(~i8x16.bitmask(i8x16.lt_u(fromA, i8x16.splat(26))));
}

/** Pushes every run of letters and digits. Returns where it stopped: at `limit`, or at a script without spaces. */
export function scan(at: i32, limit: i32, apostropheJoins: bool): i32 {
  while (at < limit) {
    const kind = classAt(at);
    if (kind == UNSPACED) break;
    if (kind >= LETTER) {
      const start = at;
      let after: i32;
      while (true) {
        after = OTHER;
        at = min(limit, at + 1 + plainLettersAt(at + 1));
        while (at < limit && ((after = classAt(at)) >= LETTER || after == MARK)) at++;
        if (after == SPACE) break;
        let next = at;
        while (next < limit && (classAt(next) == SILENT || unitAt(next) == SOFT_HYPHEN)) next++;
        if (apostropheJoins && (classAt(next) == APOSTROPHE || classAt(next) == TYPED_APOSTROPHE)) next++;
        if (next == at || next >= limit || classAt(next) < LETTER) break;
        at = next;
      }
      const flags = (after == HYPHEN ? BEFORE_HYPHEN : 0) | (kind == CAPITAL_LETTER ? CAPITALISED : 0);
      if (at - start <= LONGEST_WORD) push(start, at - start, flags);
      lineIsBlank = false;
      if (after == SPACE) at++;
    } else {
      if (kind == NEWLINE && !(unitAt(at) == CARRIAGE_RETURN && unitAt(at + 1) == LINE_FEED)) {
        pending |= lineIsBlank ? BEGINS_LINE | BEGINS_PARAGRAPH : BEGINS_LINE;
        lineIsBlank = true;
      } else if (kind == OTHER || kind == TYPED_APOSTROPHE) {
        pending |= AFTER_PAUSE;
        lineIsBlank = false;
      }
      at++;
    }
  }
  return at;
}

/** Eight units of a token's spelling, with zeros past its end. */
function lettersOf(token: i32, skipped: i32): v128 {
  const left = i16x8.splat(<i16>(<i32>load<u8>(LENGTHS + token) - skipped));
  return v128.and(v128.load(addressOf(get(STARTS, token) + skipped)), i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), left));
}

/** The second half of an entry, with no form. */
function restOf(token: i32, tag: i32): v128 {
  return i64x2.replace_lane(lettersOf(token, 8), 1, tag);
}

function entryOf(first: v128, rest: v128): i32 {
  const mixed = i32x4.mul(i32x4.add(first, i32x4.shl(rest, 7)), i32x4(0x2c1b3c6d, 0x297a2d39, 0x7feb352d, 0x1b873593));
  const hash = (i64x2.extract_lane(mixed, 0) + rotl(i64x2.extract_lane(mixed, 1), 17)) * 0x15f4914f6cdd1d;
  return CACHE + ENTRY_BYTES * <i32>(hash >>> (64 - CACHE_BITS));
}

/** Gives each token the form that the cache has for it, and lists the rest. With no branch, many entries load at once. */
export function recall(tag: i32): i32 {
  let missed = 0;
  for (let token = 0; token < count; token++) {
    const first = lettersOf(token, 0);
    const rest = restOf(token, tag);
    const entry = entryOf(first, rest);
    const differs = v128.or(
      v128.xor(v128.load(entry), first),
      v128.xor(i32x4.replace_lane(v128.load(entry, 16), 3, 0), rest),
    );
    const length: i32 = load<u8>(LENGTHS + token);
    set(FORMS, token, load<i32>(entry, 28));
    set(MISSED, missed, token);
    set(MISSED_STARTS, missed, get(STARTS, token));
    set(MISSED_ENDS, missed, get(STARTS, token) + length);
    missed += i32(v128.any_true(differs)) | i32(length > LONGEST_CACHED);
  }
  return missed;
}

/** Takes the forms that were missed, which have been put in the place of their ends. */
export function remember(tag: i32, missed: i32): void {
  for (let index = 0; index < missed; index++) {
    const token = get(MISSED, index);
    const form = get(MISSED_ENDS, index);
    set(FORMS, token, form);
    if (<i32>load<u8>(LENGTHS + token) > LONGEST_CACHED) continue;
    const entry = entryOf(lettersOf(token, 0), restOf(token, tag));
    v128.store(entry, lettersOf(token, 0));
    v128.store(entry, i32x4.replace_lane(restOf(token, tag), 3, form), 16);
  }
}

/** Returns how many words remain, `before` being those of earlier windows. What stood before a bare number goes to the next word. */
export function dropNumbers(before: i32): i32 {
  let kept = 0;
  for (let token = 0; token < count; token++) {
    const flags: i32 = load<u8>(FLAGS + token);
    if (get(FORMS, token) < 0) {
      carried |= flags & ~CAPITALISED;
      continue;
    }
    set(FORMS, kept, get(FORMS, token));
    set(STARTS, kept, get(STARTS, token));
    store<u8>(LENGTHS + kept, load<u8>(LENGTHS + token));
    store<u8>(FLAGS + kept++, (flags | carried) & ~BEFORE_HYPHEN);
    carried = 0;
    if (flags & BEFORE_HYPHEN) set(AFTER_HYPHEN, hyphens++, before + kept);
  }
  return kept;
}
