// Runs the application. The first message is its WebAssembly, and each later one a request.

import { inflateSync } from "fflate";
import init, { App } from "make24:bindings";
import { isDeflated } from "make24:built";

/** Work that can wait must not take the processor from the frame that shows a reply. */
const AFTER_DRAWING_MS = 120;

/** @type {Promise<App> | undefined} */
let starting;
let ahead = 0;

onmessage = async ({ data }) => {
  if (!starting) {
    const wasm = isDeflated ? inflateSync(new Uint8Array(data)) : data;
    starting = init({ module_or_path: wasm }).then(() => new App());
    return;
  }
  try {
    const app = await starting;
    postMessage(
      app.ask(
        data.request,
        data.lang,
        crypto.getRandomValues(new Uint32Array(1))[0],
      ),
    );
    clearTimeout(ahead);
    ahead = setTimeout(() => app.workAhead(), AFTER_DRAWING_MS);
  } catch (error) {
    // The page ends this worker, and its saved game goes on in another.
    postMessage(null);
    console.error(error);
  }
};
