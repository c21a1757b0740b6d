import type { Line, Log } from '../../src/domain'

function lineText(line: Line): string {
  const totals = line.after.players.map(({ name, total }) => `${name} ${total}`).join(', ')
  if (line.kind === 'table') return `${line.change.type}: ${totals}`
  const what = line.kind === 'turn' ? `${line.outcome.kind}, ${line.status}` : `${line.points} unfinished`
  return `round ${line.round}, ${line.player}, ${what}: ${totals}`
}

/** What a game's sheet says, in a form that can be compared between versions. */
export function sheetOf({ lines, game }: Log): { lines: string[]; up: number | null; turnPoints: number } {
  return { lines: lines.map(lineText), up: game.current, turnPoints: game.turn.points }
}
