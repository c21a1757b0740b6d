<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import AppPage from '@/components/base/AppPage.vue'
import { useOpenGame } from '@/stores/open-game'
import { APP } from '@/text/app'
import { GATE } from '@/text/game'
import UnreadGame from '../UnreadGame.vue'

/** Opens a game for whatever is in its slot, or says why it cannot. */
const props = defineProps<{ id: string }>()

const openGame = useOpenGame()
const tried = ref(false)
void openGame.open(props.id).then(() => (tried.value = true))
onScopeDispose(openGame.close)

const unread = computed(() => (openGame.loaded?.status === 'ready' ? null : openGame.loaded))
</script>

<template>
  <slot v-if="openGame.log && openGame.row" :log="openGame.log" :row="openGame.row" :draft="openGame.draft" />
  <AppPage v-else-if="unread" :title="GATE[unread.status].title"><UnreadGame :game="unread" /></AppPage>
  <AppPage v-else-if="tried" :title="APP.name" />
</template>
