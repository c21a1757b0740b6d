<script setup lang="ts">
import MenuItem from '@/components/base/MenuItem.vue'
import { resultPicture } from '@/components/history/result-picture'
import { saveFile, shareFile, shareText, type ShareOutcome } from '@/device/share'
import { summaryOf, type Log } from '@/domain'
import { useNotices } from '@/stores/notices'
import { fileName } from '@/text/backup'
import { PAST_GAME, resultText } from '@/text/history'
import { sheetCsv } from '@/text/history-csv'

const props = defineProps<{ log: Log; startedAt: number; about: string }>()
const notices = useNotices()

function report(outcome: ShareOutcome): void {
  if (outcome === 'copied') notices.tell(PAST_GAME.copied)
  if (outcome === 'failed') notices.tell(PAST_GAME.notShared)
}

async function asText(): Promise<void> {
  report(await shareText(resultText(summaryOf(props.log), props.about)))
}

async function asPicture(): Promise<void> {
  const picture = await resultPicture(summaryOf(props.log), props.about)
  const name = fileName('result', props.startedAt, 'png')
  report(picture ? await shareFile(new File([picture], name, { type: picture.type })) : 'failed')
}

async function asCsv(): Promise<void> {
  const name = fileName('sheet', props.startedAt, 'csv')
  report(await saveFile(new File([sheetCsv(props.log)], name, { type: 'text/csv' })))
}
</script>

<template>
  <MenuItem icon="share" :label="PAST_GAME.shareText" @click="asText" />
  <MenuItem icon="screen" :label="PAST_GAME.sharePicture" @click="asPicture" />
  <MenuItem icon="download" :label="PAST_GAME.csv" @click="asCsv" />
</template>
