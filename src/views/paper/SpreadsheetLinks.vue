<script setup lang="ts">
import MenuItem from '@/components/base/MenuItem.vue'
import { resultsCsv } from '@/components/paper/csv'
import { allResults } from '@/composables/paper'
import { saveFile } from '@/device/share'
import { useNotices } from '@/stores/notices'
import { fileName } from '@/text/backup'
import { IMPORT, PAPER } from '@/text/paper'
import { RESULT, SHARING } from '@/text/result'

defineProps<{ canExport: boolean }>()

const notices = useNotices()

async function save(file: File): Promise<void> {
  const outcome = await saveFile(file)
  if (outcome === 'failed') notices.tell(SHARING.failed)
  if (outcome === 'needs-tap') notices.tell(file.name, { label: RESULT.share, run: () => void save(file) })
}

const exportAll = (): Promise<void> =>
  notices.attempt(async () => {
    const results = await allResults()
    if (results.length === 0) return notices.tell(PAPER.nothingToExport)
    await save(new File([resultsCsv(results)], fileName('results', Date.now(), 'csv'), { type: 'text/csv' }))
  })
</script>

<template>
  <div class="card paper spreadsheet-links">
    <MenuItem icon="sheet" :label="IMPORT.title" to="/import" />
    <MenuItem v-if="canExport" icon="download" :label="PAPER.export" @click="exportAll" />
  </div>
</template>

<style scoped>
.card.spreadsheet-links {
  padding-block: var(--space-1);
}
</style>
