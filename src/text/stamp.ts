import { playerOf, type Game, type Player } from '@/domain'
import words from '@/locales/en/play.json'
import { namesAmong, whoAmong } from './short-names'

/** The words of a moment. */
export interface Stamp {
  text: string
  /** Whom it is about, if anyone. */
  about: string
  more?: string
}

interface Stamped {
  kind: keyof typeof words.game.moments
  player: Player | null
  penalty: number | null
}

const LETTERS = 18

function aboutWhom({ kind, player }: Stamped, game: Game): string {
  if (kind === 'play-off')
    return namesAmong(game.playOff?.players.map((id) => playerOf(game, id)) ?? [], game.players, LETTERS)
  if (!player) return ''
  // Another tab may have undone their joining since.
  const now = game.players.find(({ id }) => id === player.id) ?? player
  const values = whoAmong(now, game.players, LETTERS)
  return kind === 'final-turns' ? words.game.startedThem(values) : values.player
}

export function stampText(moment: Stamped, game: Game): Stamp {
  const { kind, penalty } = moment
  const more = penalty ? words.game.penalty({ points: -penalty }) : penalty === 0 && words.game.freePenalty
  return { text: words.game.moments[kind], about: aboutWhom(moment, game), ...(more && { more }) }
}
