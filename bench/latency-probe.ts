// The half of the latency benchmark that runs in the page.

export interface Probe {
  /** Starts to watch for the next tap, which will change the text of each of these parts that is on the page. */
  arm(parts: string[]): void
  /** Milliseconds from that tap's click until the frame that shows all of it has been painted. */
  result: Promise<number>
}

/**
 * The screen shows a tap only once it is stored, so a change to it means "saved". A message posted
 * from the next frame callback arrives after that frame's paint.
 */
export function installProbe(): Probe {
  const probe: Probe = {
    result: Promise.resolve(0),
    arm(parts) {
      const watched = parts.flatMap((selector) => document.querySelector(selector) ?? [])
      let unchanged = watched.length
      let tappedAt = 0
      addEventListener('click', (event) => (tappedAt = event.timeStamp), { capture: true, once: true })
      probe.result = new Promise((resolve) => {
        for (const part of watched) {
          const observer = new MutationObserver(() => {
            if (!tappedAt) return
            observer.disconnect()
            if (--unchanged > 0) return
            const { port1, port2 } = new MessageChannel()
            port1.onmessage = (): void => {
              port1.close()
              resolve(performance.now() - tappedAt)
            }
            requestAnimationFrame(() => port2.postMessage(null))
          })
          observer.observe(part, { subtree: true, childList: true, characterData: true })
        }
      })
    },
  }
  return probe
}

/** The least that any page could do for a tap: one strict write, and then one changed number. */
export const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<h1 class="frame-stage">0</h1>
<script>
  const opening = indexedDB.open('bare')
  opening.onupgradeneeded = () => opening.result.createObjectStore('taps')
  opening.onsuccess = () => {
    let taps = 0
    const button = document.body.appendChild(document.createElement('button'))
    button.textContent = 'Tap'
    button.onclick = () => {
      const writing = opening.result.transaction('taps', 'readwrite', { durability: 'strict' })
      writing.objectStore('taps').put({ taps: ++taps }, taps)
      writing.oncomplete = () => (document.querySelector('h1').textContent = taps)
    }
  }
</script>`
