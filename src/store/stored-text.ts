import { digest } from '../base/digest';
import { lastAtMost } from '../numeric/arrays';
import type { Container, ContainerWriter } from './container';
import type { StoredText } from './shard-format';

const BLOCK_LENGTH = 4096;

export function writeText(writer: ContainerWriter, text: string): { text: StoredText; textDigest: string } {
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
  const stored = {
    length: text.length,
    bytes: writer.add(bytes),
    blockOffsets: writer.add(new Uint32Array(blockOffsets)),
    blockBytes: writer.add(new Uint32Array(blockBytes)),
    lineStarts: writer.add(new Uint32Array(lineStartsOf(text)), text.length),
  };
  return { text: stored, textDigest: digest(bytes) };
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  if (text.includes('\r')) for (const end = /\r\n?|\n/g; end.test(text);) starts.push(end.lastIndex);
  else for (let at = 0; (at = text.indexOf('\n', at) + 1);) starts.push(at);
  return starts;
}

const decode = (bytes: Uint8Array) => Buffer.from(bytes.buffer).toString();

export function readText(container: Container<unknown>, text: StoredText, start: number, end: number): string {
  start = Math.max(start, 0);
  end = Math.min(end, text.length);
  if (start >= end) return '';
  if (text.length <= BLOCK_LENGTH) return decode(container.read(Uint8Array, text.bytes)).slice(start, end);
  const offsets = container.cached(Uint32Array, text.blockOffsets);
  const blockBytes = container.cached(Uint32Array, text.blockBytes);
  const first = lastAtMost(offsets, start);
  const bytes = container.read(Uint8Array, text.bytes, blockBytes[first], blockBytes[lastAtMost(offsets, end - 1) + 1]);
  return decode(bytes).slice(start - offsets[first], end - offsets[first]);
}
