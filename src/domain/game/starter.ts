import type { Face } from '../scoring/dice'

/** One die for each seat, or null for a seat that is out of the running. */
export type StartRoll = (Face | null)[]

/** Everyone rolls one die, and those tied for highest roll again. */
export function rollForStart(seats: number, rollDie: () => Face): { rolls: StartRoll[]; starter: number } {
  const rolls: StartRoll[] = []
  let running = Array<boolean>(seats).fill(true)
  while (running.filter(Boolean).length > 1) {
    const roll = running.map((rolling) => (rolling ? rollDie() : null))
    const highest = Math.max(...roll.map((face) => face ?? 0))
    running = roll.map((face) => face === highest)
    rolls.push(roll)
  }
  return { rolls, starter: running.indexOf(true) }
}

/** The same circle of seats, read from the starter on: seat 0 always starts. */
export function startingWith<T>(seats: T[], starter: number): T[] {
  return [...seats.slice(starter), ...seats.slice(0, starter)]
}
