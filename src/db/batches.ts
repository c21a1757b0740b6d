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
