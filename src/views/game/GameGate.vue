<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import AppPage from '@/components/base/AppPage.vue'
import { saveFile } from '@/device/share'
import { useApp } from '@/stores/app'
import { useSession } from '@/stores/session'
import { APP } from '@/text/app'
import { GATE } from '@/text/game'

/** Opens a game for whatever is in its slot, or says why it cannot. */
const props = defineProps<{ id: string }>()

const session = useSession()
const app = useApp()
const tried = ref(false)
void session.open(props.id).then(() => (tried.value = true))
onScopeDispose(session.close)

const problem = computed(() => (session.loaded?.status === 'ready' ? null : session.loaded))

function exportStored(stored: unknown): void {
  void saveFile(
    new File([JSON.stringify(stored)], `farkle-damaged-${props.id}.json`, { type: 'application/json' }),
  )
}
</script>

<template>
  <slot v-if="session.log && session.row" :log="session.log" :row="session.row" :draft="session.draft" />
  <AppPage v-else-if="problem" :title="GATE[problem.status].title">
    <div class="card paper stack">
      <p>{{ GATE[problem.status].body }}</p>
      <button
        v-if="problem.status === 'damaged'"
        class="button primary"
        @click="exportStored(problem.stored)"
      >
        {{ GATE.export }}
      </button>
      <button v-if="problem.status === 'newer'" class="button primary" @click="app.reload">
        {{ APP.reload }}
      </button>
      <RouterLink class="button" to="/history">{{ GATE.history }}</RouterLink>
    </div>
  </AppPage>
  <AppPage v-else-if="tried" :title="APP.name" />
</template>
