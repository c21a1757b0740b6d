import type { Entrant, Strength } from '@/domain'
import words from '@/locales/en/start.json'
import { inOrder, shownName, who, YOU } from './format'

/** Default names, as they are stored in every language. `shownName` words them. */
const CPU_NAMES = ['Pip', 'Dot', 'Bones', 'Lucky', 'Trey', 'Tumble', 'Boxcar', 'Ace']

export const SETUP = {
  ...words.setup,
  seat: (seat: number): string => words.setup.seat({ seat: seat + 1 }),
  playedBy: (name: string): string => words.setup.playedBy({ name: shownName({ name }) }),
  cpu: (strength: Strength): string => words.setup.cpus[strength],
  moveUp: (name: string): string => words.setup.moveUp({ name: shownName({ name }) }),
  remove: (name: string): string => words.setup.remove({ name: shownName({ name }) }),
  seatAgain: (name: string): string => words.setup.seatAgain({ name: shownName({ name }) }),
  rolled: (name: string, faces: number[]): string =>
    words.setup.rolled({ ...who({ name }), faces: inOrder(faces.map(String)) }),
  starts: (name: string): string => words.setup.starts(who({ name })),
  playsAs: (seat: number, name: string): string => words.setup.playsAs({ ...who({ name }), seat: seat + 1 }),
  isGuestName: (name: string): boolean => /^Player( \d+)+$/i.test(name),
  numbered: (seat: number): string => `Player ${seat + 1}`,
}

/** What a seat is called until it is given a name. With digital dice, the first person is "You". */
export function defaultName(seats: Entrant[], seat: number, digital: boolean): string {
  const isCpu = !!seats[seat]?.cpu
  const alike = seats.slice(0, seat).filter(({ cpu }) => !!cpu === isCpu).length
  if (isCpu) return CPU_NAMES[alike] ?? SETUP.numbered(seat)
  return digital && alike === 0 ? YOU : SETUP.numbered(seat)
}
