// The JavaScript side of src/web/bindings.cpp.

interface Page {
  setFullScreen(full: boolean): void;
  /** The strength is from 0 to 1. */
  vibrate(strength: number): void;
  askFor(purpose: number): void;
  /** Stores a file of the player's folder at once, and returns whether that worked. */
  commit(file: string): boolean;
  commitLibrary(): void;
  queueSound(samples: Float32Array): void;
  handOver(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  askForLanguage(code: string): void;
  /** Returns the width in ems. */
  measureWord(word: string, isBold: boolean): number;
  /** Returns the coverage of each pixel of an image, in which the word starts at `pen`. */
  drawWord(word: string, isBold: boolean, fontPixels: number, imageSize: number[], pen: number[]): Uint8Array;
  /** The replay may be empty. */
  share(level: Uint8Array<ArrayBuffer>, replay: Uint8Array<ArrayBuffer>): void;
}

interface Engine {
  ccall(name: 'slosh_start', returns: 'string', types: ['string'], values: [string]): string;
  ccall(name: 'slosh_warn', returns: null, types: ['string'], values: [string]): void;
  ccall(name: 'slosh_tell', returns: null, types: ['string', 'boolean'], values: [string, boolean]): void;
  ccall(name: 'slosh_claims_key', returns: 'boolean', types: ['string'], values: [string]): boolean;
  ccall(name: 'slosh_open_folder', returns: 'boolean', types: ['string', 'number'], values: [string, number]): boolean;
  /** Returns the members of PageStatus as bits. */
  _slosh_frame(seconds: number): number;
  _slosh_computes_correctly(): number;
  /** It calls `queueSound` with this many frames. */
  _slosh_render_sound(frames: number): void;
  _slosh_resize(width: number, height: number, density: number, quarters: number): void;
  _slosh_go_back(): void;
  _slosh_set_full_screen(full: boolean): void;
  _slosh_renew_graphics(): void;
  /**
   * The phase is 0 for down, 1 for a move, 2 for up and 3 for a cancelled touch. Fingers -1 and -2 are the
   * left and right mouse buttons. Positions are fractions of the canvas.
   */
  _slosh_point(phase: number, finger: number, x: number, y: number): void;
  _slosh_scroll(notches: number): void;
  /**
   * Sets the up direction in the device's frame, or zero if there is no reading. `quarters` is the picture's
   * rotation on the device.
   */
  _slosh_feel(x: number, y: number, z: number, quarters: number): void;
  _slosh_set_seen(seen: boolean): void;
  FS: {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    stat(path: string): { mode: number; mtime: Date };
    isDir(mode: number): boolean;
    readFile(path: string, options: { encoding: 'utf8' }): string;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: string | Uint8Array): void;
    unlink(path: string): void;
  };
}

interface Window {
  makeEngine(options: {
    canvas: HTMLCanvasElement;
    page: Partial<Page>;
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Engine>;
  /** Tests and benchmarks use this. */
  engine?: Engine;
}

type Tell = (text: string, isWarning?: boolean) => void;

// These are from words.js.
declare const pageLanguage: { code: string; browserCode: string; filesOf(code: string): string[]; set(code: string): void };
declare function tr(text: string, ...values: (string | number)[]): string;
