// What the page uses of ashta.js, which Emscripten writes for src/browser.
type Node = {
  usedBytes: number;
  stream_ops: { read(stream: unknown, buffer: Int8Array, offset: number, length: number, position: number): number };
};

export interface Library {
  FS: {
    analyzePath(path: string): { exists: boolean };
    create(path: string): Node;
    lookupPath(path: string): { node: Node };
    mkdir(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
  };
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  _answer(route: number, body: number, memory: number, keepsTables: boolean): number;
  _free(address: number): void;
}

export default function createLibrary(hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    take: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
  tell(kind: string, json: string): void;
}): Promise<Library>;
