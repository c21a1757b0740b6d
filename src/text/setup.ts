import type { Entrant, Strength } from '@/domain'
import { does, named, YOU } from './format'
import { STRENGTH_NAMES } from './scoring'

const CPU_NAMES = ['Pip', 'Dot', 'Bones', 'Lucky', 'Trey', 'Tumble', 'Boxcar', 'Ace']

export const SETUP = {
  titles: { table: 'Keep score', match: 'Play the computer', practice: 'Practice table' },
  players: 'Players',
  seat: (seat: number): string => `Name of player ${seat + 1}`,
  playedBy: (name: string): string => `Who plays ${name}`,
  person: 'Person',
  cpu: (strength: Strength): string => `${STRENGTH_NAMES[strength]} CPU`,
  moveUp: (name: string): string => `Move ${name} up`,
  remove: (name: string): string => `Remove ${name}`,
  addPlayer: 'Add player',
  remembered: 'Played before',
  seatAgain: (name: string): string => `Seat ${name}`,
  whoStarts: 'Who starts',
  rollForIt: 'Roll for it',
  rolled: (name: string, faces: number[]): string => `${name} rolled ${faces.join(', then ')}`,
  starts: (name: string): string => `${does({ name }, 'starts', 'start')}.`,
  practice: 'Play alone under any rules, with undo. Nothing here reaches your statistics.',
  start: 'Start game',
  isGuestName: (name: string): boolean => /^Player( \d+)+$/i.test(name),
  guests: 'A seat with no name is a guest, and stays out of the statistics.',
  playsAs: (seat: number, name: string): string => `Player ${seat + 1} plays as ${named({ name })}.`,
  numbered: (seat: number): string => `Player ${seat + 1}`,
}

/** What a seat is called until it is given a name. With digital dice, the first person is "You". */
export function defaultName(seats: Entrant[], seat: number, digital: boolean): string {
  const isCpu = !!seats[seat]?.cpu
  const alike = seats.slice(0, seat).filter(({ cpu }) => !!cpu === isCpu).length
  if (isCpu) return CPU_NAMES[alike] ?? SETUP.numbered(seat)
  return digital && alike === 0 ? YOU : SETUP.numbered(seat)
}
