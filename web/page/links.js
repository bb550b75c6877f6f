// Encodes a level, and optionally a replay, in the URL's fragment, which is never sent to a server. The
// format is #level=…&replay=…, with each part deflated and in base64url.

export const mostBytes = 8 << 20; // This is the limit for any level file.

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
    throw new Error(`it holds more than ${mostBytes >> 20} MB`);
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
 * @param {string} hash
 * @returns {Promise<[string, Uint8Array][]>} The name and the bytes of each file.
 */
export async function filesInLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  return Promise.all(['level', 'replay'].filter((name) => fields.has(name)).map(async (name) => {
    const packed = atob((fields.get(name) ?? '').replace(/-/g, '+').replace(/_/g, '/'));
    return [`${name}.json`, await piped(Uint8Array.from(packed, (letter) => letter.charCodeAt(0)), new DecompressionStream('deflate'))];
  }));
}
