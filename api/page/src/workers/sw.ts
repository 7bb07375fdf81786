// The service worker: it keeps one release of the page, so that it opens with no network.
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { setCatchHandler } from "workbox-routing";
import { dropOtherEngines, type EngineList, engineFile, hasAnyEngine, hasEngine } from "./engineFiles";

declare const self: ServiceWorkerGlobalScope;
/** `phone/release.py` writes this above the bundle. */
declare const RELEASE: { page: { url: string; revision: string; integrity: string }[]; engine: EngineList };

const base = self.registration.scope;

precacheAndRoute(RELEASE.page, {
  ignoreURLParametersMatching: [/./],
  urlManipulation: ({ url }) => [new URL(url.href.replace(/index\.html(?=$|[?#])/, ""))],
});

// A file that was wiped is fetched again, and must be this release's. If a newer one is out, that has to do meanwhile.
setCatchHandler(({ request }) => fetch(request));

async function missingFiles(): Promise<string[]> {
  const urls = RELEASE.page.map(({ url }) => url);
  const kept = await Promise.all(urls.map((url) => matchPrecache(url)));
  return urls.filter((_, at) => !kept[at]);
}

/** A phone that can judge today must not get a new page without the engine that goes with it. */
async function fetchEngineIfInUse(): Promise<void> {
  if (!self.registration.active || !(await hasAnyEngine(base))) return;
  await Promise.all(Object.values(RELEASE.engine).map((file) => engineFile(file, base)));
  if (!(await hasEngine(RELEASE.engine, base))) throw new Error("There is no room for the update.");
}

/** Otherwise the update waits until every tab has been closed. */
async function takeOverIfOneTab(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => new URL(".", url).href === base);
  if (ours.length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(fetchEngineIfInUse()));
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOtherEngines(RELEASE.engine, base), self.clients.claim()]));
});
self.addEventListener("message", (event) => {
  const [asker] = event.ports;
  event.waitUntil(asker ? missingFiles().then((urls) => asker.postMessage(urls)) : takeOverIfOneTab());
});
