<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppPage from '@/components/base/AppPage.vue'
import MenuItem from '@/components/base/MenuItem.vue'
import GameNote from '@/components/paper/GameNote.vue'
import { useWayBack } from '@/components/way-back'
import { useDialog } from '@/composables/dialog'
import { removeResult, storeResult, usePaperResult } from '@/composables/paper'
import { randomId } from '@/device/random'
import type { GameResult } from '@/domain/paper'
import { useNotices } from '@/stores/notices'
import { PAST_GAME } from '@/text/history'
import { IMPORT, PAPER, paperHeadline, sharedPaperText } from '@/text/paper'
import { SHARING } from '@/text/result'
import ResultHead from '../history/ResultHead.vue'
import TotalsList from '../history/TotalsList.vue'
import { sendText } from '../history/use-sharing'
import { asTotals } from './as-totals'
import ResultForm from './ResultForm.vue'

const { id } = defineProps<{ id: string }>()
const isNew = id === 'new'
/** Made once, so that a retry stores the same result. */
const storedId = isNew ? randomId() : id

const notices = useNotices()
// Here the last result's Undo would be taken for one of this result.
notices.takeBack(PAPER.saved)
const goBack = useWayBack()
const editing = useDialog('edit')
const result = usePaperResult(id)
const form = useId()
/** A second tap then does nothing, and a deleted result is not called missing. */
const isBusy = shallowRef(false)

function alone(work: () => Promise<unknown>): Promise<void> {
  return notices.attempt(
    async () => {
      if (isBusy.value) return
      isBusy.value = true
      await work().finally(() => (isBusy.value = false))
    },
    `${storedId} ${String(work)}`,
  )
}

const save = (typed: Omit<GameResult, 'id'>): Promise<void> =>
  alone(async () => {
    await storeResult({ ...typed, id: storedId })
    return isNew ? goBack('/history', 'replace') : editing.close()
  })

const remove = (): Promise<void> => alone(() => removeResult(id).then(() => goBack('/history', 'replace')))
</script>

<template>
  <AppPage v-if="isNew" :title="PAPER.add" back="/history">
    <div class="card paper"><ResultForm :id="form" @save="save" /></div>
    <div class="card paper result-menu">
      <MenuItem icon="sheet" :label="IMPORT.title" :hint="PAPER.importHint" to="/import" />
    </div>
    <template #actions>
      <button class="button large primary grow" :form>{{ PAPER.save }}</button>
    </template>
  </AppPage>
  <AppPage v-else :title="PAPER.title" back="/history">
    <template v-if="result">
      <ResultHead
        :summary="asTotals(result.players)"
        :title="paperHeadline(result.players)"
        :detail="PAPER.about(result.day)"
      />
      <div class="card paper stack">
        <TotalsList :summary="asTotals(result.players)" />
        <GameNote v-if="result.note" :note="result.note" />
      </div>
      <div class="card paper result-menu">
        <MenuItem icon="pencil" :label="PAPER.edit" @click="editing.open()" />
        <MenuItem icon="share" :label="SHARING.text" @click="sendText(sharedPaperText(result))" />
        <MenuItem icon="trash" :label="PAST_GAME.delete" @click="remove" />
      </div>
      <AppDialog v-if="editing.isOpen" :title="PAPER.edit" @close="editing.close">
        <ResultForm :id="form" :before="result" @save="save" />
        <template #actions>
          <button class="button primary" :form>{{ PAPER.save }}</button>
        </template>
      </AppDialog>
    </template>
    <p v-else-if="result === null && !isBusy" class="card paper">{{ PAPER.missing }}</p>
  </AppPage>
</template>

<style scoped>
.card.result-menu {
  padding-block: var(--space-1);
}
</style>
