declare const self: ServiceWorkerGlobalScope

const { scope } = self.registration
/** Other projects on the host, and other copies of this one, share its caches. */
const CACHE = `farkle-table-extras-${scope}`

/** The name of the extra that a file of the build belongs to, if any. */
export const extraOf = (file: string): string | undefined => /^extras\/([^/]+)\//.exec(file)?.[1]

const fileAt = (url: string): string => url.replace(scope, '')

async function keptFiles(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => fileAt(url))
}

/**
 * Fetches the whole of an extra when any of its files is first wanted, and keeps it up to date from
 * then on. A file's name has a hash of its contents, so a file that is kept is never stale.
 */
export function keepExtras(files: string[]): void {
  /** `addAll` stores every file or none, so no extra is ever half there. */
  async function fetchMissing(cache: Cache, wanted: string[]): Promise<void> {
    const extras = new Set(wanted.map(extraOf))
    const kept = await keptFiles(cache)
    await cache.addAll(files.filter((file) => extras.has(extraOf(file)) && !kept.includes(file)))
  }

  async function update(): Promise<void> {
    const cache = await caches.open(CACHE)
    await fetchMissing(cache, await keptFiles(cache))
  }

  async function dropOutdated(): Promise<void> {
    const cache = await caches.open(CACHE)
    const outdated = (await keptFiles(cache)).filter((file) => !files.includes(file))
    await Promise.all(outdated.map((file) => cache.delete(file)))
  }

  async function answer(file: string): Promise<Response> {
    const cache = await caches.open(CACHE)
    // Files that are wanted together wait for one download.
    await navigator.locks.request(`${CACHE}${extraOf(file)}`, () => fetchMissing(cache, [file]))
    return (await cache.match(file, { ignoreVary: true })) ?? Response.error()
  }

  // If this fails, so does the update, and the old version stays with its extras.
  self.addEventListener('install', (event) => event.waitUntil(update()))
  // An extra may have been switched on while this version was waiting.
  self.addEventListener('activate', (event) => event.waitUntil(update().then(dropOutdated)))
  self.addEventListener('fetch', (event) => {
    const file = fileAt(event.request.url)
    if (files.includes(file)) event.respondWith(answer(file))
  })
}
