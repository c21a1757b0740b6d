import { watch, type WatchSource } from 'vue'
import { sheetCsv } from '@/components/history/sheet-csv'
import { resultPicture } from '@/components/result/result-picture'
import { useLooks } from '@/composables/looks'
import { useDatedAt } from '@/composables/paper'
import type { GameRow } from '@/db/rows'
import { afterPaint } from '@/device/after-paint'
import { saveFile, shareFile, shareText, type ShareOutcome } from '@/device/share'
import type { Log } from '@/domain'
import { useNotices } from '@/stores/notices'
import { fileName } from '@/text/backup'
import { sharedResultText } from '@/text/history'
import { RESULT, SHARING } from '@/text/result'

type Sharing = Record<'asPicture' | 'asText' | 'asCsv', () => Promise<void>>

function report(outcome: ShareOutcome): void {
  if (outcome === 'copied') useNotices().tell(SHARING.copied)
  if (outcome === 'failed' || outcome === 'needs-tap') useNotices().tell(SHARING.failed)
}

export const sendText = async (text: string): Promise<void> => report(await shareText(text))

export const saveCsv = async (text: string, name: string): Promise<void> =>
  report(await saveFile(new File([text], name, { type: 'text/csv' })))

interface Picture {
  draw: () => Promise<Blob | null>
  name: () => string
  /** It is drawn again when any of these changes. */
  sources: WatchSource[]
  /** For a browser that cannot draw it. */
  instead?: () => Promise<void>
}

/** Gives the way to share a picture. It is drawn beforehand, since a share sheet opens only just after a tap. */
export function usePictureSharing({ draw, name, sources, instead }: Picture): () => Promise<void> {
  const notices = useNotices()
  let drawing: Promise<File | null> | undefined

  async function drawFile(): Promise<File | null> {
    const picture = await draw()
    return picture && new File([picture], name(), { type: picture.type })
  }
  const picture = (): Promise<File | null> => (drawing ??= drawFile().catch(() => null))

  watch(
    sources,
    (_now, _before, onCleanup) => {
      drawing = undefined
      onCleanup(afterPaint(() => void picture()))
    },
    { immediate: true },
  )

  return async () => {
    const file = await picture()
    if (!file) return instead ? instead() : report('failed')
    const outcome = await shareFile(file)
    if (outcome === 'downloaded') notices.tell(SHARING.saved)
    else if (outcome !== 'needs-tap') report(outcome)
    else notices.tell(SHARING.ready, { label: RESULT.share, run: () => void shareFile(file).then(report) })
  }
}

/** The ways to send a game. */
export function useSharing(game: { log: Log; row: GameRow; about: string }): Sharing {
  const looks = useLooks(() => game.log.game.players)
  const dated = useDatedAt(game.row)
  const asText = (): Promise<void> => sendText(sharedResultText(game.row.summary, game.about))
  return {
    asText,
    asPicture: usePictureSharing({
      draw: () => resultPicture(game.log, looks.value, game.about),
      name: () => fileName('result', dated.value, 'png'),
      sources: [() => game.log, () => game.about, looks, dated],
      instead: asText,
    }),
    asCsv: () => saveCsv(sheetCsv(game.log), fileName('sheet', dated.value, 'csv')),
  }
}
