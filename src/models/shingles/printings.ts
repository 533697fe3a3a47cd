import type { Job } from '../../base/job';
import type { IndexedDocument } from '../../store/document';
import { jaccard } from './shingles';

/** Two printings differ by the scanner's errors and a little revision; two stories share about a quarter of their words. */
const LEAST_SHARED = 0.6;
const LEAST_LENGTH_RATIO = 0.85;
/** A word in more stories than this is no help in finding a story's other printings. */
const RARE = 40;

/**
 * For each of `wanted`, its printings in other files among `stories`, by their length and the Jaccard similarity of
 * their words (shingles of one, since a scan's word counts have no order). Only those that share most rare words with it are compared, so that time grows with the corpus.
 */
export async function findPrintings(
  wanted: IndexedDocument[],
  stories: IndexedDocument[],
  job: Job,
): Promise<Map<IndexedDocument, IndexedDocument[]>> {
  const printings = new Map<IndexedDocument, IndexedDocument[]>();
  for (const language of new Set(wanted.map(({ info }) => info.language))) {
    const inLanguage = ({ info }: IndexedDocument) => info.language === language;
    const holders = new Map<number, IndexedDocument[]>();
    for (const story of wanted.filter(inLanguage))
      for (const form of story.forms()) if (!holders.has(form)) holders.set(form, []);
    for (const story of stories.filter(inLanguage)) {
      for (const form of story.forms()) {
        const found = holders.get(form);
        if (found && found.at(-1) !== story && found.push(story) > RARE) holders.delete(form);
      }
      await job.yieldOrCancel();
    }
    for (const story of wanted.filter(inLanguage)) {
      const own = new Set(story.forms());
      const shared = new Map<IndexedDocument, number>();
      for (const form of own)
        for (const other of holders.get(form) ?? [])
          if (couldReprint(story, other)) shared.set(other, (shared.get(other) ?? 0) + 1);
      const most = Math.max(...shared.values());
      const likeliest = [...shared.keys()].filter((other) => shared.get(other)! >= 0.7 * most);
      printings.set(
        story,
        likeliest.filter((other) => jaccard(own, new Set(other.forms())) >= LEAST_SHARED),
      );
      await job.yieldOrCancel();
    }
  }
  return printings;
}

const couldReprint = ({ info: a }: IndexedDocument, { info: b }: IndexedDocument) =>
  a.file !== b.file && Math.min(a.words, b.words) >= LEAST_LENGTH_RATIO * Math.max(a.words, b.words);
