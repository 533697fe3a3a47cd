import picomatch from 'picomatch';
import { UserError } from '../../base/user-error';
import { Follower, type HeldDocument } from '../../context/anchor/follow';
import { Texts } from '../../context/anchor/texts';
import type { Call } from '../../context/call';
import type { DocumentInfo } from '../../corpus/model';
import { isSameName } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';
import type { Work } from '../../store/works';

/** A work's id, or one of its documents, by which it is known again after a rename. */
type WorkName = string | HeldDocument;

/** Any set of works. With `inSubcorpus`, only those of them that the scholar's filter lets through. */
export type Side = { inSubcorpus?: boolean } & (
  | { kind: 'everything' }
  /** All that is not on the other side. */
  | { kind: 'others' }
  | { kind: 'folder'; path: string }
  | { kind: 'author'; name: string }
  | { kind: 'works'; works: WorkName[] }
  /** Files or ids that match a glob, or lie in a folder of that name. */
  | { kind: 'glob'; pattern: string }
);

/** A string stands for a glob. */
export interface Sides<Each = Side | string> {
  source: Each;
  target: Each;
}

export interface ChosenSide {
  name: string;
  /** Those that have words, in the order of their works. */
  documents: IndexedDocument[];
  /** The same side, in a form that outlasts a rename. */
  held: Side;
}

const isIn = (folder: string, file: string) => file.normalize().startsWith(`${folder.normalize().replace(/\/$/, '')}/`);
const partsOf = (works: Work[]) => works.flatMap(({ documents }) => documents).filter(({ info }) => info.words);

function worksNamed(corpus: Corpus, names: WorkName[]): Set<string> {
  const follower = new Follower(new Texts(corpus));
  const ids = new Map(corpus.works.map(({ id }) => [id.normalize(), id]));
  const idOf = (name: WorkName) => {
    const id = typeof name === 'string' ? ids.get(name.normalize()) : follower.document(name)?.info.work;
    if (id !== undefined) return id;
    throw new UserError(
      `${typeof name === 'string' ? name : name.file} is no longer a work of this corpus. Choose again.`,
    );
  };
  return new Set(names.map(idOf));
}

function nameAndTest(corpus: Corpus, side: Side): [name: string, test: (info: DocumentInfo) => boolean] {
  switch (side.kind) {
    case 'everything':
      return ['all works', () => true];
    case 'others':
      return ['all other works', () => true];
    case 'folder':
      return [side.path, ({ file }) => isIn(side.path, file)];
    case 'author':
      return [side.name, ({ authors }) => authors.includes(side.name)];
    case 'works': {
      const ids = worksNamed(corpus, side.works);
      return [`${ids.size} chosen works`, ({ work }) => ids.has(work)];
    }
    case 'glob': {
      const { pattern } = side;
      const names = ({ file, id, work }: DocumentInfo) => [file, id, work];
      const isNamed = (info: DocumentInfo) => names(info).some((name) => isSameName(name, pattern));
      // A file's own name may hold brackets, and is then no pattern.
      if (!pattern || corpus.documents.some(({ info }) => isNamed(info))) return [pattern, isNamed];
      const matches = picomatch(pattern.normalize(), { dot: true });
      return [pattern, (info) => isIn(pattern, info.file) || names(info).some((name) => matches(name.normalize()))];
    }
  }
}

async function choose(call: Call, side: Side): Promise<ChosenSide> {
  const corpus = await call.corpus();
  const isFiltered = side.inSubcorpus && call.settings.get('lectio.subcorpus').length;
  const [name, test] = nameAndTest(corpus, side);
  const all = isFiltered ? await call.subcorpus() : corpus.works;
  const works = all.filter(({ documents }) => documents.some(({ info }) => info.words && test(info)));
  const documents = partsOf(works).filter(({ info }) => test(info));
  const isOneWork = side.kind !== 'others' && works.length === 1 && documents.length === partsOf(works).length;
  const heldName = ({ documents: [{ info, stored }] }: Work) => ({
    file: info.file,
    id: info.id,
    digest: stored.digest,
  });
  const isHeld = side.kind === 'works' || (side.kind === 'glob' && isOneWork);
  return {
    name: isOneWork ? works[0].title : isFiltered ? `${name} in the subcorpus` : name,
    documents,
    held: isHeld ? { kind: 'works', works: works.map(heldName) } : side,
  };
}

/** Refuses an empty side, with a sentence that says which. */
export async function chooseSides(call: Call, sides: Sides): Promise<Sides<ChosenSide>> {
  const chosenOf = (side: Side | string) =>
    choose(call, typeof side === 'string' ? { kind: 'glob', pattern: side } : side);
  const chosen = { source: await chosenOf(sides.source), target: await chosenOf(sides.target) };
  for (const end of ['source', 'target'] as const) {
    const side = chosen[end];
    if (side.held.kind === 'others') {
      const taken = new Set(chosen[end === 'source' ? 'target' : 'source'].documents);
      side.documents = side.documents.filter((document) => !taken.has(document));
    }
    if (!side.documents.length)
      throw new UserError(`The ${end} is empty: no text of this corpus with words in it answers to “${side.name}”.`);
  }
  return chosen;
}

/** The scholar's filter is named only where a side follows it. */
export async function provenanceOfSides(call: Call, { source, target }: Sides<ChosenSide>, settings: object) {
  const provenance = await call.provenance({ target: target.name, source: source.name, ...settings });
  return source.held.inSubcorpus || target.held.inSubcorpus ? provenance : { ...provenance, subcorpus: [] };
}
