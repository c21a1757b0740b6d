export type Task = () => Promise<void>

export interface Queue {
  /** A task with the same `key` as the last one still waiting is a double tap, and is dropped. */
  add: (task: Task, key?: string) => Promise<void>
  /** Runs the task that failed again, and then those behind it. */
  resume: () => Promise<void>
  /** Gives up the task that failed, and those behind it. */
  abandon: () => void
  isStuck: () => boolean
}

/** Runs tasks one at a time, in order. A task that fails holds up the rest, so none is lost or reordered. */
export function createQueue(onFailure: (error: unknown) => void): Queue {
  let waiting: { task: Task; key?: string }[] = []
  let stuck = false
  let running: Promise<void> | null = null

  async function drain(): Promise<void> {
    try {
      for (let next = waiting[0]; next; next = waiting[0]) {
        await next.task()
        waiting.shift()
      }
    } catch (error) {
      stuck = true
      onFailure(error)
    }
    running = null
  }

  function run(): Promise<void> {
    if (stuck) return Promise.resolve()
    return (running ??= Promise.resolve().then(drain))
  }

  return {
    add(task, key) {
      if (key === undefined || waiting.at(-1)?.key !== key) waiting.push({ task, key })
      return run()
    },
    resume() {
      stuck = false
      return run()
    },
    abandon() {
      if (stuck) waiting = []
      stuck = false
    },
    isStuck: () => stuck,
  }
}
