<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '@/components/base/AppDialog.vue'
import AppPage from '@/components/base/AppPage.vue'
import DottedLine from '@/components/base/DottedLine.vue'
import type { DeletedGame } from '@/db/deleted'
import { bringBack, removeForGood, useDeletedGames } from '@/composables/history'
import { APP } from '@/text/app'
import { DELETED, headline, HISTORY } from '@/text/history'
import { useDialog } from '@/composables/dialog'
import TotalsList from './TotalsList.vue'

const { games, daysKept } = useDeletedGames()
const asking = useDialog('for-good')
const asked = computed(() => games.value?.find(({ key }) => String(key) === asking.subject))

const titleOf = ({ summary }: DeletedGame): string => (summary ? headline(summary) : HISTORY.damaged)

async function remove({ key }: DeletedGame): Promise<void> {
  await removeForGood(key)
  asking.close()
}
</script>

<template>
  <AppPage :title="DELETED.title" back="/history">
    <p class="soft">{{ DELETED.about(daysKept) }}</p>
    <p v-if="games?.length === 0" class="card paper">{{ DELETED.empty }}</p>
    <section v-for="game in games" :key="game.key" class="card paper stack deleted-game">
      <div>
        <h2 :id="`deleted-${game.key}`">{{ titleOf(game) }}</h2>
        <p class="soft"><DottedLine :text="DELETED.when(game)" /></p>
      </div>
      <TotalsList v-if="game.summary" :summary="game.summary" />
      <div class="row" role="group" :aria-labelledby="`deleted-${game.key}`">
        <button class="button" @click="asking.open(String(game.key))">{{ DELETED.forGood }}</button>
        <button class="button primary" @click="bringBack(game.key)">{{ DELETED.putBack }}</button>
      </div>
    </section>

    <AppDialog v-if="asked" :title="DELETED.forGoodTitle" @close="asking.close">
      <p class="label">{{ titleOf(asked) }}</p>
      <p>{{ DELETED.forGoodBody }}</p>
      <template #actions>
        <button class="button" @click="asking.close">{{ APP.cancel }}</button>
        <button class="button danger" @click="remove(asked)">{{ DELETED.forGood }}</button>
      </template>
    </AppDialog>
  </AppPage>
</template>

<style scoped>
.deleted-game .button {
  flex: 1 1 7rem;
}
</style>
