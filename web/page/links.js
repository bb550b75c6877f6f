// Encodes a level, and optionally a replay, in the URL's fragment, which is never sent to a server. The
// format is #level=…&replay=…, with each part deflated and in base64url.

const mostBytes = 8 << 20; // This is the limit for any level file.

/**
 * @param {BlobPart} bytes
 * @param {CompressionStream | DecompressionStream} through
 */
async function piped(bytes, through) {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const chunks = [];
  for (let size = 0, step; !(step = await reader.read()).done; chunks.push(step.value)) {
    if ((size += step.value.length) <= mostBytes) continue;
    await reader.cancel();
    throw new RangeError();
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} parts Empty parts are left out. */
export async function linkTo(parts) {
  const fields = new URLSearchParams();
  for (const [name, bytes] of Object.entries(parts).filter(([, each]) => each.length > 0)) {
    const packed = Array.from(await piped(bytes, new CompressionStream('deflate')), (byte) => String.fromCharCode(byte));
    fields.set(name, btoa(packed.join('')).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, ''));
  }
  return `${location.origin}${location.pathname}#${fields}`;
}

/**
 * Mail and chat programs escape a link, wrap it, or run it into the punctuation that follows. None of that
 * can be part of base64url, so it is safe to undo.
 * @param {string} hash
 */
function unescaped(hash) {
  return hash.replace(/%(?:25)*([0-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16))).replace(/&(amp;)+/g, '&').replace(/\s/g, '');
}

/**
 * Returns the name and the bytes of each file that is whole, and what the player must be told of the others.
 * @param {string} hash
 */
export async function filesInLink(hash) {
  const text = unescaped(hash);
  /** @type {[string, Uint8Array][]} */
  const files = [];
  for (const name of ['level', 'replay']) {
    // A link may even be cut within the name of a part.
    const packed = new RegExp(`[#&]${name}=([\\w+/-]*)`).exec(text)?.[1];
    if (packed === undefined && !name.startsWith(/[#&](\w+)\W*$/.exec(text)?.[1] ?? '?')) continue;
    try {
      const bytes = Uint8Array.from(atob((packed ?? '').replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));
      if (bytes.length === 0) throw new TypeError();
      files.push([`${name}.json`, await piped(bytes, new DecompressionStream('deflate'))]);
    } catch (error) {
      const problem = error instanceof RangeError ? tr('This link holds more than {} MB, which is too much to open.', mostBytes >> 20)
        : files.length > 0 ? tr('This link is cut short or damaged, so it has the level but not the run. Ask for the whole link.')
          : tr('This link is cut short or damaged. Ask for the whole link, and copy all of it.');
      return { files, problem };
    }
  }
  return { files, problem: '' };
}
