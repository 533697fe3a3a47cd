import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { anchorAt, LONGEST_PASSAGE, type Spot } from '../../context/anchor/anchor';
import { Follower, type HeldPlace } from '../../context/anchor/follow';
import { locate } from '../../context/anchor/locate';
import { Texts, type Unsaved } from '../../context/anchor/texts';
import type { Corpus } from '../../store/corpus';
import type { Entry, SavedPassage } from './format';
import { placedEnd, type PlacedEnd, type PlacedEntry } from './placed';
import { passageAt } from './quoting';

const placedEnds = new LRUCache<string, PlacedEnd>({ max: 50_000 });

/** Goes between the notebook's saved passages and the texts as the editor now shows them. */
export class NotebookTexts {
  private readonly texts: Texts;
  private readonly follower: Follower;
  private readonly state: string;

  constructor(
    readonly corpus: Corpus,
    unsaved: Unsaved = {},
  ) {
    this.texts = new Texts(corpus, unsaved);
    this.follower = new Follower(this.texts);
    this.state = digest(JSON.stringify([corpus.fingerprint, unsaved]));
  }

  /** Where a passage that was found or selected earlier now is. */
  find(held: HeldPlace): Spot | undefined {
    const { document, span } = this.follower.place(held) ?? {};
    const tokens = span && document?.tokensOfSpan(span);
    return document && tokens && tokens.start < tokens.end ? { document, tokens } : undefined;
  }

  anchor(held: HeldPlace): SavedPassage {
    const spot = this.find(held);
    if (!this.texts.saved(spot?.document.info.file ?? held.file).length) {
      throw new UserError(
        'The notebook links passages of this folder’s texts. Save this text in the folder, and choose the passage there.',
      );
    }
    if (!spot) throw new UserError(`This passage is no longer in ${held.file} as it was. Search or select again.`);
    const words = spot.tokens.end - spot.tokens.start;
    if (words > LONGEST_PASSAGE) {
      throw new UserError(
        `This passage has ${words} words, and the notebook takes up to ${LONGEST_PASSAGE}. Select less.`,
      );
    }
    const { citation, text, authors, title, file } = passageAt(spot);
    const { language } = spot.document.info;
    return { citation, text, authors, title, language, ...anchorAt(this.corpus, spot, this.texts.current(file)) };
  }

  place(saved: SavedPassage): PlacedEnd {
    const key = this.state + digest(JSON.stringify(saved));
    if (!placedEnds.has(key)) placedEnds.set(key, placedEnd(saved, locate(this.texts, saved)));
    return placedEnds.get(key)!;
  }

  placeEntry({ id, verdict, note, tags, found, target, source }: Entry): PlacedEntry {
    return { id, verdict, note, tags, found: found ?? null, target: this.place(target), source: this.place(source) };
  }

  async placeAll(entries: Entry[], job: Job): Promise<PlacedEntry[]> {
    const placed: PlacedEntry[] = [];
    for (const entry of entries) {
      await job.yieldOrCancel();
      placed.push(this.placeEntry(entry));
    }
    return placed;
  }
}
