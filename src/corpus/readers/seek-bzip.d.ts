declare module '@openpgp/seek-bzip' {
  export function decode(input: Uint8Array, output: { writeByte(byte: number): void }, multistream: boolean): void;
}
