import { LRUCache } from 'lru-cache';
import { digest } from '../../base/digest';
import { readUnsaved } from '../../corpus/read-shown';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import { filesWithLandmarks } from './landmarks';
import { keepDraft, keptVersion } from './versions';

/** The editor's text of each file that has unsaved edits. */
export type Unsaved = Record<string, string>;

interface Cache {
  byFile: Map<string, IndexedDocument[]>;
  /** A hover, a search and the marks all ask about the same unsaved or earlier text. */
  drafts: LRUCache<string, IndexedDocument[]>;
}

const caches = new WeakMap<Corpus, Cache>();

function cacheOf(corpus: Corpus): Cache {
  if (!caches.has(corpus)) {
    const byFile = new Map<string, IndexedDocument[]>();
    for (const document of corpus.documents) {
      const file = document.info.file.normalize();
      if (byFile.has(file)) byFile.get(file)!.push(document);
      else byFile.set(file, [document]);
    }
    caches.set(corpus, { byFile, drafts: new LRUCache({ max: 8 }) });
  }
  return caches.get(corpus)!;
}

/** The corpus with the editor's unsaved edits, for the length of one call. */
export class Texts {
  private readonly shown = new Map<string, IndexedDocument[]>();
  private readonly holders = new Map<string, IndexedDocument[]>();

  constructor(
    readonly corpus: Corpus,
    private readonly unsaved: Unsaved = {},
  ) {}

  /** A file's documents in the index. macOS may store a name's accents apart from their letters. */
  saved(file: string): IndexedDocument[] {
    return cacheOf(this.corpus).byFile.get(file.normalize()) ?? [];
  }

  /** A file's documents as the editor shows them. A reading view shows what is saved. */
  current(file: string): IndexedDocument[] {
    const saved = this.saved(file);
    if (!Object.hasOwn(this.unsaved, file) || saved[0]?.info.view === 'reading') return saved;
    if (!this.shown.has(file)) this.shown.set(file, this.drafts(file, this.unsaved[file]));
    return this.shown.get(file)!;
  }

  /** The documents that a file would have with this text, whether or not it is in the corpus. */
  drafts(file: string, text: string): IndexedDocument[] {
    const { corpus } = this;
    const { drafts } = cacheOf(corpus);
    const key = `${digest(text)} ${file}`;
    if (drafts.has(key)) return drafts.get(key)!;
    const source = corpus.survey.files.find((each) => each.file === file) ?? {
      file,
      absolutePath: '',
      size: 0,
      modified: 0,
      instructions: {},
    };
    const documents = readUnsaved(source, text).documents.map((read) => {
      const saved = this.saved(file).find(({ info }) => info.key === read.key);
      const metadata = { ...read.metadata, language: saved?.info.language ?? read.metadata.language };
      return corpus.draft(file, { ...read, metadata }, saved?.info);
    });
    documents.forEach(keepDraft);
    drafts.set(key, documents);
    return documents;
  }

  /** A document of a file as it was when it had this digest, if that is still known. */
  earlier(file: string, digest: string): IndexedDocument | undefined {
    const { drafts } = cacheOf(this.corpus);
    const key = `earlier ${digest} ${file}`;
    const source = keptVersion(digest);
    if (source && !drafts.has(key)) drafts.set(key, [this.corpus.draft(file, source)]);
    return drafts.get(key)?.[0];
  }

  /** Whether a file still holds the text from which these landmarks were taken. */
  holds(file: string, landmarks: string): boolean {
    return filesWithLandmarks(this.corpus, this.saved(file), landmarks).size > 0;
  }

  /** The documents of every file that holds it. */
  holding(landmarks: string): IndexedDocument[] {
    if (!this.holders.has(landmarks)) {
      const files = [...filesWithLandmarks(this.corpus, this.corpus.documents, landmarks)];
      this.holders.set(
        landmarks,
        files.flatMap((file) => this.current(file)),
      );
    }
    return this.holders.get(landmarks)!;
  }
}
