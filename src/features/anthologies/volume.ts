import { readFile } from 'node:fs/promises';
import { UserError } from '../../base/user-error';
import type { Metadata, SourceDocument, SourceFile } from '../../corpus/model';
import { readSource } from '../../corpus/read';
import { parseExtractedFeatures, type ScannedVolume } from '../../corpus/readers/extracted-features';
import type { Weights } from './model/weights';
import { proposeByPages } from './pages/propose';
import type { Proposal } from './proposal';
import { proposeByText } from './text/propose';

/** A file as a whole, whatever stories are saved for it. */
export type Volume = { bytes: Uint8Array; metadata: Metadata } & (
  { scan: ScannedVolume; document?: undefined } | { scan?: undefined; document: SourceDocument }
);

export const isScan = (file: string): boolean => /\.json(\.bz2)?$/i.test(file);

export async function openVolume(source: SourceFile): Promise<Volume> {
  const bytes = await readFile(source.absolutePath);
  if (isScan(source.file)) {
    const scan = parseExtractedFeatures(bytes);
    return { bytes, metadata: scan.metadata, scan };
  }
  const instructions = { ...source.instructions, stories: undefined };
  const { documents, problems } = await readSource({ ...source, instructions }, bytes);
  const [document] = documents;
  if (!document) throw new UserError(problems[0]?.message ?? 'Lectio finds no text in this file.');
  if (documents.length > 1) throw new UserError('This file already holds several works, so there is nothing to split.');
  if (document.counts) throw new UserError('These word counts are not by page, so they cannot be split.');
  return { bytes, metadata: document.metadata, document };
}

export const propose = ({ scan, document }: Volume, weights: Weights): Proposal =>
  scan ? proposeByPages(scan, weights) : proposeByText(document);
