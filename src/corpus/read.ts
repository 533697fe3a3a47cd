import type { Reading, SourceFile } from './model';
import { readTess } from './readers/tess';

/** Reads a file of any format. Each document's `metadata.language`, where set, is the one to index it in. */
export function readSource(source: SourceFile, bytes: Uint8Array): Promise<Reading> {
  return Promise.resolve(readUnsaved(source, new TextDecoder().decode(bytes)));
}

/** Reads a file that the editor shows as it is, from the editor's own text. */
export function readUnsaved({ file }: SourceFile, text: string): Reading {
  return {
    documents: [file.endsWith('.tess') ? readTess(text) : { key: '', text, view: 'file', metadata: {} }],
    problems: [],
  };
}
