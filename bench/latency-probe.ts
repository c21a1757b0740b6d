// The half of the latency benchmark that runs in the page.

export interface Probe {
  /** Starts to watch for the next tap. */
  arm(): void
  /** Milliseconds from that tap's click until the frame that shows it has been painted. */
  result: Promise<number>
}

/**
 * The screen shows a step only once it is stored, so the first change to the turn's panel means
 * "saved". A message posted from the next frame callback arrives after that frame's paint.
 */
export function installProbe(): Probe {
  const shown = (): string => document.querySelector('.frame-stage')?.textContent ?? ''
  const probe: Probe = {
    result: Promise.resolve(0),
    arm() {
      const before = shown()
      let tappedAt = 0
      addEventListener('click', (event) => (tappedAt = event.timeStamp), { capture: true, once: true })
      probe.result = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!tappedAt || shown() === before) return
          observer.disconnect()
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = (): void => {
            port1.close()
            resolve(performance.now() - tappedAt)
          }
          requestAnimationFrame(() => port2.postMessage(null))
        })
        observer.observe(document.body, { subtree: true, childList: true, characterData: true })
      })
    },
  }
  return probe
}
