import { lastAtMost } from '../numeric/arrays';
import type { Container, ContainerWriter } from './container';
import type { StoredText } from './shard-format';

const BLOCK_LENGTH = 4096;

export function writeText(writer: ContainerWriter, text: string): StoredText {
  const bytes = Buffer.allocUnsafe(Buffer.byteLength(text));
  const blockOffsets = [0];
  const blockBytes = [0];
  for (let start = 0, written = 0; start < text.length;) {
    let end = Math.min(text.length, start + BLOCK_LENGTH);
    if (text.codePointAt(end - 1)! > 0xffff) end++;
    written += bytes.write(text.slice(start, end), written);
    blockOffsets.push((start = end));
    blockBytes.push(written);
  }
  const lineStarts = [0];
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text);) lineStarts.push(lineEnd.lastIndex);
  return {
    length: text.length,
    bytes: writer.add(bytes),
    blockOffsets: writer.add(Uint32Array.from(blockOffsets)),
    blockBytes: writer.add(Uint32Array.from(blockBytes)),
    lineStarts: writer.add(Uint32Array.from(lineStarts)),
  };
}

export function readText(container: Container<unknown>, text: StoredText, start: number, end: number): string {
  start = Math.max(start, 0);
  end = Math.min(end, text.length);
  if (start >= end) return '';
  const offsets = container.cached(Uint32Array, text.blockOffsets);
  const blockBytes = container.cached(Uint32Array, text.blockBytes);
  const first = lastAtMost(offsets, start);
  const bytes = container.read(Uint8Array, text.bytes, blockBytes[first], blockBytes[lastAtMost(offsets, end - 1) + 1]);
  return Buffer.from(bytes.buffer)
    .toString()
    .slice(start - offsets[first], end - offsets[first]);
}
