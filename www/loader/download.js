// The one way that anything is downloaded, by the page and by the service worker.
/* exported DownloadError, download, unlessStalled */

/** A download is given up after so long without a byte. However slow it is otherwise, it goes on. */
const STALLED_AFTER_MS = 20000;

/** @typedef {"unreachable" | "stalled" | "refused" | "damaged"} Cause */

class DownloadError extends Error {
  /**
   * @param {Cause} reason
   * @param {string} address
   */
  constructor(reason, address) {
    super(`${address}: ${reason}`);
    this.reason = reason;
  }
}

/**
 * @template T
 * @param {Promise<T>} step
 * @param {string} address
 * @returns {Promise<T>}
 */
function unlessStalled(step, address) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DownloadError("stalled", address)), STALLED_AFTER_MS);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A `Blob` would do this too, by a slow trip through another process.
 * @param {Uint8Array[]} chunks
 * @returns {Uint8Array<ArrayBuffer>}
 */
function joined(chunks) {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/**
 * The whole of a file, or a `DownloadError`.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(count: number) => void} [onBytes]
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, type: string }>}
 */
async function download(address, cache, onBytes) {
  const request = new AbortController();
  try {
    const response = await unlessStalled(fetch(address, { cache, signal: request.signal }), address);
    if (!response.ok || !response.body) throw new DownloadError("refused", address);
    const reader = response.body.getReader();
    const chunks = [];
    for (;;) {
      const { done, value } = await unlessStalled(reader.read(), address);
      if (done) break;
      chunks.push(value);
      onBytes?.(value.length);
    }
    return { bytes: joined(chunks), type: response.headers.get("content-type") ?? "" };
  } catch (error) {
    // A browser would hold the next try behind this request.
    request.abort();
    throw error instanceof DownloadError ? error : new DownloadError("unreachable", address);
  }
}
