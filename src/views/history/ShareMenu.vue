<script setup lang="ts">
import MenuItem from '@/components/base/MenuItem.vue'
import { resultPicture } from '@/components/history/result-picture'
import { saveFile, shareFile, shareText, type ShareOutcome } from '@/device/share'
import type { Log } from '@/domain'
import { useNotices } from '@/stores/notices'
import type { GameRow } from '@/db/rows'
import { fileName } from '@/text/backup'
import { PAST_GAME, sharedResultText } from '@/text/history'
import { sheetCsv } from '@/components/history/sheet-csv'

const props = defineProps<{ log: Log; row: GameRow; about: string }>()
const notices = useNotices()

function report(outcome: ShareOutcome): void {
  if (outcome === 'copied') notices.tell(PAST_GAME.copied)
  if (outcome === 'failed' || outcome === 'needs-tap') notices.tell(PAST_GAME.notShared)
}

async function asText(): Promise<void> {
  report(await shareText(sharedResultText(props.row.summary, props.about)))
}

async function asPicture(): Promise<void> {
  const picture = await resultPicture(props.row.summary, props.about)
  const name = fileName('result', props.row.startedAt, 'png')
  if (!picture) return report('failed')
  const file = new File([picture], name, { type: picture.type })
  const outcome = await shareFile(file)
  if (outcome !== 'needs-tap') return report(outcome)
  notices.tell(PAST_GAME.ready, { label: PAST_GAME.share, run: () => void shareFile(file).then(report) })
}

async function asCsv(): Promise<void> {
  const name = fileName('sheet', props.row.startedAt, 'csv')
  report(await saveFile(new File([sheetCsv(props.log)], name, { type: 'text/csv' })))
}
</script>

<template>
  <MenuItem icon="share" :label="PAST_GAME.shareText" @click="asText" />
  <MenuItem icon="screen" :label="PAST_GAME.sharePicture" @click="asPicture" />
  <MenuItem icon="download" :label="PAST_GAME.csv" @click="asCsv" />
</template>
