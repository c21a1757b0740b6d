<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import AppPage from '@/components/base/AppPage.vue'
import { useSession } from '@/stores/session'
import { APP } from '@/text/app'
import { GATE } from '@/text/game'
import UnreadGame from '../UnreadGame.vue'

/** Opens a game for whatever is in its slot, or says why it cannot. */
const props = defineProps<{ id: string }>()

const session = useSession()
const tried = ref(false)
void session.open(props.id).then(() => (tried.value = true))
onScopeDispose(session.close)

const unread = computed(() => (session.loaded?.status === 'ready' ? null : session.loaded))
</script>

<template>
  <slot v-if="session.log && session.row" :log="session.log" :row="session.row" :draft="session.draft" />
  <AppPage v-else-if="unread" :title="GATE[unread.status].title"><UnreadGame :game="unread" /></AppPage>
  <AppPage v-else-if="tried" :title="APP.name" />
</template>
