import { UserError } from '../../../base/user-error';

/** Words as they were typed, which may hold wildcards. With `anyForm`, they stand for all forms of their lemmas. */
export interface TypedWords {
  text: string;
  anyForm: boolean;
}

/** One word that a gap passes over. */
export const SKIPPED = null;

/** One way to satisfy a query, with all its alternatives and gaps settled. */
export type Branch = (TypedWords | typeof SKIPPED)[];

const MOST_BRANCHES = 1000;
const LONGEST_QUERY = 2000;
const USUAL_GAP = 5;
const LONGEST_GAP = 20;

const OPERATOR =
  /(\|\|?|[()]|\{[^{}]*\}|(?:\.{3}|…)\d*|@|(?<![^\s()])(?:OR|NEAR(?:\/\d+)?|\[[^\s,|[\]]+\])(?![^\s()]))/u;
const ALTERNATIVES_IN_WORD = /(?<=\p{L})\(([^()\s]*)\)|\(([^()\s]*)\)(?=\p{L})/gu;
const REGULAR_EXPRESSION = /\\|\^|\$(?!\d)|\.[*+?]|\{\d|\[\p{L}-\p{L}/u;

export const tooComplex = () =>
  new UserError('This query can match in too many ways. Use fewer alternatives, gaps and wildcards, or shorter gaps.');

/** Every way to take one branch from each part, in order. */
export function product<Item>(parts: Item[][][]): Item[][] {
  return parts.reduce<Item[][]>(
    (heads, tails) => {
      if (heads.length * tails.length > MOST_BRANCHES) throw tooComplex();
      return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
    },
    [[]],
  );
}

export function union<Item>(parts: Item[][]): Item[] {
  const all = parts.flat();
  if (all.length > MOST_BRANCHES) throw tooComplex();
  return all;
}

function gapOfUpTo(words: number): Branch[] {
  if (words > LONGEST_GAP) throw new UserError(`Words may be up to ${LONGEST_GAP} words apart.`);
  return Array.from({ length: words + 1 }, (_, length) => new Array<typeof SKIPPED>(length).fill(SKIPPED));
}

/** `lov[e,ed]` and `gr[ae]y` each give two spellings. */
function typedWords(text: string, anyForm: boolean): Branch[] {
  const pieces = text.replaceAll('#', ' * ').split(/\[([^[\]]*)\]/);
  if (pieces.some((piece) => /[[\]{}]/.test(piece))) throw new UserError('A bracket in the query has no partner.');
  const choices = pieces.map((piece, at) =>
    at % 2 ? (piece.includes(',') ? piece.split(',') : [...piece]).map((each) => [each.trim()]) : [[piece]],
  );
  return product(choices).map((spelling) => [{ text: spelling.join('').trim(), anyForm }]);
}

/** Recursive descent. NEAR binds least, then the bar between alternatives, then words in a row. */
class Parser {
  constructor(private readonly tokens: string[]) {}

  whole(): Branch[] {
    const branches = this.near();
    if (this.tokens.length) throw new UserError('A bracket in the query has no partner.');
    return branches;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.tokens.length ? pattern.exec(this.tokens[0]) : null;
    if (match) this.tokens.shift();
    return match;
  }

  private near(): Branch[] {
    let left = this.alternatives();
    for (let near; (near = this.take(/^NEAR(?:\/(\d+))?$/));) {
      const span = Number(near[1] ?? USUAL_GAP);
      if (!span) throw new UserError('NEAR needs a distance of 1 or more, as in love NEAR/3 death.');
      const [between, right] = [gapOfUpTo(span - 1), this.alternatives()];
      left = union([product([left, between, right]), product([right, between, left])]);
    }
    return left;
  }

  private alternatives(): Branch[] {
    const all = [this.phrase()];
    while (this.take(/^(?:\|\|?|OR)$/)) all.push(this.phrase());
    return union(all);
  }

  private phrase(): Branch[] {
    const parts: Branch[][] = [];
    while (this.tokens.length && !/^(?:\|\|?|OR|NEAR(?:\/\d+)?|\))$/.test(this.tokens[0])) parts.push(this.part());
    if (parts.length) return product(parts);
    throw new UserError('A word is missing from the query: | and NEAR need one on each side, as in death|dying.');
  }

  private part(): Branch[] {
    if (this.take(/^\($/)) {
      const inner = this.near();
      if (this.take(/^\)$/)) return inner;
      throw new UserError('A bracket in the query has no partner.');
    }
    if (this.take(/^@$/)) return gapOfUpTo(1);
    const gap = this.take(/^(?:\.{3}|…)(\d*)$/);
    if (gap) return gapOfUpTo(Number(gap[1] || USUAL_GAP));
    const lemma = this.take(/^\{(.*)\}$|^\[([^\s,[\]]+)\]$/);
    if (!lemma) return typedWords(this.tokens.shift()!, false);
    return union((lemma[1] ?? lemma[2]).split(/[|,]/).map((each) => typedWords(each, true)));
  }
}

/** Words from a text, in which capitals must not be taken for operators. */
export const asPlainWords = (words: string): string =>
  words.replace(/\b(?:OR|NEAR|AND|NOT)\b/g, (word) => word.toLowerCase());

/** The branches of a query. Throws a UserError that says why, if it cannot be read. */
export function parseQuery(query: string): Branch[] {
  if (query.length > LONGEST_QUERY)
    throw new UserError(
      'This query is too long: a phrase may have up to 50 words. For a passage, use Find Intertexts.',
    );
  if (REGULAR_EXPRESSION.test(query)) {
    throw new UserError(
      'Lectio takes wildcards, not regular expressions: * for any letters and ? for one, as in lov* or wom?n.',
    );
  }
  if (!/\p{L}/u.test(query))
    throw new UserError('Give a word or a phrase to look for. Figures are not counted as words.');
  if (/(?:^|\s)(?:AND|NOT|&)\s/.test(query) && /\p{Ll}/u.test(query))
    throw new UserError('A query has no AND, NOT or &. For two words close together, write love NEAR death.');
  const tokens = query
    .replace(ALTERNATIVES_IN_WORD, (_, a?: string, b?: string) => `[${(a ?? b!).replaceAll('|', ',')}]`)
    .replace(/\[[^[\]]*\]/g, (choices) => choices.replaceAll('|', ','))
    .split(OPERATOR)
    .map((token) => token.trim())
    .filter((token) => /[\p{L}\p{N}*?+#@|()[\]{}…]|\.{3}/u.test(token));
  const branches = new Parser(tokens).whole();
  if (branches.some((branch) => !branch[0] || !branch.at(-1)))
    throw new UserError('A gap needs a word on each side, as in love ... death.');
  return branches;
}
