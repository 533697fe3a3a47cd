import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { resolveDocuments } from '../../context/selection';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { anchorAt } from './anchor';
import type { Anchor, Entry } from './format';
import { locate, type Texts } from './locate';
import { letters, placedEnd, type PlacedEnd, type PlacedEntry, type Stretch } from './placed';

/** The editor's text of each file that has unsaved edits. */
export type Unsaved = Record<string, string>;

const placedEnds = new LRUCache<string, PlacedEnd>({ max: 50_000 });

/** Goes between the notebook's anchors and the texts as the editor now shows them. */
export class NotebookTexts implements Texts {
  private readonly files = new Map<string, IndexedDocument[]>();
  private readonly drafts = new Map<string, IndexedDocument[]>();
  private readonly state: string;

  constructor(
    readonly corpus: Corpus,
    private readonly unsaved: Unsaved = {},
  ) {
    for (const document of corpus.documents) {
      const { file } = document.info;
      if (this.files.has(file)) this.files.get(file)!.push(document);
      else this.files.set(file, [document]);
    }
    this.state = digest(JSON.stringify([corpus.fingerprint, unsaved]));
  }

  readonly saved = (file: string): IndexedDocument[] => this.files.get(file) ?? [];

  readonly current = (file: string): IndexedDocument[] => {
    if (!Object.hasOwn(this.unsaved, file) || !this.files.has(file)) return this.saved(file);
    if (!this.drafts.has(file)) {
      const drafts = resolveDocuments(this.corpus, { file, unsavedText: this.unsaved[file] });
      this.drafts.set(
        file,
        drafts.map(({ document }) => document),
      );
    }
    return this.drafts.get(file)!;
  };

  anchor({ file, key, start, end, text }: Stretch): Anchor {
    if (!this.files.has(file)) {
      throw new UserError(
        'The notebook links passages of this folder’s texts. Save this text in the folder, and choose the passage there.',
      );
    }
    // A search reads its target from the editor and its sources from the disk.
    for (const documents of [this.current(file), this.saved(file)]) {
      const document = documents.find(({ info }) => info.key === key);
      if (!document || letters(document.plainText({ start, end }).text) !== letters(text)) continue;
      const tokens = document.tokensOfSpan({ start, end });
      if (tokens.start < tokens.end) return anchorAt(this.corpus, { document, tokens }, documents);
    }
    throw new UserError(`${file} has changed since this passage was found. Search or select again.`);
  }

  place(anchor: Anchor): PlacedEnd {
    const key = this.state + digest(JSON.stringify(anchor));
    if (!placedEnds.has(key)) placedEnds.set(key, placedEnd(anchor, locate(this, anchor)));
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
