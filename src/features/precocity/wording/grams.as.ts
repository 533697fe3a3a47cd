// AssemblyScript. Arguments of type usize are addresses. The loops select where they could branch, since no branch on
// a word can be predicted.

/** A phrase such as "secretary of the navy" has up to two stop words inside it. */
const LONGEST_PHRASE = 4;
const NONE = -1;
/** A slot of the table holds 40 bits of an n-gram's hash, and under them its number + 1. */
const NUMBER_BITS: u64 = 24;
const GOLDEN_RATIO: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

function emit(grams: usize, head: i32, word: i32, token: i32, length: i32): void {
  v128.store(grams, i32x4(head, word, token, length));
}

/**
 * Lists the words, pairs and phrases of some tokens, and says how many. Each is four i32: its head, its last word, that
 * word's place, and its length. The head is NONE, the word before, or for a phrase a negative hash of those before.
 * `wordOf` has two words for each form: without a capital, and with one.
 */
export function list(
  forms: usize,
  flags: usize,
  size: i32,
  breaks: i32,
  capital: i32,
  wordOf: usize,
  isStop: usize,
  grams: usize,
): usize {
  // `phrase` is a hash of the words from the last content word on, of which there are `span`.
  let previous = NONE;
  let phrase = 0;
  let span = 0;
  let at = grams;
  for (let token = 0; token < size; token++) {
    const flag = <i32>load<u8>(flags + token);
    const word = load<i32>(wordOf + (load<u32>(forms + (token << 2)) << 3) + ((<i32>((flag & capital) != 0)) << 2));
    const isWord = <i32>(word != NONE);
    const stops = <i32>load<u8>(isStop + max(word, 0));
    const follows = isWord & (<i32>!(flag & breaks));
    span *= follows;
    emit(at, NONE, word, token, 1);
    at += isWord << 4;
    emit(at, previous, word, token, 2);
    at += (follows & (<i32>(previous != NONE))) << 4;
    emit(at, phrase | (1 << 31), word, token, span + 1);
    at += ((<i32>!stops) & (<i32>(span > 1)) & (<i32>(span < LONGEST_PHRASE))) << 4;
    phrase = (rotl(phrase, 15) * stops + word + 1) * 0x2c1b3c6d;
    span = select(span + <i32>(span > 0), isWord, stops);
    previous = word;
  }
  return (at - grams) >> 4;
}

function hashOf(gram: usize): u64 {
  const key = load<u64>(gram) * GOLDEN_RATIO;
  return (key ^ (key >> 32)) * GOLDEN_RATIO;
}

/** The slot that holds a hash, or the empty one where it belongs. The table has 2 ** `bits` of them. */
function slotOf(hash: u64, table: usize, bits: u64): usize {
  let index = <usize>(hash >> (64 - bits));
  let held = load<u64>(table + (index << 3));
  while ((<i32>(held != 0)) & (<i32>((held ^ (hash << NUMBER_BITS)) >> NUMBER_BITS != 0))) {
    index = (index + 1) & ((1 << (<usize>bits)) - 1);
    held = load<u64>(table + (index << 3));
  }
  return table + (index << 3);
}

/** Gives an n-gram this number, unless it has one. Returns the one that it has. */
export function intern(gram: usize, number: i32, table: usize, bits: i32): i32 {
  const hash = hashOf(gram);
  const slot = slotOf(hash, table, bits);
  if (!load<u64>(slot)) store<u64>(slot, (hash << NUMBER_BITS) | (number + 1));
  return <i32>(load<u64>(slot) & ((1 << NUMBER_BITS) - 1)) - 1;
}

/** Writes each n-gram's number. New ones are numbered from `next` on, or −1 if that is. Returns the next new number. */
export function number(grams: usize, size: usize, table: usize, bits: i32, next: i32, numbers: usize): i32 {
  for (let at: usize = 0; at < size; at++) {
    const gram = grams + (at << 4);
    const found =
      next < 0
        ? <i32>(load<u64>(slotOf(hashOf(gram), table, bits)) & ((1 << NUMBER_BITS) - 1)) - 1
        : intern(gram, next, table, bits);
    if (next >= 0) next += <i32>(found == next);
    store<i32>(numbers + (at << 2), found);
  }
  return next;
}

/** Counts each number, at one past it in `counts`, and adds those met first to the `distinct` in `seen`. Returns how many it then has. */
export function tally(numbers: usize, size: usize, counts: usize, seen: usize, distinct: usize): usize {
  for (const end = numbers + (size << 2); numbers < end; numbers += 4) {
    const number = load<i32>(numbers);
    const count = load<u32>(counts + ((number + 1) << 2));
    store<u32>(counts + ((number + 1) << 2), count + 1);
    store<i32>(seen + (distinct << 2), number);
    distinct += (<usize>(count == 0)) & (<usize>(number >= 0));
  }
  return distinct;
}
