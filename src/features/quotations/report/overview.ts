import type { Span } from '../../../language/span';
import type { IndexedDocument } from '../../../store/document';
import { Excerpt } from '../../../store/excerpt';
import type { Passage } from '../../../store/place';
import { yearOfWriting } from '../chronology';
import type { Found } from '../credit';
import type { Trace } from '../trace';
import { quotedPassages, worksAmong } from './passages';
import type { Judged } from './quotation';
import { stripOf } from './strip';

type Year = ReturnType<typeof yearOfWriting>;

export interface PassageRow {
  passage: Passage;
  tokens: Span;
  works: number;
  quotations: number;
  /** Each author once, or the title of an anonymous work, by their first quotation of it. */
  quoters: string[];
  /** Of the first and the last quotation that can be dated. */
  years: { first: number; last: number; isApproximate: boolean } | null;
}

export interface QuotingWork {
  id: string;
  title: string;
  /** The first, or the title where there is none. */
  author: string;
  year: Year;
  words: number;
  quotations: number;
}

const MOST_PASSAGES = 1000;

export const quoterOf = ({ info }: IndexedDocument): string => info.authors[0] ?? info.workTitle;

/** The scholar's rejections do not count, nor do quotations of a text that is not in the source. */
export const counts = ({ verdict, isFromThirdText }: Judged): boolean => verdict !== 'rejected' && !isFromThirdText;

function quotingWorks(targets: IndexedDocument[], found: Found[]): QuotingWork[] {
  const works = new Map<string, QuotingWork>();
  for (const document of targets) {
    const { work: id, workTitle: title, words } = document.info;
    if (!works.has(id))
      works.set(id, { id, title, author: quoterOf(document), year: yearOfWriting(document), words: 0, quotations: 0 });
    works.get(id)!.words += words;
  }
  for (const { target } of found) works.get(target.document.info.work)!.quotations++;
  return [...works.values()];
}

/** All that the panel counts. */
export function overviewOf({ source, target, searched }: Trace, judged: Judged[]) {
  const found = judged.filter(counts);
  const passages = quotedPassages(found);
  return {
    totals: {
      quotations: found.length,
      works: worksAmong(found),
      passages: passages.length,
      rejected: judged.filter(({ verdict }) => verdict === 'rejected').length,
      fromThirdTexts: judged.filter(({ verdict, isFromThirdText }) => isFromThirdText && verdict !== 'rejected').length,
    },
    names: { source: source.name, target: target.name },
    passages: passages.slice(0, MOST_PASSAGES).map(({ document, tokens, works, quotations }): PassageRow => {
      const quoting = quotations.map((quotation) => quotation.target.document);
      const years = quoting.flatMap((each) => yearOfWriting(each) ?? []);
      const [first, last] = [years[0], years.at(-1)];
      return {
        passage: new Excerpt(document, tokens).passage,
        tokens,
        works,
        quotations: quotations.length,
        quoters: [...new Set(quoting.map(quoterOf))],
        years: last
          ? { first: first.year, last: last.year, isApproximate: first.isApproximate || last.isApproximate }
          : null,
      };
    }),
    strip: stripOf(searched.source, found),
    works: quotingWorks(searched.target, found),
  };
}
