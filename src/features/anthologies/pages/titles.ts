import type { Metadata } from '../../../corpus/model';
import type { LineEdges, TokenCounts } from '../../../corpus/readers/extracted-features';
import { compareText, type Span } from '../../../language/span';
import { jaccard } from '../../../models/shingles/shingles';
import { plainWords, trigramsOf, type Trigrams } from './heads';
import { allTokens, isHalfTitle, type Leaf } from './layout';
import { inTitleOrder, isSmallWord } from './word-order';

interface Head {
  at: number;
  words: string[];
  trigrams: Trigrams;
  edges: LineEdges;
}

const LONGEST_TITLE = 14;

/** Suggests titles for any division of a volume, from its running heads and half-titles. */
export class Titles {
  private readonly heads: Head[];
  private readonly listed: Set<string>;

  constructor(
    private readonly leaves: Leaf[],
    private readonly contents: Leaf[],
    private readonly volume: Metadata,
  ) {
    this.listed = new Set(contents.flatMap((leaf) => plainWords(allTokens(leaf))).map((word) => word.toLowerCase()));
    this.heads = leaves.flatMap((leaf, at) =>
      (['header', 'footer'] as const).flatMap((part) => headOf(at, leaf[part], leaf.edges[part])),
    );
  }

  /** Empty where the pages give none. */
  of({ start, end }: Span): string {
    const isInside = ({ at }: Head) => at >= start && at < end;
    const halfTitles = [start - 2, start - 1, start].flatMap((at) => {
      if (at < 0 || !isHalfTitle(this.leaves, at) || this.contents.includes(this.leaves[at])) return [];
      const { header, body } = this.leaves[at].edges;
      return headOf(at, allTokens(this.leaves[at]), {
        first: header.first || body.first,
        last: body.last || header.last,
      });
    });
    // A dedication or an epigraph stands alone too, but the contents do not list it.
    const isListed = ({ words }: Head) =>
      !this.listed.size || words.filter((word) => this.isListed(word)).length > words.length / 2;
    const own = [...halfTitles.filter(isListed), ...this.heads.filter(isInside)];
    const others = this.heads.filter((head) => !isInside(head));
    const alike = (head: Head, among: Head[]) => among.filter(({ trigrams }) => jaccard(head.trigrams, trigrams) > 0.5);
    const [best] = own
      .slice(0, 12)
      .filter((head) => !this.isAuthor(head))
      .map((head) => {
        const copies = alike(head, own);
        const isHeading = head.at <= start;
        // The book's own title is a story's only where no other head is there, or it stands over the opening.
        const isGeneral = alike(head, others).length > Math.max(2, others.length / 8);
        // Where one page has the story's author and the other its title, the title is on the right.
        const onRight = copies.filter(({ at }) => (this.leaves[at].printed ?? 0) % 2).length / copies.length;
        const rank = (copies.length + Number(isHeading) + 1.5 * onRight) / (isGeneral ? 1000 : 1);
        return { copies, rank, isHeading, isGeneral };
      })
      .filter(({ copies, isHeading }) => isHeading || copies.length > 1 || end - start < 6)
      .filter(({ copies, isHeading, isGeneral }) => !isGeneral || isHeading || copies.length > 0.7 * (end - start))
      .sort((a, b) => b.rank - a.rank);
    return best ? this.spelt(best.copies) : '';
  }

  private isListed(word: string): boolean {
    return this.listed.has(word.toLowerCase().replace(/\P{L}/gu, ''));
  }

  private isAuthor({ words }: Head): boolean {
    const names = (this.volume.authors ?? [])
      .join(' ')
      .toLowerCase()
      .split(/\P{L}+/u);
    return words.every((word) => word.length < 2 || names.includes(word.toLowerCase()));
  }

  /** The words on which most copies and the contents agree, which leaves out the scanner's mistakes. */
  private spelt(copies: Head[]): string {
    const votes = new Map<string, number>();
    for (const { words } of copies)
      for (const word of words.map((each) => each.toLowerCase())) votes.set(word, (votes.get(word) ?? 0) + 1);
    const agreement = ({ words }: Head) =>
      words.reduce(
        (sum, word) => sum + votes.get(word.toLowerCase())! - copies.length / 2 + (this.isListed(word) ? 1 : 0.01),
        0,
      );
    const words = copies
      .reduce((best, copy) => (agreement(copy) > agreement(best) ? copy : best))
      .words.map((word) => word.toLowerCase())
      .sort(compareText);
    const catalogued = (this.volume.title ?? '').toLowerCase().split(/[^\p{L}'’-]+|(?=['’]s\b)/u);
    const ordered = words.every((word) => catalogued.includes(word))
      ? words.sort((a, b) => catalogued.indexOf(a) - catalogued.indexOf(b))
      : inTitleOrder(
          words,
          copies.map(({ edges }) => edges),
        );
    return ordered
      .map((word, i) =>
        i && isSmallWord(word) ? word : word.replace(/(?<=^|-)\p{L}/gu, (letter) => letter.toUpperCase()),
      )
      .join(' ')
      .replace(/ (?=['’]|N['’]t\b)(N?)/g, (_, n: string) => n.toLowerCase());
  }
}

function headOf(at: number, tokens: TokenCounts, edges: LineEdges): Head[] {
  const words = tokens
    .flatMap(([token, count]) =>
      Array<string>(Math.min(count, 3)).fill(token.replace(/(?<=\p{L})[^\p{L}\p{M}]{1,4}$/u, '')),
    )
    .filter((word) => /^['’]?\p{L}[\p{L}\p{M}'’-]*$/u.test(word));
  const isTitle = words.length <= LONGEST_TITLE && words.some((word) => word.length > 2);
  return isTitle ? [{ at, words, trigrams: trigramsOf(words), edges }] : [];
}
