import { playerOf } from '../log/line'
import type { Entrant, Game, Player, PlayerId } from '../game/game'
import type { TableChange } from '../game/table'
import { nameKey, personNamed } from './person'
import { entrantBeside, personAt, type Directory } from './seating'

/** The player who left this game and goes by this name, in it or since. */
export function leaverNamed(game: Game, name: string, directory: Directory): Player | undefined {
  const person = personNamed(directory.people, name)
  const goesBy = (player: Player): boolean =>
    nameKey(player.name) === nameKey(name) || (!!person && personAt(player, directory) === person)
  return game.players.findLast((player) => player.status === 'left' && goesBy(player))
}

/** Someone who left comes back as the same player. Anyone else takes a new seat. */
export function joining(game: Game, who: Entrant, seat: number, directory: Directory): TableChange {
  const leaver = leaverNamed(game, who.name, directory)
  return leaver
    ? { type: 'return', player: leaver.id }
    : { type: 'join', seat, entrant: entrantBeside(who, game.players, directory) }
}

export interface NewName {
  name: string
  someoneElse: boolean
}

/**
 * A name that is new to the app is the same person's new name, unless `someoneElse` is playing.
 * A known name gives the seat to that person for this game, as when "Player 2" becomes Ben.
 * The name of another person at the table swaps the two, who have sat in each other's seats.
 */
export function renaming(
  game: Game,
  id: PlayerId,
  { name, someoneElse }: NewName,
  directory: Directory,
): Extract<TableChange, { type: 'rename' }> {
  const player = playerOf(game, id)
  const others = game.players.filter((other) => other !== player)
  const taken = entrantBeside({ name, ...(player.cpu && { cpu: player.cpu }) }, others, directory)
  const [was, becomes] = [personAt(player, directory), personAt(taken, directory)]
  const change = { type: 'rename', player: id, name: taken.name } as const
  const namesake = others.find((other) => other.person && nameKey(other.name) === nameKey(name))
  if (was && namesake && !someoneElse) {
    return { ...change, name: namesake.name, person: namesake.person, swapsWith: namesake.id }
  }
  // Only the letter case differs, or it is a name that they had before a merge.
  if (was && becomes === was && name !== was.name) return { ...change, name, everywhere: true }
  // A name that had to be numbered is somebody else's.
  if (was && !becomes && taken.person && taken.name === name && !someoneElse)
    return { ...change, everywhere: true }
  return { ...change, person: taken.person ?? null }
}
