interface ViewType {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): ArrayBufferView;
  BYTES_PER_ELEMENT: number;
}

type Layout = Record<string, readonly [type: ViewType, length: number]>;
type Views<L extends Layout> = { [Name in keyof L]: InstanceType<L[Name][0]> };

const ALIGNMENT = 64;
const PAGE_BYTES = 65536;

/** A function that gives compiled kernels a memory of their own, which holds the zeroed arrays named in `layout`. */
export function kernelsOf<Exports>(code: Uint8Array<ArrayBuffer>) {
  let compiled: WebAssembly.Module | undefined;
  return <const L extends Layout>(layout: L): Views<L> & { kernels: Exports } => {
    let size = 1024;
    const placed = Object.entries(layout).map(([name, [type, length]]) => {
      const offset = size;
      size += Math.ceil((length * type.BYTES_PER_ELEMENT) / ALIGNMENT) * ALIGNMENT;
      return { name, type, length, offset };
    });
    const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_BYTES) });
    const { exports } = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(code)), { env: { memory } });
    const views = placed.map(({ name, type, length, offset }) => [name, new type(memory.buffer, offset, length)]);
    return { ...(Object.fromEntries(views) as Views<L>), kernels: exports as Exports };
  };
}
