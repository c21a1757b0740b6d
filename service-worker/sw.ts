import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching'
import { extraOf, keepExtras } from './extras'

declare const self: ServiceWorkerGlobalScope

/** Workbox writes the build's list of files here. */
const files = self.__WB_MANIFEST as { url: string; revision: string | null }[]

// Routes are hashes, so the app has one page, whatever its query. Any other page is the host's.
precacheAndRoute(
  files.filter(({ url }) => !extraOf(url)),
  { ignoreURLParametersMatching: [/./] },
)
cleanupOutdatedCaches()
keepExtras(files.map(({ url }) => url).filter(extraOf))

self.addEventListener('activate', () => void self.clients.claim())
// src/device/update.ts says when a new version may take over.
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting()
})
