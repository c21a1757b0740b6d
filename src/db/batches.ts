/** Told how much of some long work is done, from 0 to 1. */
export type OnProgress = (done: number) => void

const BATCH = 50

/** A long list a little at a time, so that memory stays low and progress can be painted. */
export function* batchesOf<T>(items: T[], onProgress: OnProgress): Generator<T[]> {
  for (let at = 0; at < items.length; at += BATCH) {
    onProgress(at / items.length)
    yield items.slice(at, at + BATCH)
  }
}

/** Lets the page paint. A timer would do, but a tab in the background gets only one a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}
