import { UserError } from '../../base/user-error';
import { Follower, type HeldDocument } from '../../context/anchor/follow';
import { Texts } from '../../context/anchor/texts';
import { isSameName } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import type { Work } from '../../store/works';

/** A work's id, or one of its documents, by which it is known again after a rename. */
export type WorkName = string | HeldDocument;

export function workNamed(corpus: Corpus, name: WorkName): Work {
  const id = typeof name === 'string' ? name : new Follower(new Texts(corpus)).document(name)?.info.work;
  const work = id === undefined ? undefined : corpus.works.find((each) => isSameName(each.id, id));
  if (work) return work;
  throw new UserError(
    `${typeof name === 'string' ? name : name.file} is no longer a work of this corpus. Choose again.`,
  );
}

export const heldName = ({ documents: [{ info, stored }] }: Work): HeldDocument => ({
  file: info.file,
  id: info.id,
  digest: stored.digest,
});
